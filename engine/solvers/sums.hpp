// Who wins a position, and how.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/error.hpp"
#include "positions/evaluator.hpp"
#include "positions/position.hpp"

namespace grundy {

// For one term or heap, pass `part_at(position, place)`.
Game value_of(const Position& position, Evaluator& evaluator);
// Nothing where the ruleset of some part can tell only who wins it.
std::optional<Game> value_if_known(const Position& position, Evaluator& evaluator);
// Nothing there, nor where the value is past a limit.
std::optional<Game> value_in_reach(const Position& position, Evaluator& evaluator);
// The Grundy value of an impartial position.
Nimber nimber_of(const Position& position, Evaluator& evaluator);

// Who wins is read from the values of the parts, or is searched for where a part is large. Each way stands in
// when the other meets a limit. Misère play of a partizan position is an `unsupported` error, here and below.
Outcome outcome_of(const Position& position, Convention convention, Evaluator& evaluator);
// Half of the outcome, for half of the search.
bool wins_first(const Position& position, Player player, Convention convention, Evaluator& evaluator);
Order compare(const Position& a, const Position& b, Evaluator& evaluator);

struct WinningMoves {
  std::vector<Move> moves;
  // The limit that kept some part from being searched to its end.
  std::optional<Error> gap;
};

// Up to `most` winning moves, part by part. Of moves that leave the same text, only one counts.
WinningMoves find_winning_moves(const Position& position, Player player, Convention convention,
                                std::size_t most, Evaluator& evaluator);
// The same, but a gap is an error unless `most` were found.
std::vector<Move> first_winning_moves(const Position& position, Player player, Convention convention,
                                      std::size_t most, Evaluator& evaluator);

}  // namespace grundy
