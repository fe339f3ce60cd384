// What a search in bits has proved. It has a fixed largest size, and then forgets what was cheapest to find.
// An entry holds its whole key, so no collision can give a wrong winner.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "positions/bit_game.hpp"

namespace grundy {

class WinnerTable {
 public:
  // A position: its bits, a number for all else about it, and the mover's spare moves.
  struct Key {
    Bits bits;
    std::uint32_t setting = 0;  // Below 2^24.
    int spare = 0;              // Within 16 bits.
  };

  [[nodiscard]] std::optional<bool> mover_wins(const Key& key) const {
    const Entry* pair = &entries_[place_of(key.bits, key.setting)];
    for (const Entry* entry : {pair, pair + 1}) {
      if (!entry->is(key.bits, key.setting)) continue;
      if (key.spare >= entry->wins_from) return true;
      if (key.spare <= entry->loses_to) return false;
    }
    return std::nullopt;
  }

  // False only if it holds nothing on the key. It has no branch, so the waits of several calls for memory
  // overlap.
  [[nodiscard]] bool may_know(const Key& key) const {
    const Entry* pair = &entries_[place_of(key.bits, key.setting)];
    return std::min(pair[0].bits.low ^ key.bits.low, pair[1].bits.low ^ key.bits.low) == 0;
  }

  // A spare move never hurts, so a result holds for all counts on one side of this one.
  void store(const Key& key, bool wins, std::uint64_t cost) {
    if (++stored_ > entries_.size() / 2 && entries_.size() < most_entries) grow();
    Entry& entry = entry_for(key.bits, key.setting, static_cast<std::uint32_t>(std::bit_width(cost)));
    (wins ? entry.wins_from : entry.loses_to) = static_cast<std::int16_t>(key.spare);
  }

 private:
  static constexpr std::size_t most_entries = std::size_t{1} << 22U;

  // An empty one says nothing about any count.
  struct Entry {
    [[nodiscard]] bool is(Bits other, std::uint32_t other_setting) const {
      return bits.low == other.low && bits.high == other.high && setting == other_setting;
    }

    Bits bits;
    std::uint32_t setting : 24 = 0;
    std::uint32_t effort : 8 = 0;
    std::int16_t wins_from = INT16_MAX;
    std::int16_t loses_to = INT16_MIN;
  };

  [[nodiscard]] std::size_t place_of(Bits bits, std::uint32_t setting) const {
    std::uint64_t hash = (bits.low ^ bits.low >> 31U) * 0x9E37'79B9'7F4A'7C15U + bits.high + setting;
    hash = (hash ^ hash >> 32U) * 0xBF58'476D'1CE4'E5B9U;
    return static_cast<std::size_t>(hash >> 32U) & (entries_.size() - 2);
  }

  // A new entry always gets in, in place of the cheaper of its pair.
  Entry& entry_for(Bits bits, std::uint32_t setting, std::uint32_t effort) {
    Entry* pair = &entries_[place_of(bits, setting)];
    const bool second =
        !pair[0].is(bits, setting) && (pair[1].is(bits, setting) || pair[1].effort < pair[0].effort);
    Entry& entry = pair[second ? 1 : 0];
    if (!entry.is(bits, setting)) entry = {bits, setting};
    entry.effort = std::max<std::uint32_t>(entry.effort, effort);
    return entry;
  }

  void grow() {
    for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(entries_.size() * 4))) {
      if (entry.effort != 0) entry_for(entry.bits, entry.setting, entry.effort) = entry;
    }
  }

  std::vector<Entry> entries_ = std::vector<Entry>(1024);
  std::uint64_t stored_ = 0;
};

}  // namespace grundy
