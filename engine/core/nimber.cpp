#include "core/nimber.hpp"

#include <cstddef>
#include <vector>

namespace grundy {

Nimber nim_sum(std::span<const Nimber> nimbers) {
  Nimber total{};
  for (const Nimber nimber : nimbers) total = nim_sum(total, nimber);
  return total;
}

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
