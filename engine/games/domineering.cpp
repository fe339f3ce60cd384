// Domineering. The cells are . for a free square and # for a blocked one, and a touch is a domino's two
// cells.
#include <algorithm>

#include "games/bits/bit_games.hpp"
#include "positions/evaluator.hpp"
#include "positions/grid/bit_grid.hpp"
#include "positions/ruleset.hpp"

namespace grundy {
namespace {

void place_dominoes(const BitGrid& grid, Player player, std::vector<BitGrid>& out) {
  const std::uint32_t step = player == Player::left ? grid.columns : 1;
  for (Cells rest = player == Player::left ? grid.pairs_down() : grid.pairs_across(); rest != 0;
       rest &= rest - 1) {
    out.push_back({grid.live ^ first_of(rest) ^ first_of(rest) << step, 0, grid.rows, grid.columns});
  }
}

constexpr BitRules domineering_moves{"#.", Symmetry::mirrors, place_dominoes, transposed};

bool has_free_rectangle(const Board& board, std::size_t rows, std::size_t columns) {
  std::vector<std::size_t> heights(board.columns, 0);
  for (std::size_t cell = 0, width = 0; cell < board.cells.size(); ++cell) {
    std::size_t& height = heights[cell % board.columns];
    height = board.cells[cell] == '.' ? height + 1 : 0;
    if (cell % board.columns == 0) width = 0;
    width = height >= rows ? width + 1 : 0;
    if (width == columns) return true;
  }
  return false;
}

Size size_of(const Board& board, std::size_t squares) {
  if (squares <= 10 || board.rows() == 1 || board.columns == 1) return Size::small;
  if (squares <= 20) return Size::medium;
  if (count_blocks(board, '#') > most_blocks) return squares > 64 ? Size::hopeless : Size::vast;
  // The search for a value would meet every position of one of these, and each has too many.
  for (const auto& [across, along] : {std::pair(3U, 12U), std::pair(4U, 8U), std::pair(5U, 7U)}) {
    if (has_free_rectangle(board, across, along) || has_free_rectangle(board, along, across))
      return Size::vast;
  }
  return Size::large;
}

// With a blocked row between them.
Board stacked(const Board& top, const Board& bottom) {
  const std::size_t columns = std::max(top.columns, bottom.columns);
  Board both{{}, {}, columns};
  for (const Board* board : {&top, &bottom}) {
    if (board == &bottom) both.cells.append(columns, '#');
    for (const std::string& row : rows_of(*board)) both.cells += row + std::string(columns - row.size(), '#');
  }
  return both;
}

class Domineering final : public Ruleset {
 public:
  Domineering() : Ruleset("domineering", Sides::partizan) {}

  [[nodiscard]] About about() const override {
    return {say("Domineering"),
            say("Left places a domino vertically on two free squares, and Right places one horizontally. A "
                "player who has no room for a domino cannot move."),
            "domineering(4x4)"};
  }

  [[nodiscard]] Board parse(Arguments& arguments) const override {
    return parse_grid(arguments, ".#",
                      say("Write . for a free square and # for a blocked one, with | between rows."), ".");
  }

  [[nodiscard]] std::string format(const Board& board) const override { return format_grid(board, "."); }

  void moves(const Board& board, Player player, Work& /*work*/, Visitor<Option> visit) const override {
    const std::size_t step = player == Player::left ? board.columns : 1;
    Option option{{0, 0}, {board}};
    char* cells = option.results.front().cells.data();
    for (std::size_t first = 0, second = step; second < board.cells.size(); ++first, ++second) {
      if (cells[first] != '.' || cells[second] != '.') continue;
      if (player == Player::right && second % board.columns == 0) continue;
      option.touch[0] = first;
      option.touch[1] = second;
      cells[first] = cells[second] = '#';
      if (!visit(option)) return;
      cells[first] = cells[second] = '.';
    }
  }

  [[nodiscard]] Message words(const Board& board, const Option& option) const override {
    const Heap row = option.touch[0] / board.columns + 1;
    const Heap column = option.touch[0] % board.columns + 1;
    if (option.touch[1] - option.touch[0] == board.columns) {
      return say("place a domino in column {column}, on rows {first} and {second}", {column, row, row + 1});
    }
    return say("place a domino in row {row}, on columns {first} and {second}", {row, column, column + 1});
  }

  void components(const Board& board, std::vector<Board>& out) const override {
    append_regions(board, '#', Symmetry::mirrors, out);
  }

  [[nodiscard]] std::optional<Board> negative(const Board& component) const override {
    return least_image(transposed(component), Symmetry::mirrors);
  }

  [[nodiscard]] const BitRules* bit_rules() const override { return &domineering_moves; }

  [[nodiscard]] Estimate estimate(const Board& board) const override {
    const auto squares = static_cast<std::size_t>(std::count(board.cells.begin(), board.cells.end(), '.'));
    return {size_of(board, squares), squares};
  }

  [[nodiscard]] std::unique_ptr<BitGame> bit_game(const Board& board) const override {
    return domineering_in_bits(board);
  }

  [[nodiscard]] std::optional<Board> joined(const Board& a, const Board& b) const override {
    const Board tall = stacked(a, b);
    const Board wide = transposed(stacked(transposed(a), transposed(b)));
    const Board& both = tall.cells.size() <= wide.cells.size() ? tall : wide;
    return bit_game(both) ? std::optional(both) : std::nullopt;
  }

  // A strip is one player's alone.
  [[nodiscard]] std::optional<Game> value(const Board& board, Evaluator& evaluator) const override {
    refuse_wide_region(board, '#');
    if (board.columns > 1 && board.rows() > 1) return std::nullopt;
    const auto dominoes = static_cast<std::int64_t>(board.cells.size() / 2);
    return evaluator.games.number(board.columns == 1 ? dominoes : -dominoes);
  }
};

}  // namespace

Rules domineering_rules() { return std::make_shared<Domineering>(); }

}  // namespace grundy
