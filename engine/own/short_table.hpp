// A hash table that keeps short positions in its own slots, so that a look-up reads one place in memory.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "language/mover.hpp"

namespace grundy {

// For boards of up to 24 squares.
class ShortTable {
 public:
  using State = language::State;

  [[nodiscard]] static bool takes(State board) { return board.size() <= 2 + words; }

  // The value that was set, or else UINT32_MAX.
  [[nodiscard]] std::uint32_t get(State board) const { return slots_[place_of(key_of(board))].value; }

  void set(State board, std::uint32_t value) {
    Slot key = key_of(board);
    Slot& slot = slots_[place_of(key)];
    used_ += slot.shape == 0 ? 1 : 0;
    key.value = value;
    slot = key;
    if (2 * used_ <= slots_.size()) return;
    for (const Slot& old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (old.shape != 0) slots_[place_of(old)] = old;
    }
  }

  [[nodiscard]] std::size_t bytes() const { return slots_.size() * sizeof(Slot); }

 private:
  static constexpr std::size_t words = 3;

  struct Slot {
    std::array<std::uint64_t, words> squares{};
    std::uint32_t shape = 0;  // 0 while it is free.
    std::uint32_t value = UINT32_MAX;
  };

  static Slot key_of(State board) {
    const auto word = [&](std::size_t at) {
      return at < board.size() ? static_cast<std::uint64_t>(board[at]) : 0;
    };
    return {{word(2), word(3), word(4)}, static_cast<std::uint32_t>(1 + 256 * board[0] + board[1])};
  }

  [[nodiscard]] std::size_t place_of(const Slot& key) const {
    std::uint64_t hash = key.shape;
    for (const std::uint64_t word : key.squares) {
      hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
      hash ^= hash >> 32U;
    }
    for (auto at = static_cast<std::size_t>(hash);; ++at) {
      const Slot& slot = slots_[at &= slots_.size() - 1];
      if (slot.shape == 0 || (slot.squares[0] == key.squares[0] && slot.squares[1] == key.squares[1] &&
                              slot.squares[2] == key.squares[2] && slot.shape == key.shape)) {
        return at;
      }
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(16);
  std::size_t used_ = 0;
};

}  // namespace grundy
