// Misère play of impartial games, where the player who cannot move wins. Values decide nothing here: Nim goes by
// Bouton's rule at any size, and all else by exact search. A partizan position is an `unsupported` error.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rulesets/evaluator.hpp"
#include "rulesets/position.hpp"

namespace grundy {

// The search of one position tries no more moves than this, in its parts and again in their sum.
inline constexpr std::uint64_t most_misere_moves = 4'000'000;

Outcome misere_outcome(const Position& position, Evaluator& evaluator);
// All the moves from a position share its limit.
Outcome misere_outcome_after(const Position& position, const Move& move, Evaluator& evaluator);
// For a part that has a `nim_heap`: the smaller size that would make the position P. There is at most one.
std::optional<Heap> misere_winning_size(const Position& position, Place place, Evaluator& evaluator);

// How `misere_outcome` decides the position, in a sentence or two.
std::string misere_reason(const Position& position, Outcome outcome);

// The outcomes of single heaps from 0: 1 for N and 0 for P. It ends before `count` where the limit is reached.
// One request may ask for one row.
std::vector<std::uint8_t> misere_row(const HeapRule& rule, std::size_t count, Evaluator& evaluator);

}  // namespace grundy
