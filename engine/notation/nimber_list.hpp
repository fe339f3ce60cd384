// Reads a list of Nim heaps: "3, 4, 5", "3 4 5", "*10 + *6" or "nim(3,4,5)".
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "core/nimber.hpp"

namespace grundy {

inline constexpr std::size_t longest_nimber_list = 100;

std::vector<Nimber> parse_nimber_list(std::string_view text);

inline constexpr std::size_t most_factors = 8;

// Two or more factors of a nim-product: "6, 21", "*6 ⊗ *21", "6 x 21" or "nim_product(*6, *21)".
std::vector<Nimber> parse_factors(std::string_view text);

}  // namespace grundy
