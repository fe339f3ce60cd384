#include "homework/answers/number_answer.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "homework/answers/clauses.hpp"
#include "homework/answers/gist.hpp"
#include "homework/answers/phrase.hpp"
#include "notation/plain_text.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

constexpr auto nimber_words = std::to_array<Sense>({
    {'*', "star/nimber/* _/* _ {"},
    {'X', "xor/^/nim plus"},
    {'+', "plus"},
    {'B', "binary/in binary/base 2/in base 2/_ 2/_ { 2 }/b"},
    // The number in "mex{2}" or "G(7)" is not the answer.
    {'?', "mex {/mex (/g (/sg (/grundy ("},
    {Sense::filler,
     "mex/value/grundy/sprague/sg/g/nim/sum/number/decimal/in decimal/_ 10/a nim heap of/a nim heap of "
     "size/(/)/{/}"},
});

constexpr auto period_words = std::to_array<Sense>({
    {'P', "period/p/t/periodicity/every/cycle/mod/g ( n +"},
    {'L', "preperiod/pre period/l/from/starting at/starts at/starting from/n 0/n _ 0/n >="},
    {'S', "saltus/s/) = g ( n ) +"},
    {'0', "none/no preperiod/no pre period/there is none/there is no preperiod/purely periodic"},
    {Sense::filler,
     "least/smallest/minimal/length/of/a/has/with/and/repeats/periodic/sequence/pattern/terms/) = g ( n "
     ")/heap/heaps/values/n/on/onwards/equals/"
     "=/:/,/;/(/)"},
});

// Drops the commas of "11,757" and the ending of "2.0". Neither could be anything else in a whole number.
std::string with_plain_numerals(std::string_view text) {
  const auto digits_at = [&](std::size_t start) {
    std::size_t end = start;
    while (end < text.size() && is_digit(text[end])) ++end;
    return text.substr(start, end - start);
  };
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool after_digit = i > 0 && is_digit(text[i - 1]);
    if (after_digit && (text[i] == ',' || text[i] == ' ') && digits_at(i + 1).size() == 3) continue;
    if (after_digit && text[i] == '.' && digits_at(i + 1) == "0") {
      ++i;
    } else {
      plain += text[i];
    }
  }
  return plain;
}

std::optional<std::uint64_t> as_binary(std::string_view digits) {
  if (digits.empty() || digits.size() > 62 || digits.find_first_not_of("01") != std::string::npos) return {};
  std::uint64_t number = 0;
  for (const char digit : digits) number = number * 2 + (digit == '1' ? 1 : 0);
  return number;
}

std::optional<std::uint64_t> sum_in_binary(const NimberAnswer& sum) {
  std::optional<std::uint64_t> total;
  for (const std::uint64_t term : sum.terms) {
    const std::optional<std::uint64_t> number = as_binary(cat({term}));
    if (!number) return std::nullopt;
    total = total.value_or(0) ^ *number;
  }
  return total;
}

NimberAnswer read_sum(Phrase& phrase, bool nim_added) {
  NimberAnswer total;
  std::uint64_t carries = 0;
  phrase.accept("+");
  do {
    if (phrase.sees("#*")) {
      const std::uint64_t n = phrase.numbers[phrase.at];
      fail_reading(fault(
          "star-after-number",
          "{number}* means the number {number} plus *, which is no nimber. Do you mean *{number}?", {n}));
    }
    const bool starred = phrase.accept("*");
    const bool numbered = phrase.accept("#");
    if (!starred && !numbered)
      fail_reading(fault("number-expected", "I cannot find a whole number, 0 or more, in this."));
    const std::uint64_t term = numbered ? phrase.back() : 1;
    carries |= total.index & term;
    total.index ^= term;
    total.terms.push_back(term);
  } while (phrase.accept("+") || phrase.accept("X"));
  if (!phrase.at_end()) fail_reading(fault("one-number-expected", "This is not one whole number."));
  if (carries != 0 && !nim_added && !phrase.has('*') && !phrase.has('X')) {
    fail_reading(fault("sum-or-nim-sum", "This + could be the ordinary sum or the nim-sum. Work it out."));
  }
  std::sort(total.terms.rbegin(), total.terms.rend());
  return total;
}

