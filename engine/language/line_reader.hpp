// Reads one line of a game.
#pragma once

#include "language/rulebook.hpp"
#include "language/tokens.hpp"

namespace grundy::language {

// Its plans are not made yet. The quotation of a `name` or `about` line is its pattern's one item.
Line read_line(Tokens& in, Expressions& pool);

}  // namespace grundy::language
