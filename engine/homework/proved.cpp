#include "homework/proved.hpp"

#include <algorithm>
#include <string>

#include "impartial/period_proofs.hpp"

namespace grundy {
namespace {

// How far a drawn variant is searched. These decide which variants there are, so they never change.
constexpr Heap drawn_splitting_search = 2'000;
constexpr Heap drawn_search = 100'000;

constexpr Heap misere_search = 20'000;
constexpr Heap largest_misere_reach = 200;

[[noreturn]] void fail_unproved(const Message& reason) {
  fail_field(ErrorCode::unsupported, "rule", {"unproved", reason});
}

// "PNNP…" under misère play, for a rule that never splits a heap.
std::string misere_row(const HeapRule& rule, Heap count) {
  std::string row;
  for (Heap heap = 0; heap < count; ++heap) {
    bool moves = false;
    const bool all_next = for_each_option(rule, heap, [&](const HeapOption& option) {
      moves = true;
      // Taking the last counter leaves no heap, where the opponent cannot move and so has won.
      return option.count == 0 || row[option.heaps[0]] == 'N';
    });
    row += moves && all_next ? 'P' : 'N';
  }
  return row;
}

PPositions repeating(const std::string& row, Heap start, Heap period) {
  PPositions set;
  set.period = period;
  const Heap far = (start / period + 1) * period;
  for (Heap residue = 0; residue < period; ++residue) {
    if (row[start + (far + residue - start) % period] == 'P') set.residues.push_back(residue);
  }
  for (Heap heap = 0; heap < start; ++heap) {
    if (row[heap] == row[start + (far + heap - start) % period]) continue;
    (row[heap] == 'P' ? set.extra : set.missing).push_back(heap);
    set.preperiod = heap + 1;
  }
  return set;
}

PPositions misere_p_positions(const HeapRule& rule) {
  using Family = HeapRule::Family;
  const Heap reach = rule.reach();
  const bool finite = rule.family == Family::subtraction || (rule.family == Family::code && !rule.splits());
  if (reach <= largest_misere_reach && (rule.family == Family::nim || rule.family == Family::all_but)) {
    // Heap reach + 1 can move, so the first P-position is no later. Every heap more than `reach` above that
    // can move to it.
    return repeating(misere_row(rule, 2 * reach + 3), 2 * reach + 2, 1);
  }
  // Past `reach`, an outcome depends only on the `reach` before it. So a block of them that recurs is a
  // proof.
  for (Heap count = 8 * reach + 8; finite && reach <= largest_misere_reach && count <= misere_search;
       count *= 2) {
    const std::string row = misere_row(rule, count);
    const std::size_t last = count - reach - 1;
    const std::size_t earlier = row.rfind(row.substr(last), last - 1);
    if (earlier != std::string::npos && earlier > reach) return repeating(row, earlier, last - earlier);
  }
  fail_unproved(say("No rule has been proved here for the misère P-positions of {rule}.",
                    {as_position(to_string(rule))}));
}

}  // namespace

Period proved_period(const HeapRule& rule, const Question& question, Evaluator& evaluator) {
  if (!has_theorem(rule) && (rule.own || rule.family == HeapRule::Family::repeating)) {
    fail_unproved(
        say("No theorem here can prove a period of {rule}, so there is no sure answer to mark against.",
            {as_position(to_string(rule))}));
  }
  NimSequence& sequence = evaluator.sequences.of(rule);
  const bool far_reaching =
      rule.family == HeapRule::Family::squares || rule.family == HeapRule::Family::primes;
  const Period period =
      question.drawn ? sequence.period(rule.splits() || far_reaching ? drawn_splitting_search : drawn_search,
                                       evaluator.work)
                     : sequence.period(evaluator.work);
  if (period.status != PeriodStatus::proved) {
    fail_unproved(
        say("No period of {rule} is proved by its first {count, number} heaps, so there is no sure answer to "
            "mark against.",
            {as_position(to_string(rule)), period.searched}));
  }
  return period;
}

PPositions proved_p_positions(const HeapRule& rule, const Question& question, Evaluator& evaluator) {
  if (question.convention == Convention::misere) return misere_p_positions(rule);
  const Period period = proved_period(rule, question, evaluator);
  return p_positions(evaluator.sequences.of(rule), period);
}

std::optional<Heap> first_difference(const PPositions& a, const PPositions& b, Heap start) {
  // Fine and Wilf: sequences with periods p and q that agree on p + q terms agree for ever.
  const Heap end = std::max({start, a.preperiod, b.preperiod}) + a.period + b.period;
  for (Heap heap = start; heap < end; ++heap) {
    if (a.contains(heap) != b.contains(heap)) return heap;
  }
  return std::nullopt;
}

}  // namespace grundy
