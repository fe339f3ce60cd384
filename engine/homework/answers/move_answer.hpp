// Reads an answer that is one move, several, or "none", in any game.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "homework/answers/pile_moves.hpp"
#include "positions/evaluator.hpp"

namespace grundy {

inline constexpr std::size_t most_typed_moves = 100;

// A move is the new position, "old -> new" for one part of it, or words. "None" gives no moves.
std::vector<TypedMove> read_moves_answer(std::string_view answer, const Position& position, Player player,
                                         Evaluator& evaluator);

}  // namespace grundy
