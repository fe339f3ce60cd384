// The wrong ways to take a mex, told apart by computing what each would give.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/message.hpp"
#include "homework/marking.hpp"

namespace grundy {

using Values = std::vector<std::uint64_t>;

// Each of these is a rule that a student may follow all along a row.
inline constexpr std::array mex_habits{Mistake::largest_plus_one, Mistake::counted_from_one};

// The mex as it comes out under one of the habits, and the true mex under any other mistake.
std::uint64_t mex_under(Mistake mistake, const Values& values);

// What best explains a wrong mex.
Mistake mex_mistake(const Values& values, std::uint64_t answer);

// A sentence on a mistake in finding a value. It never depends on the right one.
Message advice_on(Mistake mistake);

}  // namespace grundy
