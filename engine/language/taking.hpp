// Shows that one kind of move does the same at every size of heap, as the moves of an octal game do.
//
// That is so if the amount taken depends only on choices that the heap has no bearing on, if the parts may
// share the rest in any way, and if a condition on a part asks no more than whether it is empty.
#pragma once

#include <optional>
#include <vector>

#include "language/rulebook.hpp"

namespace grundy::language {

struct Taking {
  // No move takes more. Missing if the amounts may have no end.
  std::optional<Whole> reach;
  // Whether it leaves one heap, of any size from 0 on.
  bool is_plain = false;
  // Where the amount is a multiple of the only choice: the factor, and the conditions on that choice.
  Whole factor = 0;
  std::vector<Expr> conditions;
};

// For a line of a game on one number. The pool is a copy of the book's.
std::optional<Taking> as_taking(Expressions& pool, const Line& line, const Result& result);

}  // namespace grundy::language
