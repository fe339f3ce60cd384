// The conditions of a template, in words: "an N-position, period at most 12", "a < b", "exactly one winning
// move".
#pragma once

#include <memory>
#include <string_view>

#include "homework/exercise.hpp"
#include "homework/slots.hpp"

namespace grundy {

// The variant as an exercise if it meets every condition, and else null. Conditions are tried in order, so
// one on the slots alone spares the work of solving. An error in the conditions has "where" for its argument.
std::unique_ptr<Exercise> exercise_if(std::string_view where, const Variant& variant,
                                      const Evaluator& evaluator);

}  // namespace grundy
