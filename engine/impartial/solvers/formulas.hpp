// The rules whose values have a closed form: Nim, Lasker's Nim, and taking powers, multiples or odd numbers.
// See docs/periods.md.
#pragma once

#include <cstdint>
#include <optional>

#include "impartial/heap_rule.hpp"
#include "impartial/period.hpp"

namespace grundy {

// The period of the formula, if the rule has one.
std::optional<Period> formula_period(const HeapRule& rule);

// The rule must have a formula.
std::uint64_t formula_value(const HeapRule& rule, Heap heap);

}  // namespace grundy
