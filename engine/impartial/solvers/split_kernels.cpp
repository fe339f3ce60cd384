#include "impartial/solvers/split_kernels.hpp"

#include <algorithm>
#include <cstring>

namespace grundy {
namespace {

// The compiler's own vectors become WebAssembly SIMD, and SSE or NEON in the native tests.
using Words [[gnu::vector_size(16)]] = std::uint64_t;

template <class Cell>
struct Lanes {
  using Vector [[gnu::vector_size(16)]] = Cell;
  static constexpr std::size_t count = 16 / sizeof(Cell);

  static Vector load(const Cell* cells) {
    Vector vector;
    std::memcpy(&vector, cells, sizeof vector);
    return vector;
  }
};

constexpr std::size_t vectors_per_round = 4;

// The last i < count with low[i] ⊕ high[i] = value, plus 1; or 0.
template <class Cell>
std::size_t last_match(const Cell* low, const Cell* high, std::size_t count, Cell value) {
  using L = Lanes<Cell>;
  constexpr std::size_t round = vectors_per_round * L::count;
  const typename L::Vector wanted = typename L::Vector{} + value;
  const auto matches = [&](std::size_t at) {
    return reinterpret_cast<Words>((L::load(low + at) ^ L::load(high + at)) == wanted);
  };
  for (; count >= round; count -= round) {
    Words any{};
    for (std::size_t i = 1; i <= vectors_per_round; ++i) any |= matches(count - i * L::count);
    if ((any[0] | any[1]) != 0) break;
  }
  for (; count >= L::count; count -= L::count) {
    const Words found = matches(count - L::count);
    if ((found[0] | found[1]) == 0) continue;
    const int top_bit = found[1] != 0 ? 127 - __builtin_clzll(found[1]) : 63 - __builtin_clzll(found[0]);
    return count - L::count + static_cast<std::size_t>(top_bit) / (8 * sizeof(Cell)) + 1;
  }
  while (count > 0 && (low[count - 1] ^ high[count - 1]) != value) --count;
  return count;
}

}  // namespace

// NOLINTBEGIN(readability-non-const-parameter): the check misses writes inside a generic lambda.
void mark_splits(const ValueRow& values, std::size_t total, std::span<const Part> parts,
                 std::uint8_t* marks) {
  values.visit([=](const auto* cells) {
    const auto* whole = cells + total;
    const Part* end = parts.data() + parts.size();
#pragma GCC unroll 4
    for (const Part* part = parts.data(); part != end; ++part) marks[part->value ^ *(whole - part->heap)] = 1;
  });
}

void mark_splits(const ValueRow& values, std::size_t total, std::size_t last, std::uint8_t* marks) {
  values.visit([=](const auto* cells) {
#pragma GCC unroll 4
    for (std::size_t a = 1; a <= last; ++a) marks[cells[a] ^ cells[total - a]] = 1;
  });
}
// NOLINTEND(readability-non-const-parameter)

std::size_t ReversedStrip::find_split(const ValueRow& values, std::size_t total, std::size_t first,
                                      std::size_t last, std::uint32_t value) {
  if (reversed_.width() != values.width()) cover(values, reversed_.size());
  // The strip grows only when a search runs off its end, and most searches end early.
  while (first <= last) {
    if (reversed_.size() <= first) cover(values, std::min(values.size(), 2 * first + 1024));
    const std::size_t end = std::min(last, reversed_.size() - 1);
    std::size_t match = 0;
    values.visit([&]<class Cell>(const Cell* cells) {
      const Cell* low = reversed_.cells<Cell>() + (reversed_.size() - 1 - end);
      match = last_match(low, cells + (total - end), end - first + 1, static_cast<Cell>(value));
    });
    if (match > 0) return end + 1 - match;
    first = end + 1;
  }
  return 0;
}

void ReversedStrip::cover(const ValueRow& values, std::size_t length) {
  reversed_ = ValueRow(values.width());
  while (length > 0) reversed_.push_back(values[--length]);
}

}  // namespace grundy
