// The sentences for a move on a board, such as "cut blue edge 3". Hand-ins hold them, so this grammar stays
// as it is, however the page comes to word a move.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "positions/position.hpp"

namespace grundy {

class MoveSentence {
 public:
  explicit MoveSentence(std::string_view text);
  [[nodiscard]] bool tells(const Position& position, const Move& move) const;

 private:
  std::string packed_;  // In lower case, without spaces or commas.
  std::string shape_;
  std::vector<Heap> numbers_;
};

}  // namespace grundy
