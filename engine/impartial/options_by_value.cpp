#include "impartial/options_by_value.hpp"

#include <algorithm>

#include "impartial/own_rule.hpp"
#include "impartial/solvers/formulas.hpp"

namespace grundy {
namespace {

using Family = HeapRule::Family;

// Gathers the first options of one heap that have a given value.
class Finder {
 public:
  Finder(const NimSequence& sequence, Heap heap, Nimber value, std::uint64_t most)
      : sequence_(sequence), rule_(sequence.rule()), heap_(heap), value_(value), most_(most) {}

  std::vector<HeapOption> find() && {
    const std::optional<Period>& proof = sequence_.proof();
    if (rule_.family == Family::code) {
      find_in_code();
    } else if (proof && proof->kind == PeriodKind::arithmetic) {
      if (rule_.family == Family::lasker) find_lasker_splits();
      find_in_rising(*proof);
      put_in_order();
    } else if (rule_.family != Family::odd || index_of(value_) < 2) {
      for_each_option(rule_, heap_, [&](const HeapOption& option) {
        offer(option);
        return !full();
      });
    }
    return std::move(found_);
  }

 private:
  [[nodiscard]] bool full() const { return found_.size() >= most_; }

  void offer(const HeapOption& option) {
    if (!full() && sequence_.known(option) == value_) found_.push_back(option);
  }

  void put_in_order() {
    const auto earlier = [](const HeapOption& a, const HeapOption& b) {
      return a.taken != b.taken ? a.taken < b.taken : a.heaps[0] < b.heaps[0];
    };
    std::make_heap(found_.begin(), found_.end(), earlier);
    std::sort_heap(found_.begin(), found_.end(), earlier);
    while (found_.size() > most_) found_.pop_back();
  }

  // With a saltus, each residue class passes through a value at most once.
  void find_in_rising(const Period& proof) {
    const std::uint64_t wanted = index_of(value_);
    for (Heap first = 0; first < std::min(heap_, proof.preperiod + proof.period); ++first) {
      const std::uint64_t start = index_of(sequence_.known(first));
      if (start > wanted || (wanted - start) % proof.saltus != 0) continue;
      const Heap periods = (wanted - start) / proof.saltus;
      if (periods > (first < proof.preperiod ? 0 : (heap_ - 1 - first) / proof.period)) continue;
      const Heap rest = first + periods * proof.period;
      if (rule_.leaves(heap_ - rest) != 0) found_.push_back({heap_ - rest, {rest}, rest > 0});
    }
  }

  // In Lasker's Nim the map from heaps to values is its own inverse, and moves a number by at most 1. So the
  // values x and y of the parts have a known nim-sum, and a sum within 2 of the heap. The two sums fix the
  // bits that x and y share, and the bits of the nim-sum may go to either.
  void find_lasker_splits() {
    const std::uint64_t differing = index_of(value_);
    for (std::uint64_t low = 0; low < 4; ++low) {
      // The heap of value 4q + r is 4q + offset(r).
      const auto offset = [&](std::uint64_t r) { return formula_value(rule_, 4 + r) - 4; };
      const std::uint64_t quads = heap_ - offset(low) - offset(low ^ (differing % 4));
      const std::uint64_t free = differing & ~std::uint64_t{3};
      const std::uint64_t shared = (quads - free) / 2;
      if (quads > heap_ + 2 || quads < free || (quads - free) % 8 != 0 || (shared & free) != 0) continue;
      std::uint64_t count = 0;
      std::uint64_t subset = 0;
      do {
        const Heap a = formula_value(rule_, shared | subset | low);
        if (a > heap_ / 2 || count == most_) break;
        if (a > 0) {
          found_.push_back({0, {a, heap_ - a}, 2});
          ++count;
        }
        subset = (subset - free) & free;
      } while (subset != 0);
    }
  }

