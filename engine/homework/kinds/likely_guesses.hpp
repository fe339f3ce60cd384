// Formulas and conditions that often fit a game's values, from which a question finds its key.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "homework/kinds/asked_region.hpp"
#include "impartial/p_positions.hpp"

namespace grundy {

// The simplest come first. None has been compared with every value yet.
std::vector<std::string> likely_formulas(const AskedRegion& asked, const RegionValues& truth);
std::vector<std::string> likely_conditions(const AskedRegion& asked, const RegionValues& truth);

// "n mod 9 = 0 or n mod 9 = 2, n != 11".
std::string condition_for(const PPositions& heaps, std::string_view letter);

}  // namespace grundy
