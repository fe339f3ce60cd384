#include "core/nimber.hpp"

#include <cstddef>
#include <vector>

namespace grundy {
namespace {

// With F the Fermat power 2^half, (a1 F + a0)(b1 F + b0) is expanded by F F = F + F/2. The depth is at
// most 6.
std::uint64_t product(std::uint64_t a, std::uint64_t b, unsigned half) {
  if (a < 2 || b < 2) return a * b;
  const std::uint64_t low_bits = (std::uint64_t{1} << half) - 1;
  const std::uint64_t lows = product(a & low_bits, b & low_bits, half / 2);
  const std::uint64_t highs = product(a >> half, b >> half, half / 2);
  const std::uint64_t both = product((a ^ a >> half) & low_bits, (b ^ b >> half) & low_bits, half / 2);
  return (both ^ lows) << half ^ lows ^ product(highs, low_bits / 2 + 1, half / 2);
}

}  // namespace

Nimber nim_sum(std::span<const Nimber> nimbers) {
  Nimber total{};
  for (const Nimber nimber : nimbers) total = nim_sum(total, nimber);
  return total;
}

Nimber nim_product(Nimber a, Nimber b) { return Nimber{product(index_of(a), index_of(b), 32)}; }

Nimber mex(std::span<const Nimber> nimbers) {
  // The mex of k nimbers is at most k, so larger ones cannot matter.
  std::vector<char> present(nimbers.size() + 1);
  for (const Nimber nimber : nimbers) {
    if (index_of(nimber) < present.size()) present[static_cast<std::size_t>(index_of(nimber))] = 1;
  }
  std::size_t least = 0;
  while (present[least] != 0) ++least;
  return Nimber{least};
}

}  // namespace grundy
