#include "notation/uptimal_notation.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/text.hpp"
#include "notation/value_writer.hpp"

namespace grundy {
namespace {

std::string up_term(std::int64_t count, std::size_t power, bool is_run) {
  const std::string times = std::abs(count) > 1 ? cat({std::abs(count), "."}) : "";
  return cat({times, count > 0 ? "^" : "v", is_run ? "[" : "<", power, is_run ? "]" : ">"});
}

}  // namespace

std::optional<UpDigits> read_up_power(Scanner& in, bool after_caret) {
  const Scanner::Mark start = in.offset();
  const bool raised = !after_caret && in.peek_raw() == '^' && in.was_typed_as("^");
  if (raised || in.peek_raw() == '_') in.advance();
  const bool braced = in.offset() > start && in.peek_raw() == '{';
  if (braced) in.advance();
  const char opening = in.peek_raw();
  const bool bracketed = opening == '[' || opening == '<';
  if (bracketed) in.advance();
  const Scanner::Mark number = in.offset();
  const bool has_number = is_digit(in.peek_raw()) && !in.digits().empty();
  // "^<1" is a comparison.
  if (!has_number || (!bracketed && !raised) || (opening == '<' && in.peek_raw() != '>')) {
    in.rewind(start);
    return std::nullopt;
  }
  in.rewind(number);
  const auto power = static_cast<std::size_t>(in.whole(say("a power of up"), highest_up_power));
  if (power == 0)
    in.fail_from(number, fault("power-of-up", "The powers of up start at 1, which is up itself."));
  const Fault unclosed = fault("unclosed-bracket", "Expected a closing bracket here.");
  if (bracketed) in.expect(opening == '[' ? "]" : ">", unclosed);
  if (braced) in.expect("}", unclosed);
  UpDigits digits(power, opening == '[' ? 1 : 0);
  digits.back() = 1;
  return digits;
}

std::string format(const Uptimal& uptimal) {
  const UpDigits& digits = uptimal.digits;
  const Compact& rest = uptimal.rest;
  const auto all_before_last = [&](std::int64_t digit) {
    return std::count(digits.begin(), digits.end() - 1, digit) + 1 ==
           static_cast<std::ptrdiff_t>(digits.size());
  };
  const bool is_run = all_before_last(digits.back());
  if (is_run || all_before_last(0)) {
    const std::string number = rest.number.sign() != 0 ? rest.number.to_string() : "";
    const bool is_set_off = !number.empty() && std::abs(digits.back()) > 1;
    return cat({number, is_set_off ? "+" : "", up_term(digits.back(), digits.size(), is_run),
                rest.star != Nimber{} ? format(Compact{0, 0, rest.star}) : ""});
  }
  const Compact first{rest.number, digits.front(), rest.star};
  std::vector<std::string> terms;
  if (first != Compact{}) terms.push_back(format(first));
  for (std::size_t i = 1; i < digits.size(); ++i) {
    if (digits[i] != 0) terms.push_back(up_term(digits[i], i + 1, false));
  }
  return join(terms, "+");
}

std::optional<std::string> uptimal_name(Game game, GameStore& store, Work& work) {
  const std::optional<Uptimal> uptimal =
      store.as_compact(game) ? std::nullopt : as_uptimal(game, store, work);
  if (!uptimal) return std::nullopt;
  return format(*uptimal);
}

}  // namespace grundy
