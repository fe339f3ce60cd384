// Turns what a student says about the sizes of heaps into a move, or into the reason why it is none.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/message.hpp"
#include "homework/answers/reading.hpp"
#include "positions/position.hpp"

namespace grundy {

// A move that is clear, though the rules may not allow it.
struct TypedMove {
  Reading reading;
  std::optional<Move> move;
  Message objection;  // Why there is no `move`.
};

[[noreturn]] void fail_move();
TypedMove legal_move(const Position& position, const Move& move);

// The one legal move among the readings of a text, or else the first reading. Two that differ are an error.
TypedMove sole_reading(const Position& position, const std::vector<TypedMove>& readings);

// Whether a move here can be told by the sizes of heaps, as in Nim or Wythoff's game.
bool has_heaps(const Position& position);

using Heaps = std::vector<Heap>;

Heaps heap_sizes(const Position& position);

// A heap under a heap rule, or one on a board that is made of heaps.
struct Pile {
  Place place;
  std::size_t index;  // Among the numbers of its board.
  Heap size;
};

class PileMoves {
 public:
  // The position must outlive it.
  PileMoves(const Position& position, Player player, Work& work);

  [[nodiscard]] TypedMove take(const Pile& pile, Heap taken) const;
  [[nodiscard]] TypedMove change(const Pile& pile, Heaps left) const;
  [[nodiscard]] TypedMove to_heaps(const Heaps& heaps) const;

 protected:
  const Position& position_;
  Player player_;
  Work& work_;
  std::vector<Pile> piles_;
  Heaps sizes_;

 private:
  [[nodiscard]] TypedMove by_touch(Place place, const Heaps& touch, const Reading& reading) const;
  [[nodiscard]] TypedMove on_board(Place place, const Heaps& numbers, const Reading& reading) const;
  [[nodiscard]] std::vector<TypedMove> in_place(const Heaps& heaps) const;
  [[nodiscard]] std::optional<Move> in_any_order(const Heaps& heaps) const;
};

}  // namespace grundy
