// Reads heap rules: `nim`, `sub{1,2}`, `S(2,5,6)`, `allbut{2,3}`, `0.77`, `.3F`, `Dawson's Kayles` and so on.
// `to_string` in impartial/heap_rule.hpp writes them.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "impartial/heap_rule.hpp"
#include "notation/scanner.hpp"

namespace grundy {

// A whole text as one rule.
HeapRule parse_rule(std::string_view text);

// Reads the rule that starts a term of a position, and stops before the bracket that holds its heaps. If no
// rule starts here, it reads nothing and gives nothing. A code counts only when a bracket follows it, so
// `0.77(10)` starts with a rule and `0.5` does not. A rule that is begun and then goes wrong is an error.
std::optional<HeapRule> accept_rule(Scanner& scanner);

// A list such as 1, 3..5, as ascending runs.
std::vector<Run> read_amounts(Scanner& in);

}  // namespace grundy
