// Nimbers, the values of impartial games: their sum and product, and the mex that defines them.
#pragma once

#include <cstdint>
#include <span>

namespace grundy {

using Heap = std::uint64_t;
inline constexpr Heap largest_heap = 1'000'000'000'000'000'000;

// The nimber *n. The standard comparisons order it by n.
enum class Nimber : std::uint64_t {};

constexpr std::uint64_t index_of(Nimber nimber) { return static_cast<std::uint64_t>(nimber); }

constexpr Nimber nim_sum(Nimber a, Nimber b) { return Nimber{index_of(a) ^ index_of(b)}; }

Nimber nim_sum(std::span<const Nimber> nimbers);

// The product that makes the nimbers a field.
Nimber nim_product(Nimber a, Nimber b);

// The least nimber that is not among these.
Nimber mex(std::span<const Nimber> nimbers);

}  // namespace grundy
