#include "notation/rule_family.hpp"

#include <cstdlib>
#include <utility>

#include "core/error.hpp"

namespace grundy {
namespace {

constexpr std::size_t most_family_terms = 200;
constexpr std::uint64_t largest_exponent = 20;
// Far above any amount, and small enough that all the terms can be added.
constexpr std::int64_t largest_term = std::int64_t{1} << 40;

[[noreturn]] void fail_too_large() {
  fail_limit(
      fault("number-too-large", "An amount can be at most {most, number}.", {HeapRule::largest_amount}));
}

std::int64_t times_power(std::int64_t product, Heap base, std::uint64_t exponent) {
  for (; exponent > 0; --exponent) {
    if (base > HeapRule::largest_amount) fail_too_large();
    product *= static_cast<std::int64_t>(base);
    if (std::abs(product) > largest_term) fail_too_large();
  }
  return product;
}

// The scanner reads × as x, which may also be one of the letters.
bool accept_times(Scanner& in) {
  return in.accept("*") || (in.peek() == 'x' && in.was_typed_as("×") && in.accept("x"));
}

}  // namespace

RuleFamily::RuleFamily(std::string_view text) {
  Scanner in(text);
  std::string head = in.word();
  in.accept("-");
  head += in.word();
  all_but_ = head == "allbut" || head == "all_but";
  if (!all_but_ && !head.empty() && head != "s" && head != "sub" && head != "subtraction") {
    in.fail_from(
        0, fault("not-a-family",
                 "A family is a subtraction or all-but game with letters in it, such as sub'{1,a,b}'."));
  }
  const bool round = in.accept("(");
  if (!round)
    in.expect("{", fault("set-expected", "Expected a set with letters in it here, such as '{1,a,b}'."));
  do {
    const Scanner::Mark start = in.mark();
    read_amount(in);
    if (!in.accept("...") && !in.accept("..")) in.rewind(start);
    read_amount(in);
  } while (in.accept(","));
  in.expect(round ? ")" : "}", fault("unclosed-bracket", "Expected a comma or the end of the set here."));
  in.expect_end();
  if (letters_.empty())
    in.fail_from(0, fault("letter-expected",
                          "A family needs a letter that varies, as in sub'{1,a}' or sub'{1,a,b}'."));
}

void RuleFamily::read_amount(Scanner& in) {
  for (bool minus = false;;) {
    Term term{.amount = amounts_, .coefficient = minus ? -1 : 1};
    do {
      read_factor(in, term);
    } while (accept_times(in) || is_letter(in.peek()));
    terms_.push_back(term);
    if (terms_.size() > most_family_terms) {
      fail_limit(fault("family-too-long", "This family is too long: the limit is {most} terms.",
                       {most_family_terms}));
    }
    minus = in.accept("-");
    if (!minus && !in.accept("+")) break;
  }
  ++amounts_;
}

void RuleFamily::read_factor(Scanner& in, Term& term) {
  const auto exponent = [&] { return in.accept("^") ? in.whole(say("an exponent"), largest_exponent) : 1; };
  const char letter = to_lower(in.peek());
  if (is_digit(letter)) {
    const Heap number = in.whole(say("a number"), HeapRule::largest_amount);
    term.coefficient = times_power(term.coefficient, number, exponent());
    return;
  }
  if (!is_letter(letter)) in.fail(fault("number-expected", "Expected a number or a letter here."));
  if (letters_.find(letter) == std::string::npos) letters_ += letter;
  if (letters_.size() > term.exponents.size())
    in.fail(fault("too-many-letters", "A family can have at most two letters."));
  in.advance();
  unsigned& total = term.exponents[letters_.find(letter)];
  total += exponent();
  if (total > largest_exponent)
    fail_limit(fault("number-too-large", "An exponent can be at most {most}.", {largest_exponent}));
}

HeapRule RuleFamily::member(const Arguments& arguments) const {
  std::vector<Run> runs(amounts_ / 2);
  std::int64_t sum = 0;
  for (std::size_t i = 0; i < terms_.size(); ++i) {
    const Term& term = terms_[i];
    sum += times_power(times_power(term.coefficient, arguments[0], term.exponents[0]), arguments[1],
                       term.exponents[1]);
    if (i + 1 < terms_.size() && terms_[i + 1].amount == term.amount) continue;
    if (sum < 1)
      fail_unsupported(fault("empty-move",
                             "An amount would be {amount}, and a move must take at least 1 counter.", {sum}));
    const auto amount = static_cast<Heap>(std::exchange(sum, 0));
    if (amount > HeapRule::largest_amount) fail_too_large();
    Run& run = runs[term.amount / 2];
    if (term.amount % 2 == 0) run.first = amount;
    run.last = amount;
    if (run.last < run.first)
      fail_unsupported(
          fault("backward-range", "The range {first}..{last} would be empty.", {run.first, run.last}));
  }
  return all_but_ ? HeapRule::all_but(std::move(runs)) : HeapRule::subtraction(std::move(runs));
}

}  // namespace grundy