NimberAnswer read_nimber(std::string_view text, bool nim_added) {
  const std::string plain = rewritten(with_plain_numerals(text), "0b0=binary 0/0b1=binary 1");
  Phrase phrase(plain, nimber_words);
  if (phrase.shape == "#B" || phrase.shape == "B#") {
    if (const auto number = as_binary(cat({phrase.numbers[phrase.shape.find('#')]}))) return {*number, {}};
  }
  return read_sum(phrase, nim_added);
}

}  // namespace

NimberAnswer read_nimber_answer(std::string_view answer) {
  const std::string end = conclusion_of(gist_of(answer));
  if (const auto number = as_binary(end); number && end.front() == '0' && *number > 1) {
    fail_reading(fault("binary-or-decimal",
                       "This could be {number} in binary, or a decimal number. Write it in decimal.",
                       {*number}));
  }
  return read_nimber(end, contains_any(answer, "⊕/\\oplus"));
}

void check_working(std::string_view answer, const NimberAnswer& read, const std::vector<std::string>& names,
                   bool has_parts) {
  const std::string gist = gist_of(answer);
  const std::vector<std::string> sides = chain_of(gist).sides;
  for (const std::string& side : sides) {
    // The commas of "the nim-sum of 3, 5 and 9" end no clause.
    if (names_question(side, names) || names_question(gist.substr(0, gist.rfind(side) + side.size()), names))
      continue;
    const std::optional<NimberAnswer> said = if_readable([&] { return read_nimber(side, true); });
    const bool is_rule = has_parts && contains_any(lower_case(side), "mex/+/xor");
    if (!said && !is_rule && &side == sides.data()) fail_subject(side);
    if (!said) continue;
    const std::optional<std::uint64_t> binary = sum_in_binary(*said);
    if (binary && said->terms.size() > 1 && read.index > 1 && sum_in_binary(read)) {
      fail_reading(
          fault("binary-or-decimal", "This working could be in binary. Write the answer in decimal."));
    }
    if (said->index != read.index && binary != read.index)
      fail_reading(fault("false-equation", "The sides of this equation differ."));
  }
}

std::uint64_t read_period_answer(std::string_view answer, PeriodPart wanted) {
  const std::string gist = gist_of(answer);
  if (const std::string_view bare = trimmed(gist, "()");
      bare.size() > 2 && bare[0] == '0' && is_digit(bare[1])) {
    fail_reading(fault("block-for-number", "This looks like a block of values. Give a number of heaps."));
  }
  Phrase phrase(with_plain_numerals(gist), period_words);
  if (phrase.shape == "#") return phrase.numbers[0];
  const char label = wanted == PeriodPart::period ? 'P' : 'L';
  std::vector<std::uint64_t> found;
  while (!phrase.at_end()) {
    const char next = phrase.shape[phrase.at];
    if (phrase.accept("0") || phrase.accept("L0")) {
      if (label == 'L') found.push_back(0);
    } else if (phrase.accept("P#") || phrase.accept("L#") || phrase.accept("S#")) {
      if (next == label) found.push_back(phrase.back());
    } else if (phrase.at == 0 && next == '#') {
      found.push_back(phrase.numbers[phrase.at++]);
    } else {
      fail_reading(fault("one-number-expected", "This is not one whole number."));
    }
  }
  if (found.empty() || std::count(found.begin(), found.end(), found.front()) != std::ssize(found)) {
    fail_reading(label == 'P' ? fault("which-number", "I cannot tell which number is the period.")
                              : fault("which-number", "I cannot tell which number is the preperiod."));
  }
  return found.front();
}

}  // namespace grundy