  void find_in_code() {
    for (Heap taken = 0; taken <= std::min(heap_, rule_.reach()); ++taken) {
      const Heap rest = heap_ - taken;
      const Leaves leaves = rule_.leaves(taken);
      if ((leaves & (rest == 0 ? leaves_nothing : leaves_one)) != 0) offer({taken, {rest}, rest > 0});
      if ((leaves & leaves_two) != 0) find_shares({taken, {1, rest - 1}, 2}, rest);
      if ((leaves & leaves_three) != 0) find_triples(taken, rest);
    }
  }

  // Shares `rest` between the last two parts in every way, from the share that `option` starts with. Once
  // both parts are past the preperiod, the shares that fit repeat with the period.
  void find_shares(HeapOption option, Heap rest) {
    Heap& smaller = option.heaps[option.count - 2];
    Heap& larger = option.heaps[option.count - 1];
    const auto scan_to = [&](Heap end) {
      for (; smaller < end && 2 * smaller <= rest && !full(); ++smaller) {
        larger = rest - smaller;
        offer(option);
      }
    };
    const std::optional<Period>& proof = sequence_.proof();
    scan_to(proof ? proof->preperiod : rest);
    if (!proof) return;
    std::size_t model = found_.size();
    scan_to(smaller + proof->period);
    for (; model < found_.size() && !full(); ++model) {
      option = found_[model];
      smaller += proof->period;
      if (2 * smaller > rest) return;
      larger = rest - smaller;
      found_.push_back(option);
    }
  }

  // If (a + p, b, c) fits and a is past the preperiod, so does (a, b, c + p). So a whole period of least
  // parts with nothing that fits is the end.
  void find_triples(Heap taken, Heap rest) {
    const std::optional<Period>& proof = sequence_.proof();
    Heap last_hope = proof ? proof->preperiod + proof->period : rest;
    for (Heap a = 1; a <= last_hope && 3 * a <= rest && !full(); ++a) {
      const std::size_t before = found_.size();
      find_shares({taken, {a, a, 0}, 3}, rest - a);
      if (proof && found_.size() > before) last_hope = std::max(last_hope, a + proof->period);
    }
  }

  const NimSequence& sequence_;
  const HeapRule& rule_;
  Heap heap_;
  Nimber value_;
  std::uint64_t most_;
  std::vector<HeapOption> found_;
};

}  // namespace

std::vector<HeapOption> first_options_with_value(NimSequence& sequence, Heap heap, Nimber value,
                                                 std::uint64_t most, Work& work) {
  // No option has the heap's own value.
  if (sequence.value(heap, work) == value) return {};
  return Finder(sequence, heap, value, most).find();
}

std::vector<Run> values_of_options(NimSequence& sequence, Heap heap, Work& work) {
  sequence.reach(heap, work);
  // Guy and Smith's induction shows that, past the window, heaps a period apart reach the same values.
  const std::optional<Period>& proof = sequence.proof();
  if (proof && proof->theorem == Theorem::guy_smith && heap > proof->window_end) {
    heap = proof->window_end + (heap - proof->window_end) % proof->period;
  }
  std::vector<std::uint8_t> reached;
  const auto reach = [&](Nimber nimber) {
    const std::size_t value = index_of(nimber);
    if (value >= reached.size()) reached.resize(value + 1);
    reached[value] = 1;
    return true;
  };
  if (sequence.rule().family == Family::own) {
    for (const OwnOption& option : sequence.rule().own->options(heap, &sequence, work))
      reach(nim_sum(option.values));
  } else {
    for_each_option(sequence.rule(), heap,
                    [&](const HeapOption& option) { return reach(sequence.known(option)); });
  }
  std::vector<Run> runs;
  for (std::size_t value = 0; value < reached.size(); ++value) {
    if (reached[value] == 0) continue;
    if (value == 0 || reached[value - 1] == 0) runs.push_back({value, value});
    runs.back().last = value;
  }
  return runs;
}

}  // namespace grundy
