#include "homework/answers/described_heaps.hpp"

#include <algorithm>
#include <numeric>

#include "core/error.hpp"
#include "homework/answers/gist.hpp"

namespace grundy {

void check_rule_number(std::uint64_t number) {
  constexpr std::uint64_t largest = 100'000;
  if (number > largest)
    fail_reading(
        fault("number-too-large", "The numbers in a rule can be at most {most, number}.", {largest}));
}

bool HeapGroup::repeats_at(std::int64_t heap) const {
  for (const Progression& each : progressions) {
    if (heap >= each.first && (heap - each.first) % each.step == 0) return true;
  }
  return false;
}

bool HeapGroup::lists(std::int64_t heap) const {
  return std::find(singles.begin(), singles.end(), heap) != singles.end();
}

// "0, 2, 5, 7, 10, …" goes on if its gaps have come round twice. A few heaps may come before the pattern,
// but then it must show three times and be most of the list, or "0, 2, 4, 9, 11, 13, …" would go on
// with 15.
void HeapGroup::continue_singles() {
  for (std::size_t start = 0; 2 * start < singles.size(); ++start) {
    for (std::size_t length = 1; start + (start == 0 ? 2 : 3) * length < singles.size(); ++length) {
      const std::int64_t step = singles[start + length] - singles[start];
      std::size_t end = start + length;
      while (end < singles.size() && singles[end] - singles[end - length] == step) ++end;
      if (step <= 0 || end < singles.size()) continue;
      for (std::size_t i = start; i < start + length; ++i) progressions.push_back({singles[i], step});
      return;
    }
  }
  fail_reading(fault("unclear-dots", "This list does not show how it goes on."));
}

PPositions DescribedHeaps::tabulate() const {
  std::int64_t period = 1;
  std::int64_t settled = from;
  for (const HeapGroup* each : {&kept, &dropped}) {
    for (const Progression& progression : each->progressions) {
      period = std::lcm(period, progression.step);
      settled = std::max(settled, progression.first);
      check_rule_number(std::max(period, settled));
    }
    for (const std::int64_t heap : each->singles) settled = std::max(settled, heap + 1);
  }
  const auto repeats_at = [&](std::int64_t heap) {
    return kept.repeats_at(heap) && !dropped.repeats_at(heap);
  };
  const std::int64_t far = (settled / period + 1) * period;

  PPositions set;
  set.period = period;
  for (std::int64_t residue = 0; residue < period; ++residue) {
    if (repeats_at(far + residue)) set.residues.push_back(residue);
  }
  for (std::int64_t heap = 0; heap < settled; ++heap) {
    const bool member = !dropped.lists(heap) && (kept.lists(heap) || (heap >= from && repeats_at(heap)));
    if (member == repeats_at(far + heap)) continue;
    (member ? set.extra : set.missing).push_back(heap);
    set.preperiod = heap + 1;
  }
  return set;
}

}  // namespace grundy
