// How the computer chooses its move. Each function gives nothing if the player cannot move.
#pragma once

#include <optional>

#include "core/random.hpp"
#include "positions/evaluator.hpp"
#include "positions/position.hpp"

namespace grundy {

// Enough for the winner of Domineering 8x8.
inline constexpr std::uint64_t most_moves_in_play = 2'000'000;

// A winning move if there is one, and else a stubborn one. It gives up sooner than the evaluator would, with
// a `limit` error, because someone is waiting to play.
std::optional<Move> best_move(const Position& position, Player player, Convention convention, Random& random,
                              Evaluator evaluator);

// For a position too large to solve: a move that keeps the player's own moves and takes away the other's.
std::optional<Move> plausible_move(const Position& position, Player player, Random& random, Work& work);

std::optional<Move> random_move(const Position& position, Player player, Random& random, Work& work);

}  // namespace grundy
