// Facts about all heaps that homework may be marked against: only those that a theorem gives.
#pragma once

#include <optional>

#include "homework/question.hpp"
#include "impartial/p_positions.hpp"
#include "positions/evaluator.hpp"

namespace grundy {

// Each is an `unsupported` error where there is no proof.

Period proved_period(const HeapRule& rule, const Question& question, Evaluator& evaluator);
// Under the question's convention.
PPositions proved_p_positions(const HeapRule& rule, const Question& question, Evaluator& evaluator);

// The least heap from `start` on that is in just one of the sets.
std::optional<Heap> first_difference(const PPositions& a, const PPositions& b, Heap start);

}  // namespace grundy
