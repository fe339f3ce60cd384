// Hackenbush pictures whose edges are all green, by the fusion and colon principles (Winning Ways, chapter
// 7).
#pragma once

#include <vector>

#include "positions/ruleset.hpp"

namespace grundy {

Nimber green_value(const Board& picture);

// Leads from the picture to one stalk of the same value. The marks are the edges that the next step changes.
std::vector<ExplanationStep> green_steps(const Board& picture);

}  // namespace grundy
