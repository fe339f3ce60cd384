// The range on which a formula or a condition is compared, and the answers that no range would catch out.
#pragma once

#include <set>
#include <string_view>

#include "homework/kinds/asked_region.hpp"

namespace grundy {

inline constexpr Heap least_side = 4;

// How far each letter runs beyond its least value. It doubles while the moves in the range stay few enough to
// try in a moment.
Heap widest_side(const AskedRegion& asked, Convention convention, Work& work);

// Whether an answer that singles out these numbers is a list. Where positions of a kind are rare, as the
// powers of 2 are, no range would be too wide to list them.
bool is_list_of_cases(const std::set<language::Whole>& cases, const AskedRegion& asked,
                      std::string_view rule);

}  // namespace grundy
