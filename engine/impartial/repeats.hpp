// Finds where the end of a sequence occurred before, in linear time and constant memory.
#pragma once

#include <cstddef>

#include "impartial/period.hpp"
#include "impartial/value_row.hpp"

namespace grundy {

// The least shift by which the values at start ≤ n < count repeat earlier ones, as an observed period with
// its least preperiod; or no period. With `arithmetic`, they may all exceed the earlier ones by a saltus.
Period nearest_repeat(const ValueRow& values, std::size_t start, std::size_t count, PeriodKind kind);

}  // namespace grundy
