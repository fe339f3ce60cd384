// Heap rules in plain words, for someone who has never seen an octal code.
#pragma once

#include "core/message.hpp"
#include "impartial/heap_rule.hpp"

namespace grundy {

// One or more sentences: "Take 2 or 3 counters from one heap."
Message rule_in_words(const HeapRule& rule);

}  // namespace grundy
