#include "impartial/p_positions.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace grundy {
namespace {

bool holds(const std::vector<Heap>& sorted, Heap heap) {
  return std::binary_search(sorted.begin(), sorted.end(), heap);
}

// The least period of a cycle. It divides the length, so prime factors are taken out one at a time.
std::size_t least_period(const std::vector<std::uint8_t>& cycle) {
  std::size_t period = cycle.size();
  std::size_t unfactored = period;
  for (std::size_t factor = 2; unfactored > 1; ++factor) {
    if (factor * factor > unfactored) factor = unfactored;
    for (; unfactored % factor == 0; unfactored /= factor) {
      const auto shift = static_cast<std::ptrdiff_t>(period / factor);
      if (std::equal(cycle.begin() + shift, cycle.end(), cycle.begin())) period /= factor;
    }
  }
  return period;
}

std::string listed(const std::vector<Heap>& heaps, std::string_view conjunction) {
  constexpr std::size_t longest_list = 16;
  const std::size_t shown = heaps.size() > longest_list ? longest_list - 4 : heaps.size();
  std::vector<std::string> items;
  for (std::size_t i = 0; i < shown; ++i) items.push_back(cat({heaps[i]}));
  if (shown < heaps.size()) items.push_back(cat({with_commas(heaps.size() - shown), " others"}));
  return in_words(items, conjunction);
}

std::string classes_in_words(const PPositions& positions) {
  if (positions.period == 1) return "every heap";
  if (positions.period == 2) return positions.residues.front() == 0 ? "the even heaps" : "the odd heaps";
  return cat({listed(positions.residues, "or"), " mod ", positions.period});
}

}  // namespace

bool PPositions::contains(Heap heap) const {
  return holds(extra, heap) || (holds(residues, heap % period) && !holds(missing, heap));
}

PPositions p_positions(const NimSequence& sequence, const Period& period) {
  const auto is_p = [&](Heap heap) { return sequence.known(heap) == Nimber{0}; };
  // A class that rises may start at 0, so the outcomes are sure to have settled only one period later.
  const Heap settled = period.preperiod + (period.saltus > 0 ? period.period : 0);
  std::vector<std::uint8_t> cycle(period.period);
  for (Heap heap = settled; heap < settled + period.period; ++heap) cycle[heap % period.period] = is_p(heap);

  PPositions positions;
  positions.period = least_period(cycle);
  for (Heap residue = 0; residue < positions.period; ++residue) {
    if (cycle[residue] != 0) positions.residues.push_back(residue);
  }
  for (Heap heap = 0; heap < settled; ++heap) {
    if (is_p(heap) == (cycle[heap % positions.period] != 0)) continue;
    (is_p(heap) ? positions.extra : positions.missing).push_back(heap);
    positions.preperiod = heap + 1;
  }
  return positions;
}

std::string p_positions_in_words(const PPositions& positions) {
  if (positions.residues.empty()) return cat({"only ", listed(positions.extra, "and")});
  std::string words = classes_in_words(positions);
  if (!positions.missing.empty()) words += cat({", except ", listed(positions.missing, "and")});
  if (!positions.extra.empty()) words += cat({", and also ", listed(positions.extra, "and")});
  return words;
}

}  // namespace grundy
