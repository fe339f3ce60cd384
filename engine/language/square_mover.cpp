// The moves of a game on a strip or a grid: from placements where the lines have them, and else by matching.
#include <algorithm>
#include <map>
#include <utility>

#include "language/square_images.hpp"
#include "language/square_match.hpp"
#include "language/square_parts.hpp"

namespace grundy::language {
namespace {

constexpr std::size_t most_laid_squares = 2'000'000;

std::size_t rows_in(std::string_view squares, std::size_t columns) {
  return columns == 0 ? 1 : squares.size() / columns;
}

void add_part(std::string_view squares, std::size_t columns, Words& out) {
  out.push_back(1);
  out.push_back(0);
  const std::size_t start = out.size();
  append_squares(squares, columns, out);
  out[start - 1] = static_cast<Whole>(out.size() - start);
}

// A move to a copy of the board, whose squares the caller then rewrites.
char* add_copy(State state, Words& out) {
  const auto size = static_cast<Whole>(state.size());
  for (const Whole word : {Whole{1}, size + 2, Whole{1}, size}) out.push_back(word);
  for (const Whole word : state) out.push_back(word);
  return reinterpret_cast<char*>(out.data() + out.size() - state.size() + 2);
}

class SquareMover final : public Mover {
 public:
  explicit SquareMover(const Rulebook& book)
      : Mover(book),
        match_(chooser_, steps_),
        judge_(book.pool, steps_),
        ban_(judge_, steps_),
        sequel_(book.pool, steps_),
        second_step_(sequel_, steps_),
        parts_(book),
        images_(book),
        in_place_(rewrites_in_place(book)),
        in_steps_(book.has(Line::Kind::then)) {}

  bool split(State state, Words& out) override {
    const std::size_t start = out.size();
    out.push_back(1);
    out.push_back(0);
    const std::string_view squares = squares_of(state);
    const bool worth_it = parts_.applies() && (squares.size() > columns_of(state) || !parts_.reaches_far());
    const Placements* laid = worth_it ? placements_for(state) : nullptr;
    const bool parted = laid != nullptr && !has_ban(*laid, squares.data(), Player::left);
    const std::size_t count = parted ? parts_.find(*laid, squares) : 1;
    steps_.taken += squares.size() + (parted ? (1 + count) * laid->squares.size() / 2 : 0);
    for (std::size_t part = 0; part < count; ++part) {
      std::size_t columns = columns_of(state);
      if (parted) {
        columns = parts_.write(part, columns, board_);
      } else {
        board_ = squares;
      }
      images_.make_least(board_, columns);
      if (count == 1 && columns == columns_of(state) && board_ == squares) {
        out.resize(start);
        return false;
      }
      add_part(board_, columns, out);
    }
    out[start + 1] = static_cast<Whole>(out.size() - start - 2);
    return true;
  }

 private:
  const Placements* placements_for(State state) {
    if (!in_place_) return nullptr;
    const std::pair size(state[0], state[1]);
    auto found = laid_.find(size);
    if (found == laid_.end()) {
      if (laid_squares_ > most_laid_squares) {
        laid_.clear();
        laid_squares_ = 0;
      }
      found =
          laid_
              .emplace(size, lay_out(book_, rows_in(squares_of(state), columns_of(state)), columns_of(state)))
              .first;
      laid_squares_ += found->second ? found->second->squares.size() : 0;
    }
    return found->second ? &*found->second : nullptr;
  }

  static bool has_ban(const Placements& laid, const char* board, Player player) {
    return std::any_of(laid.bans.begin(), laid.bans.end(), [&](const Placements::Placement& ban) {
      return !ban.line->another && laid.fits(ban, board) && ban.line->binds(player);
    });
  }

  void add_moves(State state, Player player, Words& out) override {
    if (const Placements* laid = in_steps_ ? nullptr : placements_for(state))
      return add_placed(*laid, state, player, out);
    const std::string_view squares = squares_of(state);
    last_move_ = SIZE_MAX;
    for (const Line& line : book_.lines) {
      if (!gives_moves(line, player)) continue;
      line_ = &line;
      list_tracks(line, rows_in(squares, columns_of(state)), columns_of(state), tracks_);
      for (const Track& track : tracks_) {
        match_.each(line, squares, track, false, [&](SquareMatch::Stretch stretch) {
          for (const Result& result : line.results) {
            line.continues ? add_steps(result, state, track, stretch, player, out)
                           : add_matched(result, state, track, stretch, player, out);
          }
        });
      }
    }
  }

  // Where no ban fits yet, only those that read a square of the move can come to.
  void add_placed(const Placements& laid, State state, Player player, Words& out) {
    const char* before = squares_of(state).data();
    const bool clean = !has_ban(laid, before, player);
    steps_.taken += laid.moves.size() + laid.bans.size();
    for (const Placements::Placement& move : laid.moves) {
      if (!laid.fits(move, before) || !gives_moves(*move.line, player)) continue;
      line_ = move.line;
      const std::size_t start = out.size();
      char* after = add_copy(state, out);
      for (const Placements::Square& square : laid[move]) after[square.cell] = square.after;
      bool banned = !clean && has_ban(laid, after, player);
      for (const Placements::Square& square : laid[move]) {
        for (const std::uint32_t index : laid.bans_at[square.cell]) {
          const Placements::Placement& ban = laid.bans[index];
          banned = banned || (laid.fits(ban, after) && ban.line->binds(player) && ban.heeds(square));
        }
      }
      steps_.take(4 * state.size() + (clean ? 0 : laid.bans.size()));
      if (banned) out.resize(start);
    }
  }

