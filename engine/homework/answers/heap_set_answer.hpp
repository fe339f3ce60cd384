// Reads a rule for a set of heaps: "0, 2 or 4 mod 9", "even", "3k + 1", "multiples of 3 except 3, and also
// 1".
#pragma once

#include <string_view>

#include "impartial/p_positions.hpp"

namespace grundy {

// The period is the least common multiple of the moduli as they were written, so it need not be the least.
// Every exception is below the preperiod.
PPositions read_heap_set_answer(std::string_view answer);

}  // namespace grundy
