// Clobber. The cells are x for Left's stones, o for Right's and . for none, and a touch is from and to.
#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "games/bits/bit_games.hpp"
#include "positions/grid/bit_grid.hpp"
#include "positions/ruleset.hpp"

namespace grundy {
namespace {

constexpr char stone_of(Player player) { return player == Player::left ? 'x' : 'o'; }

// In bits, Left's stones are the marked ones.
void clobber_stones(const BitGrid& grid, Player player, std::vector<BitGrid>& out) {
  const Cells own = player == Player::left ? grid.marked : ~grid.marked;
  for (const auto& [pairs, step] :
       {std::pair(grid.pairs_across(), 1U), std::pair(grid.pairs_down(), grid.columns)}) {
    for (Cells rest = pairs & (own ^ own >> step); rest != 0; rest &= rest - 1) {
      const Cells both = first_of(rest) | first_of(rest) << step;
      const Cells live = grid.live ^ (both & own);
      out.push_back({live, (grid.marked ^ both) & live, grid.rows, grid.columns});
    }
  }
}

BitGrid with_colours_swapped(const BitGrid& group) {
  return {group.live, group.live ^ group.marked, group.rows, group.columns};
}

bool has_one_colour(const BitGrid& group) { return group.marked == 0 || group.marked == group.live; }

constexpr BitRules clobber_moves{".ox", Symmetry::mirrors_and_turns, clobber_stones, with_colours_swapped,
                                 has_one_colour};

// How many moves each player has.
std::size_t count_contacts(const Board& board) {
  const auto differ = [&](std::size_t a, std::size_t b) {
    return board.cells[a] + board.cells[b] == 'x' + 'o';
  };
  std::size_t contacts = 0;
  for (std::size_t cell = 0; cell < board.cells.size(); ++cell) {
    if (cell % board.columns != 0 && differ(cell, cell - 1)) ++contacts;
    if (cell >= board.columns && differ(cell, cell - board.columns)) ++contacts;
  }
  return contacts;
}

Size size_of_stones(const Board& board, std::size_t stones) {
  if (stones <= 12) return stones <= 6 ? Size::small : Size::medium;
  if (board.rows() == 1 || board.columns == 1) return Size::large;
  // A chequered 4 by 5 has 31 contacts, and 6 by 6 has 60.
  const std::size_t contacts = count_contacts(board);
  const std::size_t blocks = count_blocks(board, '.');
  if (blocks > most_blocks) return contacts >= 60 ? Size::hopeless : Size::vast;
  return contacts >= 31 && blocks >= 10 ? Size::vast : Size::large;
}

class Clobber final : public Ruleset {
 public:
  Clobber() : Ruleset("clobber", Sides::partizan) {}

  [[nodiscard]] About about() const override {
    return {say("Clobber"),
            say("Move one of your stones onto an opposing stone beside, above or below it, which leaves the "
                "board. Left has the x stones, and Right the o stones."),
            R"(clobber("xoxo|oxox|xoxo"))"};
  }

  [[nodiscard]] Board parse(Arguments& arguments) const override {
    return parse_grid(
        arguments, "xo.",
        say("Write x for Left’s stone, o for Right’s and . for an empty square, with | between rows."), "xo");
  }

  [[nodiscard]] std::string format(const Board& board) const override {
    return cat({"\"", join(rows_of(board), "|"), "\""});
  }

  void moves(const Board& board, Player player, Work& /*work*/, Visitor<Option> visit) const override {
    const char own = stone_of(player);
    const char other = stone_of(opponent(player));
    const std::size_t columns = board.columns;
    Option option{{0, 0}, {board}};
    char* cells = option.results.front().cells.data();
    for (std::size_t from = 0; from < board.cells.size(); ++from) {
      if (cells[from] != own) continue;
      const std::size_t column = from % columns;
      // A step off the board goes nowhere, and so finds no opposing stone.
      for (const std::size_t to : {from >= columns ? from - columns : from, column > 0 ? from - 1 : from,
                                   column + 1 < columns ? from + 1 : from,
                                   from + columns < board.cells.size() ? from + columns : from}) {
        if (cells[to] != other) continue;
        option.touch[0] = from;
        option.touch[1] = to;
        cells[to] = std::exchange(cells[from], '.');
        if (!visit(option)) return;
        cells[from] = std::exchange(cells[to], other);
      }
    }
  }

  [[nodiscard]] Message words(const Board& board, const Option& option) const override {
    const auto row = [&](std::size_t end) { return option.touch[end] / board.columns + 1; };
    const auto column = [&](std::size_t end) { return option.touch[end] % board.columns + 1; };
    return say("move the stone in row {row}, column {column} onto row {toRow}, column {toColumn}",
               {row(0), column(0), row(1), column(1)});
  }

  // No stone ever moves to an empty square, so groups stay apart, and a group of one colour is dead.
  void components(const Board& board, std::vector<Board>& out) const override {
    const auto first = static_cast<std::ptrdiff_t>(out.size());
    append_regions(board, '.', Symmetry::mirrors_and_turns, out);
    const auto dead = [](const Board& group) {
      return group.cells.find('x') == std::string::npos || group.cells.find('o') == std::string::npos;
    };
    out.erase(std::remove_if(out.begin() + first, out.end(), dead), out.end());
  }

  [[nodiscard]] std::optional<Board> negative(const Board& component) const override {
    Board swapped = component;
    for (char& cell : swapped.cells) {
      if (cell != '.') cell = cell == 'x' ? 'o' : 'x';
    }
    return least_image(std::move(swapped), Symmetry::mirrors_and_turns);
  }

  [[nodiscard]] const BitRules* bit_rules() const override { return &clobber_moves; }

  // Whenever one player has a move, so has the other, and so every value is infinitesimal.
  [[nodiscard]] Estimate estimate(const Board& board) const override {
    const std::size_t stones = board.cells.size() - static_cast<std::size_t>(std::count(
                                                        board.cells.begin(), board.cells.end(), '.'));
    return {size_of_stones(board, stones), stones, std::nullopt, true};
  }

  [[nodiscard]] std::unique_ptr<BitGame> bit_game(const Board& board) const override {
    return clobber_in_bits(board);
  }

  [[nodiscard]] std::optional<Game> value(const Board& board, Evaluator& /*evaluator*/) const override {
    refuse_wide_region(board, '.');
    return std::nullopt;
  }
};

}  // namespace

Rules clobber_rules() { return std::make_shared<Clobber>(); }

}  // namespace grundy
