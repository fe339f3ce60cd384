// A set of heaps as a student describes it: progressions and single heaps, and the exceptions to them.
#pragma once

#include <cstdint>
#include <vector>

#include "impartial/p_positions.hpp"

namespace grundy {

// The heaps from `first` on that leave its remainder.
struct Progression {
  std::int64_t first;
  std::int64_t step;
};

struct HeapGroup {
  [[nodiscard]] bool repeats_at(std::int64_t heap) const;
  [[nodiscard]] bool lists(std::int64_t heap) const;
  // Carries the single heaps on as dots after them would. It fails if they do not show how.
  void continue_singles();

  std::vector<Progression> progressions;
  std::vector<std::int64_t> singles;
};

struct DescribedHeaps {
  [[nodiscard]] PPositions tabulate() const;

  HeapGroup kept;
  HeapGroup dropped;
  std::int64_t from = 0;  // No progression holds a smaller heap.
};

// Fails if a set with this number in it would be too large to tabulate.
void check_rule_number(std::uint64_t number);

}  // namespace grundy
