// A proved period in sentences: the theorem, and what was checked for this game.
#pragma once

#include <string>

#include "impartial/heap_rule.hpp"
#include "impartial/period.hpp"

namespace grundy {

std::string proof_in_words(const HeapRule& rule, const Period& proof);

}  // namespace grundy
