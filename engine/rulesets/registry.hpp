// Every game that has a name and a board. Heap rules are data, and are not here.
#pragma once

#include <vector>

#include "rulesets/ruleset.hpp"

namespace grundy {

std::vector<const Ruleset*> all_rulesets();

}  // namespace grundy
