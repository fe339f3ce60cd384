// Codes whose last digits repeat for ever, such as 0.333... and 0.1707070...
#pragma once

#include <optional>
#include <vector>

#include "impartial/heap_rule.hpp"

namespace grundy {

// The rule of a code that was typed with dots after these digits. Its block is the one whose repeats cover
// the most of them. Nothing if no block is seen twice, unless there is one digit after the point.
std::optional<HeapRule> endless_code(std::vector<Leaves> digits);

// The digits of such a rule, with as many repeats as it takes for them to be read back.
std::vector<Leaves> digits_to_write(const HeapRule& rule);

}  // namespace grundy
