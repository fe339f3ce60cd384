// Toads and Frogs. The cells are one row of T, F and . for an empty square, and a touch is from and to.
#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <utility>

#include "core/text.hpp"
#include "games/bits/bit_games.hpp"
#include "positions/grid/bit_grid.hpp"
#include "positions/ruleset.hpp"

namespace grundy {
namespace {

// Animals that have reached their end of the strip never move again, nor does one that is stuck against two.
std::string_view without_dead_ends(std::string_view strip) {
  while (strip.starts_with('F') || strip.starts_with("TFF")) strip.remove_prefix(1);
  while (strip.ends_with('T') || strip.ends_with("TTF")) strip.remove_suffix(1);
  return strip;
}

// In bits, the frogs are the marked animals.
void move_animals(const BitGrid& strip, Player player, std::vector<BitGrid>& out) {
  const bool toad = player == Player::left;
  const auto ahead = [&](Cells cells) { return toad ? cells << 1U : cells >> 1U; };
  const Cells own = toad ? strip.live ^ strip.marked : strip.marked;
  const Cells empty = ((Cells{1} << strip.columns) - 1) ^ strip.live;
  for (Cells rest = own; rest != 0; rest &= rest - 1) {
    const Cells next = ahead(first_of(rest));
    const Cells to = (next & strip.live & ~own) != 0 ? ahead(next) : next;
    const Cells both = first_of(rest) | to;
    if ((to & empty) != 0)
      out.push_back({strip.live ^ both, strip.marked ^ (toad ? 0 : both), 1, strip.columns});
  }
}

BitGrid with_sides_swapped(const BitGrid& strip) {
  return half_turned({strip.live, strip.live ^ strip.marked, 1, strip.columns});
}

void append_strips(const BitGrid& strip, std::vector<BitGrid>& out) {
  const Cells frogs = strip.marked;
  const Cells toads = strip.live ^ frogs;
  const Cells stuck_toads = toads & frogs >> 1U & frogs >> 2U;
  const Cells stuck_frogs = frogs & toads << 1U & toads << 2U;
  int start = 0;
  for (Cells ends = (stuck_frogs & stuck_toads << 1U) | Cells{1} << strip.columns; ends != 0;
       ends &= ends - 1) {
    const int end = std::countr_zero(ends);
    const int first = start + std::countr_one((frogs | stuck_toads) >> start);
    const int length = end - std::countl_one((toads | stuck_frogs) << (64 - end)) - first;
    start = end;
    if (length <= 0) continue;
    const Cells all = (Cells{1} << length) - 1;
    const Cells live = strip.live >> first & all;
    if (live != 0 && live != all)
      out.push_back({live, frogs >> first & all, 1, static_cast<std::uint32_t>(length)});
  }
}

constexpr BitRules strip_in_bits{".TF",   Symmetry::none, move_animals, with_sides_swapped,
                                 nullptr, append_strips};

// The ways to set out the same animals on the strip.
double arrangements(std::string_view strip) {
  double ways = 1;
  std::array<double, 3> seen{};
  for (const char cell : strip) {
    const double alike = ++seen[std::string_view("TF.").find(cell)];
    ways *= (seen[0] + seen[1] + seen[2]) / alike;
  }
  return ways;
}

class Toads final : public Ruleset {
 public:
  Toads() : Ruleset("toads", Sides::partizan, "toads and frogs") {}

  [[nodiscard]] About about() const override {
    return {
        say("Toads and Frogs"),
        say("Left moves a toad to the right, and Right moves a frog to the left. An animal steps onto the "
            "next square if it is empty, or jumps over one animal of the other kind onto an empty square."),
        "toads(\"TTT..FFF\")"};
  }

  [[nodiscard]] Board parse(Arguments& arguments) const override {
    std::string strip =
        arguments.picture("TF.", say("Write T for a toad, F for a frog and . for an empty square."));
    if (strip.empty())
      arguments.fail(ErrorCode::syntax, fault("empty-board", "The strip needs at least one square."));
    if (strip.size() > most_cells) {
      arguments.fail(
          ErrorCode::limit,
          fault("board-too-large", "A strip can have at most {most, number} squares.", {most_cells}));
    }
    return Board::of_cells(std::move(strip));
  }

  [[nodiscard]] std::string format(const Board& board) const override {
    return cat({"\"", board.cells, "\""});
  }

  void moves(const Board& board, Player player, Work& /*work*/, Visitor<Option> visit) const override {
    const bool toad = player == Player::left;
    Option option{{0, 0}, {board}};
    const std::span<char> cells(option.results.front().cells.data(), board.cells.size());
    // Past the left end, an index wraps round to one that is past the right end.
    const auto ahead = [&](std::size_t cell) { return toad ? cell + 1 : cell - 1; };
    const auto holds = [&](std::size_t cell, char what) {
      return cell < cells.size() && cells[cell] == what;
    };
    for (std::size_t from = 0; from < cells.size(); ++from) {
      if (!holds(from, toad ? 'T' : 'F')) continue;
      const std::size_t to = holds(ahead(from), toad ? 'F' : 'T') ? ahead(ahead(from)) : ahead(from);
      if (!holds(to, '.')) continue;
      option.touch[0] = from;
      option.touch[1] = to;
      std::swap(cells[from], cells[to]);
      if (!visit(option)) return;
      std::swap(cells[from], cells[to]);
    }
  }

  [[nodiscard]] Message words(const Board& /*board*/, const Option& option) const override {
    const Heap from = option.touch[0] + 1;
    const Heap to = option.touch[1] + 1;
    if (from + 1 == to) return say("move the toad from square {from} to square {to}", {from, to});
    if (to + 1 == from) return say("move the frog from square {from} to square {to}", {from, to});
    return from < to ? say("jump the toad from square {from} to square {to}", {from, to})
                     : say("jump the frog from square {from} to square {to}", {from, to});
  }

  // Nothing in TTFF can ever move, and nothing can pass it.
  void components(const Board& board, std::vector<Board>& out) const override {
    for (std::string_view rest = board.cells; !rest.empty();) {
      const std::size_t wall = rest.find("TTFF");
      const std::size_t length = wall == std::string_view::npos ? rest.size() : wall + 2;
      const std::string_view strip = without_dead_ends(rest.substr(0, length));
      rest.remove_prefix(length);
      if (strip.find('.') != std::string_view::npos &&
          strip.find_first_not_of('.') != std::string_view::npos) {
        out.push_back(Board::of_cells(std::string(strip)));
      }
    }
  }

  [[nodiscard]] const BitRules* bit_rules() const override { return &strip_in_bits; }

  [[nodiscard]] Estimate estimate(const Board& board) const override {
    const std::size_t squares = board.cells.size();
    if (squares > 64) return {Size::unknown, squares};
    const double ways = arrangements(board.cells);
    if (ways > 100'000) return {Size::large, squares};
    return {ways > 100 ? Size::medium : Size::small, squares};
  }

  [[nodiscard]] std::unique_ptr<BitGame> bit_game(const Board& board) const override {
    return toads_in_bits(board);
  }

  [[nodiscard]] std::optional<Board> negative(const Board& component) const override {
    Board mirrored = component;
    std::reverse(mirrored.cells.begin(), mirrored.cells.end());
    for (char& cell : mirrored.cells) {
      if (cell != '.') cell = cell == 'T' ? 'F' : 'T';
    }
    return mirrored;
  }
};

}  // namespace

Rules toads_rules() { return std::make_shared<Toads>(); }

}  // namespace grundy
