#include "impartial/rule_words.hpp"

#include <array>
#include <vector>

#include "core/text.hpp"

namespace grundy {
namespace {

using Family = HeapRule::Family;

std::string amounts_in_words(const std::vector<Run>& runs) {
  return in_words(spell_runs(runs, " to "), "or");
}

std::string counters(const std::vector<Run>& runs) {
  return cat({amounts_in_words(runs), runs.back().last == 1 ? " counter" : " counters"});
}

// The things that a digit allows, from a word for each of its bits.
std::string allowed(Leaves leaves, const std::array<const char*, 4>& words) {
  std::vector<std::string> items;
  for (unsigned parts = 0; parts < words.size(); ++parts) {
    if ((leaves >> parts & 1U) != 0) items.emplace_back(words[parts]);
  }
  return in_words(items, "or");
}

// The moves of one digit, to follow "Take" or "take".
std::string taking(const std::vector<Run>& amounts, Leaves leaves) {
  if (leaves == leaves_nothing) return cat({"a whole heap of ", counters(amounts)});
  const std::string start = cat({counters(amounts), " from one heap"});
  if (leaves == (leaves_nothing | leaves_one)) return cat({start});
  if (leaves == leaves_one) return cat({start, ", but never the whole heap"});
  return cat({start, ", leaving ", allowed(leaves, {"nothing", "one heap", "two heaps", "three heaps"})});
}

std::string code_in_words(const std::vector<Leaves>& digits) {
  std::vector<std::string> sentences;
  unsigned described = 1;  // A bit for each digit, and 0 needs no sentence.
  for (Heap first = 1; first < digits.size(); ++first) {
    if ((described >> digits[first] & 1U) != 0) continue;
    described |= 1U << digits[first];
    std::vector<Run> amounts;
    for (Heap taken = first; taken < digits.size(); ++taken) {
      if (digits[taken] == digits[first]) amounts.push_back({taken, taken});
    }
    sentences.push_back(
        cat({sentences.empty() ? "Take " : "Or take ", taking(merged(amounts), digits[first]), "."}));
  }
  if (digits[0] != 0) {
    sentences.push_back(cat({sentences.empty() ? "Split" : "Or split", " one heap into ",
                             allowed(digits[0], {"", "", "two", "three"}), ", taking nothing."}));
  }
  return sentences.empty() ? "No move is allowed." : join(sentences, " ");
}

}  // namespace

std::string rule_in_words(const HeapRule& rule) {
  switch (rule.family) {
    case Family::nim:
      return "Take any number of counters from one heap.";
    case Family::subtraction:
      return cat({"Take ", taking(rule.amounts, leaves_nothing | leaves_one), "."});
    case Family::all_but:
      return cat({"Take any number of counters from one heap, except ", amounts_in_words(rule.amounts), "."});
    case Family::squares:
      return "Take a square number of counters (1, 4, 9, 16, …) from one heap.";
    case Family::primes:
      return "Take a prime number of counters (2, 3, 5, 7, 11, …) from one heap.";
    case Family::powers:
      return cat({"Take a number of counters that is a power of ", rule.base, " (1, ", rule.base, ", ",
                  rule.base * rule.base, ", …) from one heap."});
    case Family::lasker:
      return "Take any number of counters from one heap. Or split one heap into two, taking nothing.";
    case Family::grundy:
      return "Split one heap into two heaps of different sizes.";
    case Family::code:
      break;
  }
  return code_in_words(rule.digits);
}

}  // namespace grundy
