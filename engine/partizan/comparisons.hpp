// Long lists of options cost time without costing memory, so their comparisons have a limit of their own.
#pragma once

#include <cstdint>

#include "core/work.hpp"

namespace grundy {

// Lists up to this length are not counted.
inline constexpr std::uint64_t few_options = 64;

// A checkpoint, and a `limit` error past the request's budget.
void count_comparisons(std::uint64_t more, Work& work);

}  // namespace grundy
