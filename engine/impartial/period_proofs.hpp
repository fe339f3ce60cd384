// The periodicity theorems, applied to the first values of a game. docs/periods.md proves each.
#pragma once

#include <cstddef>
#include <optional>

#include "impartial/heap_rule.hpp"
#include "impartial/period.hpp"
#include "impartial/value_row.hpp"

namespace grundy {

// Whether some theorem could prove a period of this rule.
bool has_theorem(const HeapRule& rule);

// The least period and preperiod, if the first `count` values meet the whole hypothesis of a theorem.
std::optional<Period> prove_period(const HeapRule& rule, const ValueRow& values, std::size_t count);

// A pattern that is seen twice, and that predicts at least the last quarter of the first `count` values.
Period observe_period(const HeapRule& rule, const ValueRow& values, std::size_t count);

}  // namespace grundy
