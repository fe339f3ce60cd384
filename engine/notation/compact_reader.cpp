#include "notation/compact_reader.hpp"

#include <array>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "notation/uptimal_notation.hpp"

namespace grundy {
namespace {

using Mark = Scanner::Mark;

struct CompactName {
  std::string_view text;
  int ups;  // 0 for a star.
};

constexpr auto compact_names = std::to_array<CompactName>({{"*", 0},
                                                           {"star", 0},
                                                           {"^", 1},
                                                           {"up", 1},
                                                           {"v", -1},
                                                           {"down", -1},
                                                           {"double up", 2},
                                                           {"double-up", 2},
                                                           {"doubleup", 2},
                                                           {"double down", -2},
                                                           {"double-down", -2},
                                                           {"doubledown", -2}});

const CompactName* accept_spelling(Scanner& in) {
  for (const CompactName& spelling : compact_names) {
    if (in.accept(spelling.text)) return &spelling;
  }
  return nullptr;
}

bool accept_latex_fraction(Scanner& in) {
  return in.accept("\\frac") || in.accept("\\tfrac") || in.accept("\\dfrac");
}

Dyadic quotient(const Scanner& in, Mark start, const Dyadic& above, const Dyadic& below,
                const Message& advice = {}) {
  const std::optional<Dyadic> result = above.divided_by(below);
  if (result) return *result;
  const Message text = in.quote(start, in.offset());
  Fault problem = below.sign() == 0 ? fault("division-by-zero", "{text} divides by 0.", {text})
                                    : fault("not-dyadic",
                                            "{text} is not the value of any finite game: a fraction needs a "
                                            "power of 2 below the line, as in 1/2, 3/4 or 5/8.",
                                            {text});
  problem.said = paragraph({problem.said, advice});
  in.fail_from(start, problem);
}

Dyadic power_of_ten(std::size_t zeros) { return Dyadic::from_digits("1" + std::string(zeros, '0')); }

Dyadic decimal(const Scanner& in, Mark start, const std::string& whole, const std::string& places) {
  const bool like_a_code = (whole.empty() || whole == "0") && places.size() > 1;
  return quotient(in, start, Dyadic::from_digits(whole + places), power_of_ten(places.size()),
                  like_a_code ? say("For an octal game, add its heaps, as in 0.77(10).") : Message());
}

// Digits, or a power. The caret is also the up arrow, so it is a power only in 10^n and in a denominator 2^n.
Dyadic read_natural(Scanner& in, Mark start, bool below_line) {
  const std::string digits = in.digits();
  if (digits.empty()) in.fail(fault("number-expected", "Expected a whole number here, as in 3/4."));
  const Mark end = in.offset();
  if (in.peek() == '^' && in.was_typed_as("^") && digits != "0" && digits != "1") {
    in.advance();
    const bool braced = in.accept("{");
    if (is_digit(in.peek())) {
      const auto power = static_cast<std::int32_t>(in.whole(say("a power"), Dyadic::most_bits));
      if (braced) in.expect("}", fault("unclosed-bracket", "Expected '}' here, to close the power."));
      if (in.peek() != '*' && digits == (below_line ? "2" : "10")) {
        return below_line ? Dyadic(1).scaled(power) : power_of_ten(power);
      }
      fail_ambiguous(in, start, say("For a power, write out its digits."),
                     say("For ups, write {text}.",
                         {verbatim(cat({in.folded().substr(start, end - start), "+^", power}))}));
    }
  }
  in.rewind(end);
  return Dyadic::from_digits(digits);
}

// A whole number, p/q or \frac{p}{q}.
Form read_fraction(Scanner& in) {
  const Mark start = in.mark();
  Dyadic above;
  Dyadic below;
  if (accept_latex_fraction(in)) {
    for (Dyadic* part : {&above, &below}) {
      const bool braced = in.accept("{");
      if (!braced && is_digit(in.peek())) {
        *part = in.peek() - '0';
        in.advance();
        continue;
      }
      *part = read_natural(in, start, part == &below);
      in.expect("}", fault("unclosed-bracket", "Expected '}' here, as in \\frac'{3}{4}'."));
    }
  } else {
    above = read_natural(in, start, false);
    if (!in.accept("/")) return Form({above});
    below = read_natural(in, start, true);
  }
  Form form({quotient(in, start, above, below)});
  form.lowest_terms = !form.value.number.is_integer() && below * Dyadic(1, form.value.number.exponent()) == 1;
  return form;
}

bool starts_fraction(Scanner& in) {
  const Mark start = in.mark();
  const bool found = accept_latex_fraction(in) || (!in.digits().empty() && in.accept("/"));
  in.rewind(start);
  return found;
}

Form read_number(Scanner& in) {
  const Mark start = in.mark();
  if (starts_fraction(in)) return read_fraction(in);
  const std::string whole = in.digits();
  if (in.peek_raw() == '.' && is_digit(in.peek_raw(1))) {
    in.advance();
    return Form({decimal(in, start, whole, in.digits())});
  }
  if (!starts_fraction(in)) {
    in.rewind(start);
    return read_fraction(in);
  }
  const Mark second = in.mark();
  Form mixed = read_fraction(in);
  if (mixed.value.number >= 1) {
    const std::string_view fraction = in.folded().substr(second, in.offset() - second);
    fail_ambiguous(in, start, say("For their sum, write {text}.", {verbatim(cat({whole, "+", fraction}))}),
                   say("For two options, write {text}.", {verbatim(cat({whole, ",", fraction}))}));
  }
  mixed.value.number = mixed.value.number + Dyadic::from_digits(whole);
  return mixed;
}

// The n of *n or ↑n, also as *_n, *_{n} or *(n).
std::optional<std::uint64_t> read_count(Scanner& in, const Message& what, std::uint64_t most) {
  const bool lowered = in.accept("_");
  const bool braced = lowered && in.accept("{");
  const bool bracketed = !braced && in.accept("(");
  if (!lowered && !bracketed && !is_digit(in.peek())) return std::nullopt;
  const Mark start = in.mark();
  const std::uint64_t count = in.whole(what, most);
  if (in.peek() == '/' || (in.peek() == '.' && is_digit(in.peek_raw(1)))) {
    in.fail_from(
        start, fault("not-whole",
                     "Expected {what} here, as a whole number. To add a fraction, put + before it.", {what}));
  }
  if (braced || bracketed)
    in.expect(braced ? "}" : ")", fault("unclosed-bracket", "Expected a closing bracket here."));
  return count;
}

// A higher up counts as one up or down in the result, and its shape goes to `digits`.
Compact read_infinitesimal(Scanner& in, UpDigits& digits) {
  Compact value;
  bool starred = false;
  bool counted = false;
  while (starts_infinitesimal(in)) {
    const Mark start = in.mark();
    const bool caret = in.was_typed_as("^");
    const int ups = accept_spelling(in)->ups;
    if (ups == 0 ? starred : counted || (value.ups != 0 && (value.ups > 0) != (ups > 0))) {
      in.fail_from(start, fault("plus-expected", "To add {text} to what is before it, put + between them.",
                                {in.quote(start, in.offset())}));
    }
    if (ups == 0) {
      // In words, "star-2" is a name and no difference.
      if (is_letter(in.folded()[start]) && in.peek_raw() == '-' && is_digit(in.peek_raw(1))) in.advance();
      value.star = Nimber{read_count(in, say("a nimber's size"), UINT64_MAX).value_or(1)};
      starred = true;
      continue;
    }
    value.ups += ups;
    if (value.ups != 1 && value.ups != -1) continue;
    if (std::optional<UpDigits> power = read_up_power(in, caret)) {
      if (power->size() > 1) digits = std::move(*power);
      counted = true;
      continue;
    }
    const std::optional<std::uint64_t> count = read_count(in, say("the number of ups"), most_ups);
    value.ups *= static_cast<std::int64_t>(count.value_or(1));
    counted = count.has_value();
  }
  return value;
}

// 3·↑, as books write three ups.
bool accept_times_arrow(Scanner& in) {
  const Mark start = in.mark();
  const bool found = (in.accept(".") || in.accept("x")) && (in.peek() == '^' || in.peek() == 'v');
  if (!found) in.rewind(start);
  return found;
}

}  // namespace

bool starts_number(Scanner& in) {
  return is_digit(in.peek()) || (in.peek() == '.' && is_digit(in.peek_raw(1))) || starts_fraction(in);
}

bool starts_infinitesimal(Scanner& in) {
  const Mark start = in.mark();
  // Letters must make up whole words of these, as in "upstar" or "vv", and not start "value".
  bool found = accept_spelling(in) != nullptr;
  constexpr int longest_word = 16;
  for (int parts = 0; found && parts < longest_word && is_letter(in.peek_raw()); ++parts) {
    if (!is_letter(in.folded()[in.offset() - 1])) break;
    found = accept_spelling(in) != nullptr;
  }
  in.rewind(start);
  return found;
}

Form read_compact(Scanner& in, bool negative_number) {
  const Mark start = in.mark();
  Form form;
  try {
    if (starts_number(in)) form = read_number(in);
  } catch (Error& error) {
    if (!error.span) error.span = in.span_from(start);
    throw;
  }
  Dyadic number = negative_number ? -form.value.number : form.value.number;
  const bool multiple = in.offset() > start && accept_times_arrow(in);
  form.value = read_infinitesimal(in, form.digits);
  if (multiple) {
    const std::optional<std::int64_t> ups = (number * form.value.ups).to_integer();
    if (!ups || !number.is_integer())
      in.fail_from(start, fault("not-whole", "Ups come in whole numbers, up to 10^18."));
    form.value = Compact{0, 0, form.value.star} + Compact{0, *ups};
  } else {
    form.value.number = std::move(number);
  }
  if (form.value.ups == 0) form.digits.clear();
  if (form.digits.empty()) return form;
  form.kind = Form::Kind::uptimal;
  for (std::int64_t& digit : form.digits) digit *= form.value.ups;
  form.value.ups = 0;
  return form;
}

std::optional<Form> read_decimal_comma(Scanner& in) {
  const Mark start = in.mark();
  const std::string_view sign = in.accept("-") ? "-" : "";
  const std::string whole = in.digits();
  if (!whole.empty() && in.peek_raw() == ',' && is_digit(in.peek_raw(1))) {
    in.advance();
    const std::string places = in.digits();
    if (in.at_end()) {
      if (places.size() == 3 && whole.size() <= 3 && whole[0] != '0') {
        fail_ambiguous(in, start, say("For thousands, write {text}.", {verbatim(cat({sign, whole, places}))}),
                       say("For a decimal, write {text}.", {verbatim(cat({sign, whole, ".", places}))}));
      }
      const Dyadic number = decimal(in, start, whole, places);
      return Form({sign.empty() ? number : -number});
    }
  }
  in.rewind(start);
  return std::nullopt;
}

void fail_ambiguous(const Scanner& in, Mark from, const Message& first, const Message& second) {
  in.fail_from(from,
               {"ambiguous", paragraph({say("{text} can be read in two ways.", {in.quote(from, in.offset())}),
                                        first, second})});
}

}  // namespace grundy
