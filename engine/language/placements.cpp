#include "language/placements.hpp"

#include <algorithm>

#include "core/key_table.hpp"
#include "language/square_match.hpp"

namespace grundy::language {
namespace {

constexpr std::size_t most_squares = 60'000;

// The items with each square as a dot, and each run as its number.
std::string outline(const Items& items) {
  std::string text;
  for (const Item& item : items) {
    if (item.kind == Item::Kind::squares) text.append(item.squares.size(), '.');
    if (item.kind == Item::Kind::run) text += static_cast<char>('0' + item.index);
    if (item.kind == Item::Kind::flipped) text += '!';
  }
  return text;
}

std::string squares_in(const Items& items) {
  std::string text;
  for (const Item& item : items) text += item.squares;
  return text;
}

bool is_in_place(const Line& line) {
  const std::string before = outline(line.pattern);
  const std::size_t squares = squares_in(line.pattern).size();
  const auto counts = [](const Measure& measure) { return measure.square != '\0'; };
  if (squares == 0 || before.size() - squares != line.runs.size()) return false;
  if (std::any_of(line.measures.begin(), line.measures.end(), counts)) return false;
  // A choice with no range is bounded by the size of the board, which a part of it does not share.
  return std::all_of(line.results.begin(), line.results.end(), [&](const Result& result) {
    return result.plan.watched.empty() && (result.parts.empty() || outline(result.parts[0].items) == before);
  });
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
          bool allowed = false;
          chooser_.each(result.plan, true, [&](Whole /*count*/) { allowed = true; });
          if (allowed) add(line, result, track, stretch.from);
        }
      });
    }
  }

  Placements laid;

 private:
  void add(const Line& line, const Result& result, const Track& track, std::size_t at) {
    const std::string after = squares_in(result.parts.empty() ? line.pattern : result.parts[0].items);
    std::vector<Placements::Square> squares;
    for (const Item& item : line.pattern) {
      if (item.kind == Item::Kind::run) at += match_.run(item.index).size();
      for (const char before : item.squares)
        squares.push_back({static_cast<std::uint16_t>(track.cell(at++)), before, after[squares.size()]});
    }
    if (track.step < 0) std::reverse(squares.begin(), squares.end());
    // A pattern that reads the same both ways is laid once.
    std::string key(reinterpret_cast<const char*>(squares.data()),
                    squares.size() * sizeof(Placements::Square));
    key +=
        static_cast<char>(4 * static_cast<int>(line.kind) + (line.side ? static_cast<int>(*line.side) : 2));
    if (!seen_.add(key)) return;

    const auto from = static_cast<std::uint32_t>(laid.squares.size());
    laid.squares.insert(laid.squares.end(), squares.begin(), squares.end());
    if (laid.squares.size() > most_squares) throw Trouble{Trouble::too_slow};
    (result.parts.empty() ? laid.bans : laid.moves)
        .push_back({from, static_cast<std::uint32_t>(laid.squares.size()), &line});
  }

  Steps steps_;
  Chooser chooser_;
  SquareMatch match_;
  KeyTable seen_;
};

}  // namespace

bool rewrites_in_place(const Rulebook& book) {
  return std::all_of(book.lines.begin(), book.lines.end(),
                     [](const Line& line) { return !line.on_squares || is_in_place(line); });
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
