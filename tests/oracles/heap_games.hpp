// Heap games by brute force. Only a rule's data is shared with the engine, and none of its logic.
#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "impartial/heap_rule.hpp"

namespace grundy::oracle {

using Parts = std::vector<Heap>;

// Whether a game that never splits lets this many be taken.
inline bool may_take(const HeapRule& rule, Heap taken) {
  bool listed = false;
  for (const Run& run : rule.amounts) listed = listed || (run.first <= taken && taken <= run.last);
  Heap divisors = 0;
  Heap power = 1;
  switch (rule.family) {
    case HeapRule::Family::subtraction:
      return listed;
    case HeapRule::Family::squares:
    case HeapRule::Family::primes:
      for (Heap d = 1; d <= taken; ++d) divisors += taken % d == 0 ? 1 : 0;
      return rule.family == HeapRule::Family::primes ? divisors == 2 : divisors % 2 == 1;
    case HeapRule::Family::powers:
      while (power < taken) power *= rule.base;
      return power == taken;
    default:
      return taken > 0 && !listed;
  }
}

inline bool may_leave(const HeapRule& rule, Heap taken, const Parts& parts) {
  const bool pure_split = taken == 0 && parts.size() == 2;
  if (rule.family == HeapRule::Family::code) {
    return taken < rule.digits.size() && (rule.digits[taken] >> parts.size()) % 2 == 1;
  }
  if (rule.family == HeapRule::Family::grundy) return pure_split && parts[0] != parts[1];
  if (rule.family == HeapRule::Family::lasker && pure_split) return true;
  return parts.size() <= 1 && may_take(rule, taken);
}

// Every way to write a total as at most three ascending parts, fewest parts first.
inline std::vector<Parts> partitions(Heap total) {
  if (total == 0) return {{}};
  std::vector<Parts> all = {{total}};
  for (Heap a = 1; a <= total - a; ++a) all.push_back({a, total - a});
  for (Heap a = 1; a < total; ++a) {
    for (Heap b = a; a + b + b <= total; ++b) all.push_back({a, b, total - a - b});
  }
  return all;
}

struct HeapGame {
  HeapGame(const HeapRule& rule, Heap count) {
    std::vector<std::vector<Parts>> ways;
    for (Heap heap = 0; heap < count; ++heap) {
      ways.push_back(partitions(heap));
      moves.emplace_back();
      std::set<std::uint64_t> reached;
      for (Heap taken = 0; taken <= heap; ++taken) {
        for (const Parts& parts : ways[heap - taken]) {
          if (!may_leave(rule, taken, parts)) continue;
          moves.back().push_back(parts);
          reached.insert(value_of(parts));
        }
      }
      std::uint64_t value = 0;
      while (reached.contains(value)) ++value;
      values.push_back(value);
    }
  }

  [[nodiscard]] std::uint64_t value_of(const Parts& parts) const {
    std::uint64_t sum = 0;
    for (const Heap part : parts) sum ^= values[part];
    return sum;
  }

  std::vector<std::vector<Parts>> moves;
  std::vector<std::uint64_t> values;
};

}  // namespace grundy::oracle
