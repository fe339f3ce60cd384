#include "rulesets/board.hpp"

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

// Seven bits to a byte, least first. The eighth says that more follow.
void append_key(std::string& key, std::uint64_t number) {
  for (; number >= 0x80U; number >>= 7U) key.push_back(static_cast<char>(number | 0x80U));
  key.push_back(static_cast<char>(number));
}

std::uint64_t take_number(std::string_view& key) {
  std::uint64_t number = 0;
  for (unsigned shift = 0;; shift += 7) {
    const std::uint64_t byte = static_cast<unsigned char>(key.front());
    key.remove_prefix(1);
    number |= (byte & 0x7FU) << shift;
    if (byte < 0x80U) return number;
  }
}

void append_key(std::string& key, const Board& board) {
  append_key(key, board.numbers.size());
  for (const Heap number : board.numbers) append_key(key, number);
  append_key(key, board.columns);
  append_key(key, board.cells.size());
  key += board.cells;
}

Board take_board(std::string_view& key) {
  Board board;
  board.numbers.resize(static_cast<std::size_t>(take_number(key)));
  for (Heap& number : board.numbers) number = take_number(key);
  board.columns = static_cast<std::size_t>(take_number(key));
  const auto length = static_cast<std::size_t>(take_number(key));
  board.cells = key.substr(0, length);
  key.remove_prefix(length);
  return board;
}

}  // namespace grundy
