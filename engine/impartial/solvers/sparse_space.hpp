// Sorts values into rare and common, so that two common parts always nim-add to a rare value.
//
// A value is common if it has an odd number of bits under a mask. If all splits take amounts of one parity,
// the heap's own parity can count as one more bit. Any mask gives right answers; a good one leaves few rare
// heaps. The method is Gangolli and Plambeck's.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "impartial/solvers/split_kernels.hpp"
#include "impartial/value_row.hpp"

namespace grundy {

class SparseSpace {
 public:
  // `split_amounts` are what a move that leaves two heaps may take.
  explicit SparseSpace(std::span<const std::uint32_t> split_amounts);

  // Without a mask no value is common, and no heaps are listed as rare.
  [[nodiscard]] bool has_mask() const { return mask_ != 0; }
  [[nodiscard]] bool is_common(std::size_t heap, std::uint32_t value) const {
    return __builtin_parity(key(heap, value) & mask_) != 0;
  }
  // The rare heaps from 1 on, in ascending order.
  [[nodiscard]] std::span<const Part> rare() const { return rare_; }

  // To be told of each new value.
  void note(std::size_t heap, std::uint32_t value) {
    if (has_mask() && !is_common(heap, value)) add_rare(heap, value);
  }

  // Takes the best mask for these values, or none if even that leaves more than `most_rare` rare heaps.
  // Says whether the mask changed.
  bool choose_mask(const ValueRow& values, std::size_t most_rare);

 private:
  [[nodiscard]] std::uint32_t key(std::size_t heap, std::uint32_t value) const {
    return 2 * value + static_cast<std::uint32_t>((heap + parity_) & parity_counts_);
  }
  void add_rare(std::size_t heap, std::uint32_t value);

  std::uint32_t parity_ = 0;         // Of the amounts that splits take.
  std::uint32_t parity_counts_ = 1;  // 0 if they are of both parities.
  std::uint32_t mask_ = 0;           // Over keys.
  std::vector<Part> rare_;
  std::vector<std::int32_t> census_;  // How many of the first `counted_` heaps have each key.
  std::size_t counted_ = 1;
};

}  // namespace grundy
