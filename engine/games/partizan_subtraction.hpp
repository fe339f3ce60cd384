// Subtraction games in which Left and Right have sets of their own, such as sub{1,3|2,3}.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "impartial/heap_rule.hpp"

namespace grundy {

class OwnGame;

// In each set, so that the game's lines fit the rule language.
inline constexpr std::size_t most_partizan_runs = 30;

std::shared_ptr<const OwnGame> partizan_subtraction(const std::vector<Run>& left,
                                                    const std::vector<Run>& right);

}  // namespace grundy
