// Whether an answer that is equal to the right one, but unfinished, shows any work. The question typed back
// is equal to its answer too, however it is respelt, reordered or padded.
#pragma once

#include "homework/mex_mistakes.hpp"
#include "partizan/form.hpp"
#include "positions/evaluator.hpp"
#include "positions/position.hpp"

namespace grundy {

// Whether the terms of a nim-sum are just these numbers, apart from their order, zeros and pairs.
bool restates(const Values& terms, const Values& given);

// For the Grundy value of the position, left as a nim-sum of these terms.
bool shows_work(const Values& terms, const Position& position);

// For the value of the game that the question writes as `given`.
bool shows_work(const Form& answer, const Form& given, Evaluator& evaluator);

}  // namespace grundy
