// The two inner loops over the splits of a heap. All the vector code of the engine is behind this header.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "impartial/value_row.hpp"

namespace grundy {

// One part of a split, with its value at hand.
struct Part {
  std::uint32_t heap = 0;
  std::uint32_t value = 0;
};

// Sets marks[G(a) ⊕ G(total − a)] to 1 for each of these parts a.
void mark_splits(const ValueRow& values, std::size_t total, std::span<const Part> parts, std::uint8_t* marks);
// The same for 1 ≤ a ≤ last.
void mark_splits(const ValueRow& values, std::size_t total, std::size_t last, std::uint8_t* marks);

// The second strip of the paper Grundy scale: the first values, reversed, so that the two parts of many
// splits line up and can be compared at once.
class ReversedStrip {
 public:
  // The least a with 1 ≤ first ≤ a ≤ last and G(a) ⊕ G(total − a) = value, or 0. The value must fit the row.
  std::size_t find_split(const ValueRow& values, std::size_t total, std::size_t first, std::size_t last,
                         std::uint32_t value);
  [[nodiscard]] std::size_t bytes() const { return reversed_.bytes(); }

 private:
  void cover(const ValueRow& values, std::size_t length);

  ValueRow reversed_;
};

}  // namespace grundy
