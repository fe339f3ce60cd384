#include "impartial/rule_words.hpp"

#include <vector>

#include "impartial/own_rule.hpp"

namespace grundy {
namespace {

using Family = HeapRule::Family;

Message amounts_in_words(const std::vector<Run>& runs) {
  return any_of(each(as_listed(runs), [](const Run& run) {
    return run.first == run.last ? as_number(run.first) : say("{first} to {last}", {run.first, run.last});
  }));
}

// The words for the bits that a digit has.
Message allowed(Leaves leaves, const Messages& words) {
  Messages items;
  for (unsigned parts = 0; parts < words.size(); ++parts) {
    if ((leaves >> parts & 1U) != 0) items.push_back(words[parts]);
  }
  return any_of(items);
}

// The moves of one digit.
Message taking(const std::vector<Run>& amounts, Leaves leaves, bool first) {
  const Message counters = say("{amounts} {largest, plural, one {counter} other {counters}}",
                               {amounts_in_words(amounts), amounts.back().last});
  if (leaves == leaves_nothing) {
    return first ? say("Take a whole heap of {counters}.", {counters})
                 : say("Or take a whole heap of {counters}.", {counters});
  }
  if (leaves == (leaves_nothing | leaves_one)) {
    return first ? say("Take {counters} from one heap.", {counters})
                 : say("Or take {counters} from one heap.", {counters});
  }
  if (leaves == leaves_one) {
    return first ? say("Take {counters} from one heap, but never the whole heap.", {counters})
                 : say("Or take {counters} from one heap, but never the whole heap.", {counters});
  }
  const Message left =
      allowed(leaves, {say("nothing"), say("one heap"), say("two heaps"), say("three heaps")});
  return first ? say("Take {counters} from one heap, leaving {left}.", {counters, left})
               : say("Or take {counters} from one heap, leaving {left}.", {counters, left});
}

Message code_in_words(const std::vector<Leaves>& digits) {
  Messages sentences;
  unsigned described = 1;  // A bit for each digit, and 0 needs no sentence.
  for (Heap first = 1; first < digits.size(); ++first) {
    if ((described >> digits[first] & 1U) != 0) continue;
    described |= 1U << digits[first];
    std::vector<Run> amounts;
    for (Heap taken = first; taken < digits.size(); ++taken) {
      if (digits[taken] == digits[first]) amounts.push_back({taken, taken});
    }
    sentences.push_back(taking(merged(amounts), digits[first], sentences.empty()));
  }
  if (digits[0] != 0) {
    const Message parts = allowed(digits[0], {{}, {}, say("two"), say("three")});
    sentences.push_back(sentences.empty() ? say("Split one heap into {parts}, taking nothing.", {parts})
                                          : say("Or split one heap into {parts}, taking nothing.", {parts}));
  }
  return sentences.empty() ? say("No move is allowed.") : paragraph(sentences);
}

}  // namespace

Message rule_in_words(const HeapRule& rule) {
  if (rule.own) return rule.own->words;
  switch (rule.family) {
    case Family::nim:
      return say("Take any number of counters from one heap.");
    case Family::subtraction:
      return taking(rule.amounts, leaves_nothing | leaves_one, true);
    case Family::all_but:
      return say("Take any number of counters from one heap, except {amounts}.",
                 {amounts_in_words(rule.amounts)});
    case Family::squares:
      return say("Take a square number of counters (1, 4, 9, 16, …) from one heap.");
    case Family::primes:
      return say("Take a prime number of counters (2, 3, 5, 7, 11, …) from one heap.");
    case Family::powers:
      return say(
          "Take a number of counters that is a power of {base} (1, {base}, {square}, …) from one heap.",
          {rule.base, rule.base * rule.base});
    case Family::lasker:
      return say("Take any number of counters from one heap. Or split one heap into two, taking nothing.");
    case Family::grundy:
      return say("Split one heap into two heaps of different sizes.");
    case Family::multiples:
      return say("Take a multiple of {base} counters from one heap.", {rule.base});
    case Family::odd:
      return say("Take an odd number of counters from one heap.");
    case Family::fibonacci:
      return say("Take a Fibonacci number of counters (1, 2, 3, 5, 8, …) from one heap.");
    case Family::repeating:
      return paragraph(
          {code_in_words(rule.digits), say("From {first} counters on, adding {block} to the amount taken "
                                           "changes nothing about what a move may leave.",
                                           {rule.digits.size() - rule.base, rule.base})});
    case Family::own:
    case Family::code:
      break;
  }
  return code_in_words(rule.digits);
}

}  // namespace grundy
