#include "notation/rule_notation.hpp"

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "impartial/endless_codes.hpp"
#include "notation/own_notation.hpp"

namespace grundy {
namespace {

using Family = HeapRule::Family;
using Mark = Scanner::Mark;

struct Spelling {
  std::string_view typed;
  std::string_view name;
};

// Where one spelling begins another, the longer comes first.
constexpr auto spellings = std::to_array<Spelling>({
    {"nim", "nim"},
    {"kayles", "kayles"},
    {"dawson's chess", "dawson_chess"},
    {"dawson chess", "dawson_chess"},
    {"dawson's kayles", "dawson_kayles"},
    {"dawson kayles", "dawson_kayles"},
    {"officers", "officers"},
    {"treble cross", "treblecross"},
    {"lasker's nim", "lasker"},
    {"lasker nim", "lasker"},
    {"lasker", "lasker"},
    {"grundy's game", "grundy"},
    {"grundy game", "grundy"},
    {"grundy", "grundy"},
});

Heap read_amount(Scanner& in) {
  const Mark start = in.mark();
  const Heap amount = in.whole(say("an amount to take"), HeapRule::largest_amount);
  if (in.peek_raw() == '.' && is_digit(in.peek_raw(1))) {
    in.advance();
    in.digits();
    in.fail_from(start, fault("not-whole", "An amount must be a whole number. Put commas between amounts."));
  }
  if (amount == 0)
    in.fail_from(start,
                 fault("empty-move", "A move must take at least 1 counter, so 0 cannot be in the set."));
  return amount;
}

bool accept_dots(Scanner& in) { return in.accept("...") || in.accept(".."); }

// The end of a range whose dots have been read.
Heap read_range_end(Scanner& in, Mark start, Heap first) {
  in.accept(",");
  if (in.peek() == '}' || in.peek() == ')') {
    in.fail_from(
        start,
        fault("endless-range",
              "A range needs an end, as in 1..6. For endless sets, see sub'{squares}' and allbut'{1,2}'."));
  }
  const Heap last = read_amount(in);
  if (last < first)
    in.fail_from(start,
                 fault("backward-range", "A range goes from the smaller amount to the larger, as in 1..6."));
  return last;
}

HeapRule read_subtraction_set(Scanner& in) {
  HeapRule rule;
  if (in.accept_word("squares") || in.accept_word("square")) {
    rule.family = Family::squares;
  } else if (in.accept_word("primes") || in.accept_word("prime")) {
    rule.family = Family::primes;
  } else if (in.accept_word("fibonacci")) {
    rule.family = Family::fibonacci;
  } else if (in.accept_word("odd") || in.accept_word("odds")) {
    rule = HeapRule::odd_amounts();
  } else if (in.accept_word("even") || in.accept_word("evens")) {
    rule = HeapRule::multiples_of(2);
  } else if (in.accept("multiples_of_") || in.accept_name("multiples of") || in.accept_name("multiple of")) {
    rule = HeapRule::multiples_of(read_amount(in));
  } else if (in.accept("powers_of_") || in.accept_name("powers of") || in.accept_name("power of")) {
    const Mark start = in.mark();
    rule = HeapRule::powers_of(in.accept_word("two") ? 2 : in.whole(say("a base"), HeapRule::largest_amount));
    if (rule.base < 2)
      in.fail_from(start, fault("base-too-small", "The base of the powers must be 2 or more."));
  } else if (is_letter(in.peek())) {
    const Mark start = in.mark();
    in.word();
    in.fail_from(start, fault("set-expected",
                              "{text} is not a set. List the amounts, or write even, odd, multiples of 3, "
                              "squares, primes, fibonacci or powers of 2.",
                              {in.quote(start, in.offset())}));
  } else {
    rule = HeapRule::subtraction(read_amounts(in));
  }
  return rule;
}

// The set after `sub` or `allbut`, in any brackets, or in two pairs as in SUBTRACTION({1,2}).
HeapRule read_set(Scanner& in, Family family) {
  const Mark start = in.mark();
  std::string closers;
  for (const std::string_view pair : {"()", "[]", "{}"}) {
    if (in.accept(pair.substr(0, 1))) closers.insert(0, pair.substr(1));
  }
  if (closers.empty())
    in.fail(fault("set-expected", "Expected a set of amounts here, in braces, such as '{1,2}'."));
  if (in.accept(closers.substr(0, 1)))
    in.fail_from(start, fault("empty-set", "The set is empty. List some amounts, such as '{1,2}'."));
  HeapRule rule = family == Family::all_but ? HeapRule::all_but(read_amounts(in)) : read_subtraction_set(in);
  for (const char& letter : closers) {
    const std::string_view closer(&letter, 1);
    if (in.accept(closer)) continue;
    if (family == Family::subtraction && in.peek() == '|') {
      in.fail(
          fault("partizan-set",
                "With a set for each player there are no Grundy values. List both sets in braces and give a "
                "heap, as in sub'{1,3|2,3}'(10)."));
    }
    in.fail(
        in.at_end()
            ? fault("unclosed-bracket", "The set needs a closing “{bracket}”.", {verbatim(closer)})
            : fault("comma-expected", "Expected a comma or a closing “{bracket}” here.", {verbatim(closer)}));
  }
  return rule;
}

// Winning Ways prints the point of a code as a raised dot.
bool at_point(const Scanner& in) { return in.peek_raw() == '.' || in.was_typed_as("·"); }

// Passes over what has the shape of a code, and says whether there was any.
bool skip_code(Scanner& in) {
  if (in.digits().empty()) in.accept("c");
  if (!at_point(in)) return false;
  in.advance();
  const Mark digits = in.offset();
  while (is_digit(in.peek_raw()) || is_letter(in.peek_raw())) in.advance();
  if (in.offset() > digits) in.accept("...");
  return true;
}

Leaves read_digit(Scanner& in) {
  const std::size_t digit = std::string_view("0123456789abcdef").find(to_lower(in.peek()));
  if (digit == std::string_view::npos) {
    in.fail(fault(
        "not-a-digit",
        "{text} is not a digit of a code. Octal codes use 0 to 7, and hexadecimal ones also 8, 9 and A to F.",
        {in.quote(in.offset(), in.offset() + 1)}));
  }
  in.advance();
  return static_cast<Leaves>(digit);
}

HeapRule read_code(Scanner& in) {
  const Mark start = in.mark();
  std::vector<Leaves> digits = {at_point(in) ? Leaves{0} : read_digit(in)};
  if (!at_point(in) || (digits[0] & (leaves_nothing | leaves_one)) != 0) {
    in.rewind(start);
    in.digits();
    in.fail_from(start,
                 fault("bad-first-digit",
                       "A code starts with 0, or with 4 if a heap may be split without taking anything."));
  }
  in.advance();
  while (is_digit(in.peek_raw()) || is_letter(in.peek_raw())) digits.push_back(read_digit(in));
  if (digits.size() == 1 && digits[0] == 0)
    in.fail(fault("digits-expected", "Expected the digits of a code here, as in 0.77."));
  const bool endless = in.accept("...");
  HeapRule rule = HeapRule::code(digits);
  if (endless ? digits.size() > 4 * HeapRule::longest_code : rule.reach() > HeapRule::longest_code) {
    fail_limit(fault("code-too-long", "A code can have at most {most} places.", {HeapRule::longest_code}),
               in.span_from(start));
  }
  if (!endless) return rule;
  const std::optional<HeapRule> repeating = endless_code(std::move(digits));
  if (!repeating || repeating->digits.size() > HeapRule::longest_code + 1) {
    fail_syntax(
        fault("code-does-not-repeat",
              "Write the digits that repeat at least twice before the dots, as in 0.1333... or 0.3737..."),
        in.span_from(start));
  }
  return *repeating;
}

std::optional<HeapRule> accept_worded_rule(Scanner& in) {
  const Mark start = in.mark();
  if (!is_letter(in.peek())) return std::nullopt;
  if (std::optional<HeapRule> own = accept_own_rule(in)) return own;
  for (const Spelling& spelling : spellings) {
    if (in.accept_name(spelling.typed)) return HeapRule::named(spelling.name);
  }
  if (in.accept_name("dawson"))
    in.fail_from(start, fault("ambiguous", "Write dawson_chess (0.137) or dawson_kayles (0.07)."));
  if (in.accept_name("all but")) return read_set(in, Family::all_but);
  if (in.accept_name("subtraction") || in.accept_name("subtract") || in.accept_name("sub")) {
    static_cast<void>(in.accept_word("game") || in.accept_word("set"));
    return read_set(in, Family::subtraction);
  }
  if (in.accept_name("s")) {
    in.accept("=");
    if (in.peek() == '(' || in.peek() == '{') return read_set(in, Family::subtraction);
  }
  in.rewind(start);
  return std::nullopt;
}

HeapRule read_rule(Scanner& in) {
  const Mark start = in.mark();
  if (std::optional<HeapRule> rule = accept_worded_rule(in)) return std::move(*rule);
  if (in.peek() == '{') return read_set(in, Family::subtraction);
  const bool is_code = skip_code(in) && in.peek_raw() != '.';
  in.rewind(start);
  if (is_code) return read_code(in);
  const Message advice = say("Try sub'{1,2}', allbut'{2,3}', a code such as 0.77, or a name such as kayles.");
  if (in.at_end()) in.fail({"rule-expected", paragraph({say("Type a rule."), advice})});
  if (in.word().empty()) in.rewind(in.folded().size());
  in.fail_from(start,
               {"unknown-rule",
                paragraph({say("{text} is not a heap rule.", {in.quote(start, in.offset())}), advice})});
}

}  // namespace

std::vector<Run> read_amounts(Scanner& in) {
  const Mark list = in.mark();
  std::vector<Run> runs;
  do {
    const Mark start = in.mark();
    if (!runs.empty() && accept_dots(in)) {
      // In 1,3,…,9 the dots do not mean every number, and a guess could be wrong.
      runs = merged(std::move(runs));
      if (runs.size() > 1)
        in.fail_from(start,
                     fault("unclear-dots", "Dots can only stand for consecutive amounts. List each one."));
      runs.back().last = read_range_end(in, start, runs.back().last);
      continue;
    }
    const Heap first = read_amount(in);
    const bool range = accept_dots(in) || in.accept("-") || in.accept_word("to");
    runs.push_back({first, range ? read_range_end(in, start, first) : first});
  } while (in.accept(",") || in.accept(";") || is_digit(in.peek()));
  runs = merged(std::move(runs));
  if (runs.size() > HeapRule::most_runs) {
    fail_limit(fault("set-too-large", "A set can have at most {most, number} separate amounts or ranges.",
                     {HeapRule::most_runs}),
               in.span_from(list));
  }
  return runs;
}

HeapRule parse_rule(std::string_view text) {
  Scanner in(text);
  HeapRule rule = read_rule(in);
  if (in.peek() == '(') {
    const Mark start = in.mark();
    in.rewind(in.folded().size());
    in.fail_from(start, fault("rule-with-heaps", "Give the rule alone, without heaps: {rule}.",
                              {verbatim(to_string(rule))}));
  }
  in.expect_end();
  return rule;
}

std::optional<HeapRule> accept_rule(Scanner& scanner) {
  const Mark start = scanner.mark();
  if (std::optional<HeapRule> rule = accept_worded_rule(scanner)) return rule;
  const bool is_code = skip_code(scanner) && scanner.peek() == '(';
  scanner.rewind(start);
  if (!is_code) return std::nullopt;
  return read_code(scanner);
}

}  // namespace grundy
