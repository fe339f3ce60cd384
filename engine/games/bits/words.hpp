// The same few operations on sets of 64 cells and of 128.
#pragma once

#include <bit>
#include <cstdint>

namespace grundy::words {

using Narrow = std::uint64_t;
using Wide = __uint128_t;

constexpr Narrow low(Wide cells) { return static_cast<Narrow>(cells); }
constexpr Narrow high(Wide cells) { return static_cast<Narrow>(cells >> 64U); }
constexpr Wide wide(Narrow low, Narrow high) { return Wide{high} << 64U | low; }

constexpr int count(Narrow cells) { return std::popcount(cells); }
constexpr int count(Wide cells) { return count(low(cells)) + count(high(cells)); }

constexpr unsigned first(Narrow cells) { return static_cast<unsigned>(std::countr_zero(cells)); }
constexpr unsigned first(Wide cells) { return low(cells) != 0 ? first(low(cells)) : 64 + first(high(cells)); }

// Shifts by 1 to 63. WebAssembly would call a library to shift a wide word by an amount that varies.
constexpr Narrow later(Narrow cells, unsigned by) { return cells << by; }
constexpr Narrow earlier(Narrow cells, unsigned by) { return cells >> by; }
constexpr Wide later(Wide cells, unsigned by) {
  return wide(low(cells) << by, high(cells) << by | low(cells) >> (64 - by));
}
constexpr Wide earlier(Wide cells, unsigned by) {
  return wide(low(cells) >> by | high(cells) << (64 - by), high(cells) >> by);
}

}  // namespace grundy::words
