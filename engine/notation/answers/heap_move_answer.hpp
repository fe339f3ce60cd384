// Reads a move among heaps: "(9, 6)", "100 -> 94", "remove 6 from the heap of 100", "split 10 into 3 and 7".
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rulesets/position.hpp"

namespace grundy {

// A move that is clear, though the rules may not allow it.
struct TypedMove {
  std::string reading;
  std::optional<Move> move;
  std::string objection;  // Why there is no `move`.
};

TypedMove legal_move(const Position& position, const Move& move);

// The one legal move among the readings of a text, or else the first reading. Two that differ are an error.
TypedMove sole_reading(const Position& position, const std::vector<TypedMove>& readings);

// Whether a move here can be told by the sizes of heaps, as in Nim or Wythoff's game.
bool has_heaps(const Position& position);

TypedMove read_heap_move(std::string_view text, const Position& position, Player player);

}  // namespace grundy
