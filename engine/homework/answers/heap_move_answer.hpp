// Reads a move among heaps: "(9, 6)", "100 -> 94", "remove 6 from the heap of 100", "split 10 into 3 and 7".
#pragma once

#include <string_view>

#include "homework/answers/pile_moves.hpp"

namespace grundy {

TypedMove read_heap_move(std::string_view text, const Position& position, Player player, Work& work);

}  // namespace grundy
