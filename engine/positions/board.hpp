// The position of one game, in a shape that every ruleset shares, so that tables and views need only one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/key.hpp"
#include "core/nimber.hpp"

namespace grundy {

// Each ruleset says what the numbers and the cells mean, and leaves empty what it does not need.
struct Board {
  static Board of_numbers(std::vector<Heap> numbers);
  // One row.
  static Board of_cells(std::string cells);

  [[nodiscard]] std::size_t rows() const { return columns == 0 ? 0 : cells.size() / columns; }
  bool operator==(const Board& other) const = default;

  std::vector<Heap> numbers;
  std::string cells;  // Row by row.
  std::size_t columns = 0;
};

std::vector<std::string> rows_of(const Board& board);

void add_board(Key& key, const Board& board);
// Reads from the front of a key's bytes, and leaves the rest.
Board take_board(std::string_view& key);

// One move on a board.
struct Option {
  // What a player touches to make the move, in the ruleset's own terms. No two moves have the same.
  std::vector<Heap> touch;
  // What is left, as it is drawn: one board, unless the move breaks it into games that are written apart.
  std::vector<Board> results;
};

// A callback that answers whether to go on. It borrows its function, and costs less code than std::function.
template <class Item>
class Visitor {
 public:
  template <class Function, std::enable_if_t<!std::is_same_v<Function, Visitor>, int> = 0>
  Visitor(const Function& function)
      : function_(std::addressof(function)), call_([](const void* erased, const Item& item) -> bool {
          return (*static_cast<const Function*>(erased))(item);
        }) {}

  bool operator()(const Item& item) const { return call_(function_, item); }

 private:
  const void* function_;
  bool (*call_)(const void*, const Item&);
};

}  // namespace grundy
