#include "homework/answers/smith_answer.hpp"

#include <algorithm>
#include <cstddef>

#include "core/error.hpp"
#include "core/text.hpp"
#include "homework/answers/cells_answer.hpp"
#include "homework/answers/gist.hpp"
#include "notation/plain_text.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

// The reader of cells knows only numbers, so each infinity is handed to it as one from here on.
constexpr std::uint64_t first_infinity = 4'000'000'000;
constexpr std::size_t longest_subscripts = 400;

std::size_t length_of_infinity(std::string_view text) {
  const std::size_t length =
      length_of_prefix(lower_case(text.substr(0, 8)), "∞/\\infty/infinity/infinite/infty/inf/oo");
  return length < text.size() && is_letter(text[length]) ? 0 : length;
}

std::vector<std::uint64_t> read_subscripts(Scanner& in, bool single_digits) {
  if (in.peek_raw() == '_') in.advance();
  if (in.peek_raw() == ' ' && in.peek_raw(1) == '(') in.advance();
  const bool bracketed = in.peek_raw() == '(' || in.peek_raw() == '{';
  if (bracketed) in.advance();
  std::vector<std::uint64_t> subscripts;
  while (is_digit(bracketed ? in.peek() : in.peek_raw())) {
    if (single_digits) {
      subscripts.push_back(static_cast<std::uint64_t>(in.peek_raw() - '0'));
      in.advance();
    } else {
      subscripts.push_back(in.whole(say("a value"), first_infinity));
    }
    // Lowered digits are folded with a _ before each run.
    const std::size_t comma = in.peek_raw(1) == '_' ? 2 : 1;
    if (bracketed) {
      in.accept(",");
    } else if (in.peek_raw() == ',' && is_digit(in.peek_raw(comma))) {
      in.advance(comma);
    }
  }
  if (bracketed && !in.accept(")") && !in.accept("}"))
    fail_reading(fault("subscripts-expected", "After ∞, list whole numbers in brackets, as in ∞(0,1)."));
  std::sort(subscripts.begin(), subscripts.end());
  subscripts.erase(std::unique(subscripts.begin(), subscripts.end()), subscripts.end());
  return subscripts;
}

}  // namespace

std::vector<SmithEntry> read_smith_answer(std::string_view answer, const std::vector<std::string>& names,
                                          bool single_digits) {
  std::vector<SmithEntry> infinities;
  std::string text;
  for (std::string_view rest = answer; !rest.empty();) {
    const std::size_t length = !text.empty() && is_letter(text.back()) ? 0 : length_of_infinity(rest);
    // A vertex may be named "inf".
    if (length == 0 || length_of_prefix(trimmed(rest.substr(length)), "=/:") > 0) {
      text += rest.front();
      rest.remove_prefix(1);
      continue;
    }
    Scanner in(rest.substr(length, longest_subscripts));
    const SmithEntry entry{std::nullopt, read_subscripts(in, single_digits)};
    const auto known = std::find(infinities.begin(), infinities.end(), entry);
    text += cat({"*", first_infinity + static_cast<std::uint64_t>(known - infinities.begin())});
    if (known == infinities.end()) infinities.push_back(entry);
    rest.remove_prefix(length + in.typed_offset());
  }
  std::vector<SmithEntry> entries;
  for (const std::uint64_t cell : read_cells_answer(text, names, Entries::values)) {
    const bool infinite = cell >= first_infinity && cell - first_infinity < infinities.size();
    entries.push_back(infinite ? infinities[static_cast<std::size_t>(cell - first_infinity)]
                               : SmithEntry{cell, {}});
  }
  return entries;
}

}  // namespace grundy
