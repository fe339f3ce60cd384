// The words of a rule for a set of heaps, reduced to their meanings.
#pragma once

#include <string_view>

#include "homework/answers/phrase.hpp"

namespace grundy {

// Ranges are written out: "0 to 2 mod 8" and "n mod 8 < 3" both come with the residues 0, 1 and 2.
Phrase heap_set_phrase(std::string_view answer);

[[noreturn]] void fail_rule();

}  // namespace grundy
