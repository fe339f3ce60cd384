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
// The Grundy value of an impartial position.
Nimber nimber_of(const Position& position, Evaluator& evaluator);

// Misère play of a partizan position is an `unsupported` error, here and below.
Outcome outcome_of(const Position& position, Convention convention, Evaluator& evaluator);
Order compare(const Position& a, const Position& b, Evaluator& evaluator);

constexpr bool wins_moving_first(Outcome outcome, Player player) {
  return outcome == Outcome::next || outcome == (player == Player::left ? Outcome::left : Outcome::right);
}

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
