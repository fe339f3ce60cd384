// Sees when a game's lines are a heap rule that has a solver and a theorem of its own.
#pragma once

#include <optional>

#include "impartial/heap_rule.hpp"
#include "language/rulebook.hpp"

namespace grundy::language {

// A rule with the same moves from every heap, however large. That is shown from the form of the lines, and
// never guessed from small heaps.
std::optional<HeapRule> recognise(const Rulebook& book);

}  // namespace grundy::language