  void add_matched(const Result& result, State state, const Track& track, SquareMatch::Stretch stretch,
                   Player player, Words& out) {
    const std::size_t start = out.size();
    bool made = false;
    bool banned = false;
    chooser_.each(result.plan, false, [&](Whole /*count*/) {
      if (!std::exchange(made, true)) {
        rewrite(result, state, track, stretch, out);
        banned = bans_move(state, State(out).subspan(start + 4), player);
      }
      if (!banned) chooser_.check_bounded(result.plan, culprit_);
    });
    // A row of equal squares gives the same result again and again.
    const auto last = out.begin() + static_cast<std::ptrdiff_t>(start);
    if (banned ||
        (made && last_move_ < start &&
         std::equal(last - static_cast<std::ptrdiff_t>(start - last_move_), last, last, out.end()))) {
      out.resize(start);
    } else if (made) {
      last_move_ = start;
    }
  }

  void add_steps(const Result& result, State state, const Track& track, SquareMatch::Stretch stretch,
                 Player player, Words& out) {
    if (stretch.to == stretch.from || !chooser_.allows(result.plan)) return;
    halfway_.clear();
    rewrite(result, state, track, stretch, halfway_);
    const State halfway = State(halfway_).subspan(4);
    const Line& then = *++line_;
    list_rays(then, rows_in(squares_of(state), columns_of(state)), columns_of(state),
              track.cell(stretch.to - 1), rays_);
    for (const Track& ray : rays_) {
      second_step_.each(then, squares_of(halfway), ray, false, [&](SquareMatch::Stretch /*stretch*/) {
        for (const Result& last : then.results) {
          if (!sequel_.allows(last.plan)) continue;
          const std::size_t start = out.size();
          second_step_.spell(last.parts[0].items, true, made_);
          add_rewritten(halfway, ray, 0, out);
          if (bans_move(state, State(out).subspan(start + 4), player)) out.resize(start);
        }
      });
    }
    --line_;
    last_move_ = SIZE_MAX;
  }

  void add_rewritten(State state, const Track& track, std::size_t at, Words& out) {
    steps_.take(4 * state.size());
    char* after = add_copy(state, out);
    for (const char square : made_) after[track.cell(at++)] = square;
  }

  void rewrite(const Result& result, State state, const Track& track, SquareMatch::Stretch stretch,
               Words& out) {
    match_.spell(result.parts[0].items, true, made_);
    if (made_.size() == stretch.to - stretch.from) return add_rewritten(state, track, stretch.from, out);
    steps_.take(4 * state.size());
    if (!track.is_row || track.length != squares_of(state).size()) throw Trouble{Trouble::grid_resized};
    board_ = match_.text().substr(0, stretch.from);
    board_ += made_;
    board_ += match_.text().substr(stretch.to);
    if (board_.size() > longest_state) throw Trouble{Trouble::too_long};
    if (track.step < 0) std::reverse(board_.begin(), board_.end());
    const std::size_t start = out.size();
    out.push_back(1);
    out.push_back(0);
    add_part(board_, board_.size(), out);
    out[start + 1] = static_cast<Whole>(out.size() - start - 2);
  }

  bool forbids(State state, Player player) override { return bans_move(state, state, player); }

  bool bans_move(State before, State state, Player player) {
    const Line* moving = line_;
    const std::string_view squares = squares_of(state);
    bool found = false;
    for (const Line& line : book_.lines) {
      if (line.kind != Line::Kind::never || !line.binds(player)) continue;
      line_ = &line;
      list_tracks(line, rows_in(squares, columns_of(state)), columns_of(state), ban_tracks_);
      for (const Track& track : ban_tracks_) {
        if (found) break;
        ban_.each(line, squares, track, false, [&](SquareMatch::Stretch stretch) {
          if (line.another && was_there(line, squares_of(before), track, stretch.from)) return;
          found = judge_.allows(line.results[0].plan) || found;
        });
      }
    }
    line_ = moving;
    return found;
  }

  bool was_there(const Line& ban, std::string_view before, const Track& track, std::size_t at) {
    ban_.spell(ban.pattern, false, made_);
    for (const char square : made_) {
      if (before[track.cell(at++)] != square && square != '\0') return false;
    }
    return true;
  }

  SquareMatch match_;
  // A `never` line is tried in the middle of a move, and so has letters of its own.
  Chooser judge_;
  SquareMatch ban_;
  Chooser sequel_;
  SquareMatch second_step_;
  SquareParts parts_;
  SquareImages images_;
  bool in_place_;
  bool in_steps_;
  std::map<std::pair<Whole, Whole>, std::optional<Placements>> laid_;
  std::size_t laid_squares_ = 0;

  // Scratch space.
  std::vector<Track> tracks_;
  std::vector<Track> ban_tracks_;
  std::vector<Track> rays_;
  Words halfway_;
  std::string made_;
  std::string board_;
  std::size_t last_move_ = SIZE_MAX;
};

}  // namespace

std::unique_ptr<Mover> square_mover(const Rulebook& book) { return std::make_unique<SquareMover>(book); }

}  // namespace grundy::language
