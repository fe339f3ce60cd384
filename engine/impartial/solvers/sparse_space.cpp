#include "impartial/solvers/sparse_space.hpp"

#include <algorithm>

namespace grundy {
namespace {

// Turns counts of keys into, for every mask at once, the rare heaps less the common ones.
void walsh_hadamard_transform(std::vector<std::int32_t>& counts) {
  for (std::size_t bit = 1; bit < counts.size(); bit *= 2) {
    for (std::size_t key = 0; key < counts.size(); ++key) {
      if ((key & bit) != 0) continue;
      const std::int32_t with_bit = counts[key | bit];
      counts[key | bit] = counts[key] - with_bit;
      counts[key] += with_bit;
    }
  }
}

}  // namespace

SparseSpace::SparseSpace(std::span<const std::uint32_t> split_amounts) {
  for (const std::uint32_t taken : split_amounts) {
    parity_ = split_amounts.front() % 2;
    if (taken % 2 != parity_) parity_counts_ = 0;
  }
}

bool SparseSpace::choose_mask(const ValueRow& values, std::size_t most_rare) {
  census_.resize(2 * values.bound());
  for (; counted_ < values.size(); ++counted_) ++census_[key(counted_, values[counted_])];
  std::vector<std::int32_t> excess = census_;
  walsh_hadamard_transform(excess);
  auto best = static_cast<std::uint32_t>(std::min_element(excess.begin(), excess.end()) - excess.begin());
  if (static_cast<std::size_t>(excess[0] + excess[best]) / 2 > most_rare) best = 0;
  if (best == mask_) return false;

  mask_ = best;
  rare_.clear();
  for (std::size_t heap = 1; heap < values.size(); ++heap) note(heap, values[heap]);
  return true;
}

void SparseSpace::add_rare(std::size_t heap, std::uint32_t value) {
  rare_.push_back({static_cast<std::uint32_t>(heap), value});
}

}  // namespace grundy
