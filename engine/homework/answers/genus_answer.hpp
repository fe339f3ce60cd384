// Reads a genus ("3^1431", "3^{1,4,3,1}", "3¹⁴³¹"), and "tame" or "wild".
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "impartial/genus.hpp"

namespace grundy {

struct GenusAnswer {
  // Books stop where each exponent is the one before xor 2, and that is how the typed ones go on.
  Genus genus;
  std::vector<std::uint64_t> typed;
};

GenusAnswer read_genus_answer(std::string_view answer);
bool read_tame_answer(std::string_view answer);

}  // namespace grundy
