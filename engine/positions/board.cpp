#include "positions/board.hpp"

#include <utility>

namespace grundy {

Board Board::of_numbers(std::vector<Heap> numbers) { return {std::move(numbers), {}, 0}; }

Board Board::of_cells(std::string cells) {
  const std::size_t columns = cells.size();
  return {{}, std::move(cells), columns};
}

std::vector<std::string> rows_of(const Board& board) {
  std::vector<std::string> rows;
  for (std::size_t row = 0; row < board.rows(); ++row) {
    rows.push_back(board.cells.substr(row * board.columns, board.columns));
  }
  return rows;
}

void add_board(Key& key, const Board& board) {
  key.add(board.numbers.size());
  for (const Heap number : board.numbers) key.add(number);
  key.add(board.columns);
  key.add(board.cells);
}

Board take_board(std::string_view& key) {
  Board board;
  board.numbers.resize(static_cast<std::size_t>(take_number(key)));
  for (Heap& number : board.numbers) number = take_number(key);
  board.columns = static_cast<std::size_t>(take_number(key));
  board.cells = take_text(key);
  return board;
}

}  // namespace grundy
