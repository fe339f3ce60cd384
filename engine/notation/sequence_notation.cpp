#include "notation/sequence_notation.hpp"

#include <optional>
#include <string>
#include <utility>

#include "core/error.hpp"
#include "notation/numbered_values.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

constexpr std::uint64_t largest_typed_value = 1'000'000'000;

// Passes over whatever may close the sequence, if the text ends there.
bool accept_ending(Scanner& in) {
  const Scanner::Mark start = in.mark();
  while (std::string_view(",;.)]}").find(in.peek()) != std::string_view::npos) in.advance();
  if (in.at_end()) return true;
  in.rewind(start);
  return false;
}

std::uint32_t read_value(Scanner& in) {
  const Scanner::Mark start = in.mark();
  if (in.accept("*") && !is_digit(in.peek_raw())) return 1;
  if (in.peek() == '0' && is_digit(in.peek_raw(1))) {
    in.digits();
    in.fail_from(start, fault("one-value-or-several",
                              "{text} could be one value or several. Put a comma or a space between all the "
                              "values, or between none.",
                              {in.quote(start, in.offset())}));
  }
  return static_cast<std::uint32_t>(in.whole(say("a value"), largest_typed_value));
}

ValueRow checked(ValueRow values) {
  if (values.size() > longest_typed_sequence) {
    fail_limit(fault("sequence-too-long", "A typed sequence can have at most {most, number} values.",
                     {longest_typed_sequence}));
  }
  return values;
}

}  // namespace

ValueRow parse_sequence(std::string_view text) {
  Scanner in(text);
  if (std::optional<ValueRow> column = read_numbered_values(text, largest_typed_value))
    return checked(std::move(*column));
  static_cast<void>(in.accept("[") || in.accept("(") || in.accept("{"));
  if (in.at_end()) in.fail(fault("sequence-expected", "Type a sequence, such as 0120120 or 0, 10, 0, 10."));
  ValueRow values;
  const Scanner::Mark start = in.mark();
  const std::string digits = in.digits();
  if (!digits.empty() && accept_ending(in)) {
    for (const char digit : digits) values.push_back(digit - '0');
  } else {
    in.rewind(start);
    values.push_back(read_value(in));
    while (!accept_ending(in)) {
      static_cast<void>(in.accept(",") || in.accept(";"));
      values.push_back(read_value(in));
    }
  }
  return checked(std::move(values));
}

}  // namespace grundy
