#include "impartial/heap_options.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/error.hpp"

namespace grundy {
namespace {

using Family = HeapRule::Family;

// The least difference between the two heaps of a split.
Heap least_gap(const HeapRule& rule) { return rule.family == Family::grundy ? 1 : 0; }

// The same as `rule.leaves` for an amount that is known to be allowed, without testing a prime twice.
Leaves leaves_after(const HeapRule& rule, Heap taken) {
  return taken == 0 || !rule.digits.empty() ? rule.leaves(taken) : leaves_nothing | leaves_one;
}

// The ways to write `rest` as three positive parts: the integer nearest rest²/12.
std::uint64_t count_triples(Heap rest) { return rest > UINT32_MAX ? UINT64_MAX : (rest * rest + 6) / 12; }

// The amounts in these runs that a heap is large enough for.
Heap count_up_to(const std::vector<Run>& runs, Heap heap) {
  Heap count = 0;
  for (const Run& run : runs) {
    if (run.first <= heap) count += std::min(run.last, heap) - run.first + 1;
  }
  return count;
}

}  // namespace

bool for_each_option(const HeapRule& rule, Heap heap, const std::function<bool(const HeapOption&)>& visit) {
  if (rule.family == Family::own)
    throw std::logic_error("The moves of a game of one's own are its own to list.");
  for (auto next = rule.next_amount(0); next && *next <= heap; next = rule.next_amount(*next + 1)) {
    const Heap taken = *next;
    const Heap rest = heap - taken;
    const Leaves leaves = leaves_after(rule, taken);
    if ((leaves & leaves_nothing) != 0 && rest == 0 && !visit({taken, {}, 0})) return false;
    if ((leaves & leaves_one) != 0 && rest > 0 && !visit({taken, {rest}, 1})) return false;
    for (Heap a = 1; (leaves & leaves_two) != 0 && 2 * a + least_gap(rule) <= rest; ++a) {
      if (!visit({taken, {a, rest - a}, 2})) return false;
    }
    for (Heap a = 1; (leaves & leaves_three) != 0 && 3 * a <= rest; ++a) {
      for (Heap b = a; a + 2 * b <= rest; ++b) {
        if (!visit({taken, {a, b, rest - a - b}, 3})) return false;
      }
    }
  }
  return true;
}

std::vector<HeapOption> options_of(const HeapRule& rule, Heap heap) {
  constexpr std::uint64_t most = 1'000'000;
  if (count_options(rule, heap, most + 1) > most) {
    fail_limit(fault("too-many-moves",
                     "A heap of {heap, number} has too many moves to list: the limit is {most, number}.",
                     {heap, most}));
  }
  std::vector<HeapOption> options;
  for_each_option(rule, heap, [&](const HeapOption& option) {
    options.push_back(option);
    return true;
  });
  return options;
}

std::uint64_t count_options(const HeapRule& rule, Heap heap, std::uint64_t most) {
  switch (rule.family) {
    case Family::subtraction:
      return std::min(most, count_up_to(rule.amounts, heap));
    case Family::nim:
    case Family::all_but:
      return std::min(most, heap - count_up_to(rule.amounts, heap));
    case Family::multiples:
      return std::min(most, heap / rule.base);
    case Family::odd:
      return std::min(most, (heap + 1) / 2);
    case Family::lasker:
      return std::min(most, heap + heap / 2);
    case Family::primes:
      // There are more than n / ln n primes up to any n ≥ 17, and ln n < 42 for every heap.
      if (heap / 42 >= most) return most;
      break;
    default:
      break;
  }
  std::uint64_t room = most;
  for (auto next = rule.next_amount(0); room > 0 && next && *next <= heap;
       next = rule.next_amount(*next + 1)) {
    const Heap rest = heap - *next;
    const Leaves leaves = leaves_after(rule, *next);
    if ((leaves & (rest == 0 ? leaves_nothing : leaves_one)) != 0) --room;
    if ((leaves & leaves_two) != 0 && rest > 0) room -= std::min(room, (rest - least_gap(rule)) / 2);
    if ((leaves & leaves_three) != 0) room -= std::min(room, count_triples(rest));
  }
  return most - room;
}

bool is_option(const HeapRule& rule, Heap heap, std::span<const Heap> parts) {
  Heap taken = heap;
  unsigned count = 0;
  for (const Heap part : parts) {
    if (part > taken || (least_gap(rule) > 0 && 2 * part == heap)) return false;
    taken -= part;
    if (part > 0) ++count;
  }
  return count <= 3 && (rule.leaves(taken) >> count & 1U) != 0;
}

}  // namespace grundy
