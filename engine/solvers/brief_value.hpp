// The value of a position that a student made up, within a second or so of work.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "positions/evaluator.hpp"
#include "positions/position.hpp"

namespace grundy {

inline constexpr const char* too_large_to_judge = "answer-too-large";

// It has caches of its own, so what it can reach does not hang on what the question has solved. Past that, it
// is a `limit` error with the id above.
Game brief_value_of(const Position& position, const Evaluator& evaluator);
// The same allowance for any work on such positions. Within a request, the name tells one task from another.
std::uint32_t briefly(std::string_view name, const Evaluator& evaluator,
                      const std::function<std::uint32_t(Evaluator&)>& task);

}  // namespace grundy
