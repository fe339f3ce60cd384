#include "rulesets/board.hpp"

#include <array>
#include <utility>

namespace grundy {
namespace {

constexpr std::size_t longest_number = 10;

// Seven bits to a byte, least first. The eighth says that more follow.
char* write_number(char* out, std::uint64_t number) {
  for (; number >= 0x80U; number >>= 7U) *out++ = static_cast<char>(number | 0x80U);
  *out++ = static_cast<char>(number);
  return out;
}

}  // namespace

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

void append_key(std::string& key, std::uint64_t number) {
  std::array<char, longest_number> bytes{};
  key.append(bytes.data(), static_cast<std::size_t>(write_number(bytes.data(), number) - bytes.data()));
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

// A search makes a key for every move, so the string grows once and not byte by byte.
void append_key(std::string& key, const Board& board) {
  const std::size_t start = key.size();
  key.resize(start + (board.numbers.size() + 3) * longest_number);
  char* end = write_number(key.data() + start, board.numbers.size());
  for (const Heap number : board.numbers) end = write_number(end, number);
  end = write_number(write_number(end, board.columns), board.cells.size());
  key.resize(static_cast<std::size_t>(end - key.data()));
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
