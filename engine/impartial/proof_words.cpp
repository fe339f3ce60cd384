#include "impartial/proof_words.hpp"

#include <array>

namespace grundy {
namespace {

Message checked(const Period& proof) {
  if (proof.saltus == 0) {
    return say("G(n + {period, number}) = G(n) was checked for {start, number} ≤ n < {end, number}.",
               {proof.period, proof.window_start, proof.window_end});
  }
  return say(
      "G(n + {period, number}) = G(n) + {saltus, number} was checked for {start, number} ≤ n < {end, "
      "number}.",
      {proof.period, proof.saltus, proof.window_start, proof.window_end});
}

Message by_blocks(const Message& dependence, const Period& proof) {
  return paragraph({dependence, checked(proof),
                    say("That is a whole block, so by induction the same holds for every later n.")});
}

Message guy_smith(const HeapRule& rule, const Period& proof) {
  constexpr std::array bounds{"e + k", "2e + p + k", "3e + 2p + k"};
  const unsigned t = rule.most_parts();
  const Heap k = proof.window_end - t * proof.window_start - (t - 1) * proof.period;
  return paragraph(
      {say("Guy and Smith’s theorem: if a move takes at most k counters and leaves at most {parts, plural, "
           "one {# heap} other {# heaps}}, e ≥ 1, and G(n + p) = G(n) for e ≤ n < {bound}, then the same "
           "holds for every n ≥ e.",
           {t, verbatim(bounds.at(t - 1))}),
       say("Here k = {k}, e = {e, number} and p = {p, number}.", {k, proof.window_start, proof.period}),
       checked(proof)});
}

Message powers(Heap base) {
  if (base % 2 != 0) {
    return say(
        "Every power of {base} is odd, so every move changes the parity of the heap. By induction, even "
        "heaps have value 0 and odd heaps have value 1.",
        {base});
  }
  return say(
      "Every power of {base} is 1 or −1 mod {modulus}, so it acts like taking 1 or {base}. By induction, a "
      "heap of {base} mod {modulus} has value 2, and any other has value 0 or 1 as its remainder is even or "
      "odd.",
      {base, base + 1});
}

}  // namespace

Message proof_in_words(const HeapRule& rule, const Period& proof) {
  switch (proof.theorem) {
    case Theorem::subtraction:
      return by_blocks(say("The largest move is {largest, number}, so a value depends only on {largest, "
                           "plural, one {the value} other {the # values}} before it.",
                           {rule.reach()}),
                       proof);
    case Theorem::all_but:
      return by_blocks(
          say("The largest amount forbidden is {largest, number}, so a value depends only on {count, plural, "
              "one {the value} other {the # values}} before it, and rises by as much as they all do.",
              {rule.reach(), 2 * rule.reach() + 1}),
          proof);
    case Theorem::guy_smith:
      return guy_smith(rule, proof);
    case Theorem::nim:
      return say("A heap of n can move to every smaller heap and to nothing else, so by induction G(n) = n.");
    case Theorem::lasker:
      return say(
          "By induction, G(n) is n if n is 1 or 2 mod 4, n + 1 if n is 3 mod 4, and n − 1 if n is a positive "
          "multiple of 4. Taking reaches every smaller value, except n when n is 3 mod 4, and the split into "
          "1 and n − 1 reaches that. No split reaches G(n), as its last two binary digits show.");
    case Theorem::powers:
      return powers(rule.base);
    case Theorem::multiples:
      return say(
          "A move keeps the remainder of the heap modulo {base}, and may lower the quotient to anything. So "
          "the game is Nim on the quotient, and G(n) is n divided by {base}, rounded down.",
          {rule.base});
    case Theorem::odd:
      return say(
          "Every move changes the parity of the heap. By induction, even heaps have value 0 and odd heaps "
          "have value 1.");
    case Theorem::none:
      break;
  }
  return {};
}

}  // namespace grundy
