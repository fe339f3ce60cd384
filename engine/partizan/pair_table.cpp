#include "partizan/pair_table.hpp"

#include <utility>

namespace grundy {

std::size_t PairTable::place_of(std::uint32_t a, std::uint32_t b) const {
  const std::size_t mask = slots_.size() - 1;
  std::uint64_t hash = (std::uint64_t{a} << 32U | b) * 0x9E37'79B9'7F4A'7C15;
  hash = (hash ^ hash >> 32U) * 0xBF58'476D'1CE4'E5B9;
  auto place = static_cast<std::size_t>(hash >> 32U) & mask;
  while (slots_[place].value != missing && (slots_[place].a != a || slots_[place].b != b)) {
    place = (place + 1) & mask;
  }
  return place;
}

std::uint32_t PairTable::find(std::uint32_t a, std::uint32_t b) const { return slots_[place_of(a, b)].value; }

void PairTable::set(std::uint32_t a, std::uint32_t b, std::uint32_t value) {
  if (used_ >= slots_.size() / 4 * 3) {
    const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slots_.size() * 2));
    for (const Slot& slot : old) {
      if (slot.value != missing) slots_[place_of(slot.a, slot.b)] = slot;
    }
  }
  Slot& slot = slots_[place_of(a, b)];
  if (slot.value == missing) ++used_;
  slot = {a, b, value};
}

}  // namespace grundy
