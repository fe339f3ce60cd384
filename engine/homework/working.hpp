// The hints and the worked steps that lead to the value of a position.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/message.hpp"
#include "homework/exercise.hpp"

namespace grundy {

// A worked solution lists no more options, parts or heaps than this.
inline constexpr std::size_t most_shown = 24;

// Hints, and then steps, that lead to the value of the exercise's position or, under misère play, to who
// wins.
void explain_position(Exercise& exercise, Solution& solution);
// Steps that lead to the value of a position, under normal play.
void work_value(const Position& position, Evaluator& evaluator, Messages& steps);

}  // namespace grundy
