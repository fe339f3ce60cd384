// Finds a position with a given value, which shows that a question has an answer and serves as its key.
//
// What is found decides which variants a template has, so the order of the search must never change.
#pragma once

#include <optional>
#include <vector>

#include "positions/evaluator.hpp"
#include "positions/position.hpp"

namespace grundy {

// One heap if there is one, and else several.
std::optional<Position> heaps_with_value(const HeapRule& rule, Nimber value, Evaluator& evaluator);

// One small board if there is one, and else a sum of two or three.
std::optional<Position> boards_with_value(const Rules& ruleset, Game value, Evaluator& evaluator);
// Different boards, from the same samples, smallest first.
std::vector<Position> small_boards(const Rules& ruleset);

}  // namespace grundy
