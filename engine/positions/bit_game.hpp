// A game's rules once more, in 128 bits, with what it can prove about who wins. solvers/bit_search plays it.
#pragma once

#include <cstdint>
#include <vector>

#include "core/outcome.hpp"
#include "positions/board.hpp"

namespace grundy {

// A whole position as the player to move sees it. Mirror images may share one, and nothing else may.
struct Bits {
  std::uint64_t low = 0;
  std::uint64_t high = 0;
  bool operator==(const Bits& other) const = default;
  bool operator<(const Bits& other) const { return high != other.high ? high < other.high : low < other.low; }
};

struct BitOption {
  Bits bits;        // As the other player sees it.
  int gained = 0;   // The value of what was taken off the board, in moves for the mover.
  int promise = 0;  // The highest is tried first. It has no bearing on who wins.
};

// The games beside the board are worth at least and at most so many moves to the mover.
struct Spare {
  int least;
  int most;
  bool is_starred;  // They are exactly * plus the integer between those.
};

// It serves every board with the same rows and columns. No player has 2,000 moves on one.
class BitGame {
 public:
  BitGame() = default;
  BitGame(const BitGame&) = delete;
  BitGame& operator=(const BitGame&) = delete;
  virtual ~BitGame() = default;

  [[nodiscard]] virtual Bits bits_of(const Board& board, Player mover) const = 0;
  // The same position as the other player sees it.
  [[nodiscard]] virtual Bits turned(Bits bits, Player mover) const = 0;
  // Whether equal bits are the same game for Left to move as for Right.
  [[nodiscard]] virtual bool sides_are_alike() const = 0;
  // True if some move is proved to win. Otherwise it appends every move that is not proved to lose.
  virtual bool wins_or_lists(Bits bits, Player mover, Spare spare, std::vector<BitOption>& out) const = 0;
};

}  // namespace grundy
