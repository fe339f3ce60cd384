// A proved period in sentences: the theorem, and what was checked for this game.
#pragma once

#include "core/message.hpp"
#include "impartial/heap_rule.hpp"
#include "impartial/period.hpp"

namespace grundy {

Message proof_in_words(const HeapRule& rule, const Period& proof);

}  // namespace grundy
