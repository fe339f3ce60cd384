// The games that are known by name. Heap rules, and any others that are made from text, are not here.
#pragma once

#include <vector>

#include "positions/ruleset.hpp"

namespace grundy {

const std::vector<Rules>& all_rulesets();

}  // namespace grundy
