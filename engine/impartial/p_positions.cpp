#include "impartial/p_positions.hpp"

#include <algorithm>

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

Messages first_few(const std::vector<Heap>& heaps) {
  constexpr std::size_t longest_list = 16;
  const std::size_t shown = heaps.size() > longest_list ? longest_list - 4 : heaps.size();
  Messages items;
  for (std::size_t i = 0; i < shown; ++i) items.push_back(as_number(heaps[i]));
  if (shown < heaps.size()) {
    items.push_back(say("{count, plural, one {# other} other {# others}}", {heaps.size() - shown}));
  }
  return items;
}

Message classes(const Message& residues, Heap period) {
  return say("{residues} mod {period}", {residues, period});
}

Message classes_in_words(const PPositions& positions) {
  if (positions.period == 1) return say("every heap");
  if (positions.period == 2)
    return positions.residues.front() == 0 ? say("the even heaps") : say("the odd heaps");
  return classes(any_of(first_few(positions.residues)), positions.period);
}

// `usual` describes the residues, if there are any.
Message with_exceptions(const PPositions& positions, const Message& usual,
                        Message (*list)(const std::vector<Heap>&)) {
  const Message missing = list(positions.missing);
  const Message extra = list(positions.extra);
  if (positions.residues.empty()) return say("only {heaps}", {extra});
  if (positions.missing.empty()) {
    return positions.extra.empty() ? usual : say("{usual}, and also {extra}", {usual, extra});
  }
  if (positions.extra.empty()) return say("{usual}, except {missing}", {usual, missing});
  return say("{usual}, except {missing}, and also {extra}", {usual, missing, extra});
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

Message p_positions_in_words(const PPositions& positions) {
  return with_exceptions(positions, positions.residues.empty() ? Message() : classes_in_words(positions),
                         [](const std::vector<Heap>& heaps) { return all_of(first_few(heaps)); });
}

Message p_positions_in_full(const PPositions& positions) {
  const auto list = [](const std::vector<Heap>& heaps) { return series(each(heaps, as_number)); };
  return with_exceptions(positions, classes(list(positions.residues), positions.period), list);
}

}  // namespace grundy
