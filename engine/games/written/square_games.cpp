// Toppling Dominoes, Col, Snort, Amazons and Konane.
#include <algorithm>

#include "core/text.hpp"
#include "games/written/classes.hpp"
#include "positions/grid/grid.hpp"

namespace grundy {
namespace {

// Counted from 1.
struct ChangedSquare {
  std::size_t row = 0;
  std::size_t column = 0;
};

// The first square that the move changes from one of these characters to one of those.
ChangedSquare changed_square(const Board& board, const Option& option, std::string_view from,
                             std::string_view to) {
  const std::string& after = option.results[0].cells;
  for (std::size_t cell = 0; cell < after.size(); ++cell) {
    if (from.find(board.cells[cell]) != std::string_view::npos &&
        to.find(after[cell]) != std::string_view::npos)
      return {cell / board.columns + 1, cell % board.columns + 1};
  }
  return {};
}

// Blocks of 2 by 2 squares with nothing in them but `open` characters.
std::size_t open_blocks(Board region, std::string_view open) {
  std::replace_if(
      region.cells.begin(), region.cells.end(),
      [&](char cell) { return open.find(cell) == std::string_view::npos; }, '#');
  return count_blocks(region, '#');
}

}  // namespace

Message Toppling::words(const Board& board, const Option& option) const {
  const std::string& left = option.results[0].cells;
  if (left.empty()) return say("topple the whole row");
  return say("topple {count, plural, one {# domino} other {# dominoes}}, leaving {row}",
             {board.cells.size() - left.size(), verbatim(left)});
}

std::optional<std::string> Toppling::typed_words(const Board& board, const Option& option) const {
  const std::string& left = option.results[0].cells;
  const std::size_t fallen = board.cells.size() - left.size();
  if (left.empty()) return "topple the whole row";
  return cat({"topple ", fallen, fallen == 1 ? " domino" : " dominoes", " leaving ", left});
}

bool Toppling::is_impartial(const Board& board) const {
  return board.cells.find_first_not_of('G') == std::string::npos;
}

Estimate RegionGame::estimate(const Board& board) const {
  Estimate guess = OwnGame::estimate(board);
  if (is_too_wide(board)) guess.size = Size::hopeless;
  return guess;
}

std::optional<Game> RegionGame::whole_value(const Board& board, Evaluator& evaluator) const {
  std::vector<Board> regions;
  if (is_too_wide(board)) components(board, regions);
  if (std::any_of(regions.begin(), regions.end(), [&](const Board& region) { return is_too_wide(region); })) {
    fail_limit(fault("search-too-large",
                     "This position is too large to solve: the value of so large a board is out of reach. "
                     "Try a smaller one."));
  }
  return OwnGame::whole_value(board, evaluator);
}

Message Colouring::words(const Board& board, const Option& option) const {
  const ChangedSquare square = changed_square(board, option, ".", "xo");
  return say("colour the square in row {row}, column {column}", {square.row, square.column});
}

bool Colouring::is_too_wide(const Board& region) const { return open_blocks(region, ".") > 14; }

Message Amazons::words(const Board& board, const Option& option) const {
  const ChangedSquare from = changed_square(board, option, "xo", ".#");
  const ChangedSquare to = changed_square(board, option, ".", "xo");
  const ChangedSquare arrow = changed_square(board, option, ".xo", "#");
  return say(
      "move the amazon in row {row}, column {column} to row {toRow}, column {toColumn}, and shoot at row "
      "{arrowRow}, column {arrowColumn}",
      {from.row, from.column, to.row, to.column, arrow.row, arrow.column});
}

bool Amazons::is_too_wide(const Board& region) const { return open_blocks(region, ".xo") > 9; }

Message Konane::words(const Board& board, const Option& option) const {
  const ChangedSquare to = changed_square(board, option, ".", "xo");
  const char stone = option.results[0].cells[(to.row - 1) * board.columns + to.column - 1];
  const ChangedSquare from = changed_square(board, option, {&stone, 1}, ".");
  return say("jump the stone in row {row}, column {column} to row {toRow}, column {toColumn}",
             {from.row, from.column, to.row, to.column});
}

}  // namespace grundy
