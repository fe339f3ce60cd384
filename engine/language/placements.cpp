#include "language/placements.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/key_table.hpp"
#include "language/square_match.hpp"

namespace grundy::language {
namespace {

constexpr std::size_t most_squares = 60'000;

// For each stretch of squares between runs: its length, as a multiple of each letter and a constant, and the
// run that follows. Nothing if a length is not so simple, or a run is flipped.
std::optional<Words> outline(const Expressions& pool, const Items& items) {
  constexpr std::size_t constant = most_letters;
  constexpr std::size_t width = most_letters + 2;
  Words stretches(width);
  for (const Item& item : items) {
    Whole* length = &stretches[stretches.size() - width];
    const auto block = static_cast<Whole>(item.squares.size());
    if (item.kind == Item::Kind::flipped) return std::nullopt;
    if (item.kind == Item::Kind::run) {
      stretches.back() = static_cast<Whole>(item.index);
      stretches.resize(stretches.size() + width);
    } else if (item.number == no_expr) {
      length[constant] += block;
    } else {
      const Node* times = &pool[item.number];
      const bool shifts = times->op == Op::add || times->op == Op::subtract;
      const std::optional<Number> shift = shifts ? as_constant(pool, times->b) : std::nullopt;
      if (shift && shift->is_whole() && std::abs(shift->top()) <= static_cast<Whole>(longest_state)) {
        length[constant] += block * (times->op == Op::add ? shift->top() : -shift->top());
        times = &pool[times->a];
      }
      if (times->op != Op::letter) return std::nullopt;
      length[times->letter] += block;
    }
  }
  return stretches;
}

class Layer {
 public:
  explicit Layer(const Rulebook& book) : chooser_(book.pool, steps_), match_(chooser_, steps_) {
    steps_.stop = Steps::most_at_once / 50;
  }

  void add_line(const Line& line, std::size_t rows, std::size_t columns) {
    std::vector<Track> tracks;
    list_tracks(line, rows, columns, tracks);
    for (const Track& track : tracks) {
      match_.each(line, {}, track, true, [&](SquareMatch::Stretch stretch) {
        for (const Result& result : line.results) {
          if (chooser_.allows(result.plan)) add(line, result, track, stretch.from);
        }
      });
    }
  }

  Placements laid;

 private:
  void add(const Line& line, const Result& result, const Track& track, std::size_t at) {
    match_.spell(line.pattern, false, before_);
    match_.spell(result.parts.empty() ? line.pattern : result.parts[0].items, false, after_);
    std::vector<Placements::Square> squares;
    for (std::size_t i = 0; i < before_.size(); ++i) {
      if (before_[i] != '\0')
        squares.push_back({static_cast<std::uint16_t>(track.cell(at + i)), before_[i], after_[i]});
    }
    // The two steps of a move must be seen to meet, on a square that both of them read.
    if (squares.empty() || (line.continues && before_.back() == '\0') ||
        (line.kind == Line::Kind::then && before_.front() == '\0'))
      throw Trouble{Trouble::too_slow};
    const std::uint16_t last_cell = squares.back().cell;
    if (track.step < 0) std::reverse(squares.begin(), squares.end());
    // A pattern that reads the same both ways is laid once.
    std::string key(reinterpret_cast<const char*>(squares.data()),
                    squares.size() * sizeof(Placements::Square));
    key +=
        static_cast<char>(4 * static_cast<int>(line.kind) + (line.side ? static_cast<int>(*line.side) : 2));
    key += static_cast<char>(line.continues ? 2 + static_cast<int>(track.step < 0)
                                            : static_cast<int>(line.another));
    if (!seen_.add(key)) return;

    const auto from = static_cast<std::uint32_t>(laid.squares.size());
    laid.squares.insert(laid.squares.end(), squares.begin(), squares.end());
    if (laid.squares.size() > most_squares) throw Trouble{Trouble::too_slow};
    (result.parts.empty() ? laid.bans : laid.moves)
        .push_back({from, static_cast<std::uint32_t>(laid.squares.size()), &line, last_cell});
  }

  Steps steps_;
  Chooser chooser_;
  SquareMatch match_;
  KeyTable seen_;
  std::string before_;
  std::string after_;
};

}  // namespace

bool is_in_place(const Expressions& pool, const Line& line) {
  const auto is_run = [](const Item& item) { return item.kind == Item::Kind::run; };
  const auto is_blank = [](const Item& item) { return item.squares.empty(); };
  const auto counts = [](const Measure& measure) { return measure.square != '\0'; };
  const Items& pattern = line.pattern;
  if (std::all_of(pattern.begin(), pattern.end(), is_blank) ||
      static_cast<std::size_t>(std::count_if(pattern.begin(), pattern.end(), is_run)) != line.runs.size() ||
      std::any_of(line.measures.begin(), line.measures.end(), counts))
    return false;
  const std::optional<Words> before = outline(pool, pattern);
  // A choice with no range is bounded by the size of the board, which a part of it does not share.
  return std::all_of(line.results.begin(), line.results.end(), [&](const Result& result) {
    return result.plan.watched.empty() &&
           (result.parts.empty() || outline(pool, result.parts[0].items) == before);
  });
}

bool rewrites_in_place(const Rulebook& book) {
  return std::all_of(book.lines.begin(), book.lines.end(),
                     [&](const Line& line) { return !line.on_squares || is_in_place(book.pool, line); });
}

std::optional<Placements> lay_out(const Rulebook& book, std::size_t rows, std::size_t columns) {
  Layer layer(book);
  try {
    for (const Line& line : book.lines) {
      if (line.on_squares) layer.add_line(line, rows, columns);
    }
  } catch (const Trouble&) {
    return std::nullopt;
  }
  Placements& laid = layer.laid;
  laid.bans_at.resize(rows * columns);
  for (std::uint32_t ban = 0; ban < laid.bans.size(); ++ban) {
    for (const Placements::Square& square : laid[laid.bans[ban]]) laid.bans_at[square.cell].push_back(ban);
  }
  return std::move(laid);
}

}  // namespace grundy::language
