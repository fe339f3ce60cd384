// The value of a red and blue picture with cycles. It is always a number, which spares most of a search.
#pragma once

#include <optional>

#include "core/dyadic.hpp"
#include "positions/board.hpp"
#include "positions/evaluator.hpp"

namespace grundy {

// Nothing for any other picture, or for one that is too large.
std::optional<Dyadic> red_blue_value(const Board& picture, Evaluator& evaluator);

}  // namespace grundy
