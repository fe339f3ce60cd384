// The mirror images of a grid of characters, compared without being made.
#pragma once

#include <cstddef>

namespace grundy {

// One way of reading a grid: from a corner, along rows or along columns.
struct GridReading {
  const char* corner;
  std::ptrdiff_t down;
  std::ptrdiff_t across;
};

inline bool reads_before(const GridReading& a, const GridReading& b, std::ptrdiff_t rows,
                         std::ptrdiff_t columns) {
  for (std::ptrdiff_t row = 0; row < rows; ++row) {
    for (std::ptrdiff_t column = 0; column < columns; ++column) {
      const char first = a.corner[row * a.down + column * a.across];
      const char second = b.corner[row * b.down + column * b.across];
      if (first != second) return first < second;
    }
  }
  return false;
}

}  // namespace grundy
