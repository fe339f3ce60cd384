// What a store has learnt of the order of its games.
//
// Each game has a small table of its own, for the older games that it has met. A new game is compared with
// many others in a row, and those comparisons then lie together in memory.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace grundy {

// Games go by their ids, which are below 2^28. The two of a pair differ.
class OrderTable {
 public:
  // Ids count from 0, and each is added before it is used.
  void add_game() { rows_.emplace_back(); }

  [[nodiscard]] std::optional<bool> at_most(std::uint32_t a, std::uint32_t b) const {
    const std::vector<Slot>& slots = rows_[std::max(a, b)].slots;
    if (slots.empty()) return std::nullopt;
    const Slot facts = slots[place_of(std::min(a, b), slots)] >> shift_for(a, b);
    return (facts & known) != 0 ? std::optional((facts & holds) != 0) : std::nullopt;
  }

  void set(std::uint32_t a, std::uint32_t b, bool a_is_at_most_b) {
    Row& row = rows_[std::max(a, b)];
    if (row.used >= row.slots.size() / 4 * 3) grow(row.slots);
    Slot& slot = row.slots[place_of(std::min(a, b), row.slots)];
    if (slot == 0) ++row.used;
    slot |= std::min(a, b) << fact_bits | (a_is_at_most_b ? known | holds : known) << shift_for(a, b);
  }

  // For a game that will not be compared again.
  void forget(std::uint32_t game) { slot_count_ -= std::exchange(rows_[game], {}).slots.size(); }

  [[nodiscard]] std::size_t bytes() const {
    return rows_.capacity() * sizeof(Row) + slot_count_ * sizeof(Slot);
  }

 private:
  // The older game's id, and below it two bits for each direction. A free slot is 0.
  using Slot = std::uint32_t;
  static constexpr Slot known = 1;
  static constexpr Slot holds = 2;
  static constexpr unsigned fact_bits = 4;

  struct Row {
    std::vector<Slot> slots;
    std::size_t used = 0;
  };

  static unsigned shift_for(std::uint32_t a, std::uint32_t b) { return a < b ? 0 : 2; }

  static std::size_t place_of(std::uint32_t older, const std::vector<Slot>& slots) {
    const std::size_t mask = slots.size() - 1;
    std::size_t place = static_cast<std::size_t>(older * 0x9E37'79B9'7F4A'7C15U >> 32U) & mask;
    while (slots[place] >> fact_bits != older && slots[place] != 0) place = (place + 1) & mask;
    return place;
  }

  void grow(std::vector<Slot>& slots) {
    std::vector<Slot> larger(std::max<std::size_t>(16, 2 * slots.size()));
    for (const Slot slot : slots) {
      if (slot != 0) larger[place_of(slot >> fact_bits, larger)] = slot;
    }
    slot_count_ += larger.size() - slots.size();
    slots.swap(larger);
  }

  std::vector<Row> rows_;
  std::size_t slot_count_ = 0;
};

}  // namespace grundy
