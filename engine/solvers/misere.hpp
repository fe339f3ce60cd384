// Misère play of impartial games, where the player who cannot move wins. Nim and subtraction games go by
// Bouton's rule at any size, and all else by exact search. A partizan position is an `unsupported` error.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/message.hpp"
#include "positions/evaluator.hpp"
#include "positions/position.hpp"
#include "solvers/misere_sums.hpp"

namespace grundy {

// A position and its moves, which share one limit. Parts are counted as in `places_of`.
class MiserePosition {
 public:
  MiserePosition(const Position& position, Evaluator& evaluator);

  Outcome outcome();
  // The outcome when one part has become these boards.
  Outcome outcome_after(std::size_t part, const Ruleset& ruleset, const std::vector<Board>& results);
  // For a part that has a `misere_heap`: the one Nim heap that would make the position P in its place.
  // Nothing if that is found to be out of the part's reach.
  std::optional<Heap> winning_size(std::size_t part, const Ruleset& ruleset, const Board& board);

 private:
  [[nodiscard]] Trees trees_without(std::size_t part) const;

  Work& work_;
  MisereSums sums_;
  Trees trees_;
  std::vector<std::size_t> starts_;  // Of each part's trees, and then their end.
};

// Spares the wait for a search that cannot end in time, because one line of play alone is too long.
void refuse_long_games(const Term& term, Evaluator& evaluator);

// How the outcome is decided, in a sentence or two.
Message misere_reason(const Position& position, Outcome outcome, Evaluator& evaluator);

// The outcomes of single heaps from 0: 1 for N and 0 for P. It ends before `count` where the limit is
// reached.
std::vector<std::uint8_t> misere_row(const HeapRule& rule, std::size_t count, Evaluator& evaluator);

}  // namespace grundy
