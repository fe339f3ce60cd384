#include "impartial/proof_words.hpp"

#include "core/text.hpp"

namespace grundy {
namespace {

std::string checked(const Period& proof) {
  return cat({"G(n + ", with_commas(proof.period), ") = G(n)",
              proof.saltus == 0 ? "" : cat({" + ", with_commas(proof.saltus)}), " was checked for ",
              with_commas(proof.window_start), " ≤ n < ", with_commas(proof.window_end), "."});
}

std::string values_before(Heap count) {
  return count == 1 ? "the value before it" : cat({"the ", with_commas(count), " values before it"});
}

std::string guy_smith(const HeapRule& rule, const Period& proof) {
  const unsigned t = rule.most_parts();
  const Heap k = proof.window_end - t * proof.window_start - (t - 1) * proof.period;
  const char* const bound = t == 3 ? "3e + 2p + k" : "2e + p + k";
  return cat({"Guy and Smith’s theorem: if a move takes at most k counters and leaves at most ", t,
              t == 1 ? " heap" : " heaps", ", e ≥ 1, and G(n + p) = G(n) for e ≤ n < ",
              t == 1 ? "e + k" : bound, ", then the same holds for every n ≥ e. Here k = ", k, ", e = ",
              with_commas(proof.window_start), " and p = ", with_commas(proof.period), ". ", checked(proof)});
}

std::string powers(Heap base) {
  if (base % 2 != 0) {
    return cat(
        {"Every power of ", base,
         " is odd, so every move changes the parity of the heap. By induction, even heaps have value 0 "
         "and odd heaps have value 1."});
  }
  return cat({"Every power of ", base, " is 1 or −1 mod ", base + 1, ", so it acts like taking 1 or ", base,
              ". By induction, a heap of ", base, " mod ", base + 1,
              " has value 2, and any other has value 0 or 1 as its remainder is even or odd."});
}

}  // namespace

std::string proof_in_words(const HeapRule& rule, const Period& proof) {
  constexpr std::string_view induction =
      " That is a whole block, so by induction the same holds for every later n.";
  switch (proof.theorem) {
    case Theorem::subtraction:
      return cat({"The largest move is ", with_commas(rule.reach()), ", so a value depends only on ",
                  values_before(rule.reach()), ". ", checked(proof), induction});
    case Theorem::all_but:
      return cat({"The largest amount forbidden is ", with_commas(rule.reach()),
                  ", so a value depends only on ", values_before(2 * rule.reach() + 1),
                  ", and rises by as much as they all do. ", checked(proof), induction});
    case Theorem::guy_smith:
      return guy_smith(rule, proof);
    case Theorem::nim:
      return "A heap of n can move to every smaller heap and to nothing else, so by induction G(n) = n.";
    case Theorem::lasker:
      return "By induction, G(n) is n if n is 1 or 2 mod 4, n + 1 if n is 3 mod 4, and n − 1 if n is a "
             "positive multiple of 4. Taking reaches every smaller value, except n when n is 3 mod 4, and "
             "the split into 1 and n − 1 reaches that. No split reaches G(n), as its last two binary digits "
             "show.";
    case Theorem::powers:
      return powers(rule.base);
    case Theorem::none:
      break;
  }
  return {};
}

}  // namespace grundy
