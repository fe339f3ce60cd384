// The value of one board: by a theorem where its ruleset has one, and else by a search with a table.
#pragma once

#include <optional>

#include "positions/evaluator.hpp"
#include "positions/ruleset.hpp"

namespace grundy {

Game value_of(const Ruleset& ruleset, const Board& board, Evaluator& evaluator);
// Nothing where the ruleset can tell only who wins.
std::optional<Game> value_if_known(const Ruleset& ruleset, const Board& board, Evaluator& evaluator);
// Of a component, with no search.
std::optional<Game> value_by_theorem(const Ruleset& ruleset, const Board& board, Evaluator& evaluator);

}  // namespace grundy
