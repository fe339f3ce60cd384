// Reads a typed sequence of values: `0120120`, `0, 10, 0, 10`, `[0 1 2 …]` or `0 * *2`.
#pragma once

#include <cstddef>
#include <string_view>

#include "impartial/value_row.hpp"

namespace grundy {

inline constexpr std::size_t longest_typed_sequence = 100'000;

// Digits with nothing between them are one value each, if there is nothing else in the text.
ValueRow parse_sequence(std::string_view text);

}  // namespace grundy
