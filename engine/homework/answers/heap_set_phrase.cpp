#include "homework/answers/heap_set_phrase.hpp"

#include <array>
#include <string>

#include "homework/answers/described_heaps.hpp"
#include "homework/answers/gist.hpp"
#include "homework/answers/phrase.hpp"
#include "notation/plain_text.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

constexpr std::size_t longest_rule = 2'500;  // In words, numbers and commas.

constexpr auto set_words = std::to_array<Sense>({
    {'M',
     "mod/modulo/modulus/%/pmod/bmod/divided by/division by/dividing by/more than a multiple of/"
     "more than multiples of"},
    {'m', "less than a multiple of/less than multiples of"},
    {'K', "multiple of/multiples of/mult of/divisible by/divisible with/no remainder when divided by"},
    {'|', "divides"},
    {'E', "even/evens"},
    {'e', "empty heap/empty pile"},
    {'O', "odd/odds"},
    {'Z', "ending in/ends in/end in/ending with/last digit"},
    {'Y', "all/any/always"},
    {'y', "every"},
    {'0', "none/never/no heap/no heaps/there are none/there are no"},
    {'X', "except/but/apart from/other than/excluding/without/not/non/isnt/!=/neq/ne"},
    {'A', ";/also/together with/as well as/then/cup/u/union/i . e ./e . g ."},
    {'G', "from/>=/ge/geq/starting at/starting from/starting with/at least"},
    {'H', ">/after/above/greater than/larger than/beyond"},
    {'<', "less than/smaller than/fewer than/below"},
    {'[', "<=/le/leq/at most"},
    {'R', "to/through"},
    {'1', "positive/nonzero/non 0"},
    {'D', ".../../etc/etc ./and so on"},
    {'N', "n/x/h/{ n :/n : n"},
    {'V', "k/m/i/j/t/q/z"},
    {'+', "plus"},
    {'I', "& &"},
    {',', "and/or/&/nor"},
    {'?', "n position/n positions/n :/n if/is n/are n"},
    {Sense::filler,
     "a/p/position/positions/heap/heaps/pile/piles/size/sizes/sized/number/numbers/counters/stones/chips/"
     "tokens/"
     "of/congruent/congruent to/equiv/equivalent/equivalent to/equal/equal to/equals/in/on/onwards/when/"
     "whenever/if/iff/if and only if/only/exactly/just/remainder/remainders/residue/residues/form/for/"
     "for all/for any/for every/where/which/those/some/integer/integers/whole/natural/non "
     "negative/nonnegative/with/"
     "leave/leaves/leaving/has/have/such/including 0/in z/=/==/:/*/(/)/{/}/[/]"},
});

// Brackets and signs of multiplication are passed over, which is safe only where no letter's sum needs them.
std::string checked_text(std::string_view answer) {
  std::string text = gist_of(rewritten(
      answer, "×=*/·=*/⋅=*/\\times=*/\\cdots=.../\\cdot=*/every other=every 2nd/Every other=every 2nd"));
  std::string shape;
  for (const char letter : without_spaces(text))
    shape += is_letter(letter) ? 'n' : (is_digit(letter) ? '9' : letter);
  if (contains_any(shape, "(n+/(n-/(+9/n*9/9*9/n+{")) {
    fail_reading(fault("formula-too-hard",
                       "I cannot work this out. Give the heaps as remainders, or in a form such as 5k + 2."));
  }
  // French books write 1 mod 3 as 1 [3].
  return contains_any(shape, "9[9") ? replaced(text, "[", " mod ") : text;
}

void append(Phrase& phrase, char meaning, std::uint64_t number) {
  if (phrase.shape.size() == longest_rule)
    fail_reading(fault("answer-rule-too-long", "This rule is too long."));
  phrase.shape += meaning;
  phrase.numbers.push_back(number);
}

void append_range(Phrase& phrase, std::uint64_t first, std::uint64_t end) {
  if (end <= first) fail_rule();
  for (std::uint64_t number = first; number < end; ++number) append(phrase, '#', number);
}

// Reads the rest of a range that starts at the last number of `out`: "to 4", "-4" or ", …, 4".
bool accept_range_end(Phrase& in, const Phrase& out) {
  if (!out.shape.ends_with('#')) return false;
  if (in.accept("R#") || (!contains_any(out.shape, "K/V/#N") && in.accept("-#"))) return true;
  const std::size_t start = in.at;
  if (!in.accept("D#") && !in.accept(",D,#") && !in.accept(",D#")) return false;
  const std::uint64_t low = out.numbers.back();
  // In "0, 3, 6, … (3k)" the dots end a list.
  if (in.back() <= low || in.sees("N") || in.sees("V")) {
    in.at = start;
    return false;
  }
  // In "0, 2, …, 8" they do not stand for every number.
  const std::size_t before = out.shape.size() - (out.shape.ends_with("#,#") ? 3 : 2);
  const bool listed = out.shape.size() > 1 && out.shape[before] == '#' && !out.shape.ends_with("M##");
  if (listed && out.numbers[before] + 1 != low) fail_rule();
  return true;
}

}  // namespace

void fail_rule() { fail_reading(fault("heap-rule-expected", "I cannot read this as a rule for heaps.")); }

Phrase heap_set_phrase(std::string_view answer) {
  Phrase in(checked_text(answer), set_words);
  if (in.has('?'))
    fail_reading(fault("p-positions-alone", "Give the P-positions alone, without the N-positions."));
  for (const std::uint64_t number : in.numbers) check_rule_number(number);
  Phrase out("", set_words);
  while (!in.at_end()) {
    const std::size_t start = in.at;
    const bool after_number = out.shape.ends_with('#');
    const bool bounds_all = start + 2 == in.shape.size() && trimmed(out.shape, "NY").empty();
    if (in.sees("R#") && (out.shape.ends_with('E') || out.shape.ends_with('O') || out.shape.ends_with("K#")))
      fail_rule();
    if (accept_range_end(in, out)) {
      append_range(out, out.numbers.back() + 1, in.back() + 1);
    } else if ((bounds_all || out.shape.ends_with("NM#")) && (in.accept("<#") || in.accept("[#"))) {
      append_range(out, 0, in.back() + (in.shape[start] == '[' ? 1 : 0));
    } else if (in.sees("G#R#")) {
      ++in.at;
    } else {
      const char meaning = in.shape[in.at++];
      if (meaning != 'R') append(out, meaning == '/' && after_number ? ',' : meaning, in.back());
    }
  }
  return out;
}

}  // namespace grundy
