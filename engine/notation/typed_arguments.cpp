#include "notation/typed_arguments.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "notation/plain_text.hpp"

namespace grundy {

std::vector<Heap> TypedArguments::numbers(const Message& what, std::size_t fewest, std::size_t most,
                                          Heap largest) {
  std::vector<Heap> found;
  const std::string_view closing = accept_opening_bracket(in_);
  do {
    const Scanner::Mark start = in_.mark();
    const bool leading_zero = in_.peek() == '0' && is_digit(in_.peek_raw(1));
    found.push_back(in_.whole(what, largest));
    if (leading_zero && found.size() > 1 && in_.offset() - start == 3) {
      in_.fail_from(start,
                    fault("thousands-comma",
                          "A comma here starts a new number. Write thousands without commas, as in 1000."));
    }
    if ((in_.peek_raw() == '.' || in_.peek_raw() == '/') && is_digit(in_.peek_raw(1))) {
      in_.advance();
      in_.digits();
      in_.fail_from(start, fault("not-whole", "{text} is not a whole number, and {what} must be.",
                                 {in_.quote(start, in_.offset()), what}));
    }
  } while (in_.accept(","));
  if (is_digit(in_.peek())) in_.fail(fault("comma-expected", "Put a comma between the numbers."));
  if (!in_.accept(closing)) {
    in_.fail(fault("unclosed-bracket", "The list needs its closing {bracket} here.", {verbatim(closing)}));
  }
  if (fewest == most && found.size() != most) {
    fail(ErrorCode::syntax,
         fault("wrong-count", "This game takes {count, plural, one {# number} other {# numbers}}.", {most}));
  }
  if (found.size() < fewest) {
    fail(ErrorCode::syntax,
         fault("wrong-count", "This game takes at least {count, plural, one {# number} other {# numbers}}.",
               {fewest}));
  }
  if (found.size() > most) {
    fail(ErrorCode::syntax,
         fault("wrong-count", "This game takes at most {count, plural, one {# number} other {# numbers}}.",
               {most}));
  }
  return found;
}

std::optional<Arguments::Size> TypedArguments::size(Heap largest) {
  if (!is_digit(in_.peek()) && in_.peek() != '-') return std::nullopt;
  const Heap rows = in_.whole(say("the number of rows"), largest);
  if (!in_.accept("x") && !in_.accept("*") && !in_.accept("by") && !in_.accept(",")) {
    in_.fail(fault("size-expected", "Write a size as rows by columns, as in 2x4."));
  }
  return Size{rows, in_.whole(say("the number of columns"), largest)};
}

std::string TypedArguments::picture(std::string_view alphabet, const Message& legend) {
  const Scanner::Mark start = in_.mark();
  const bool quoted = in_.accept("\"") || in_.accept("'");
  std::string text;
  std::string gaps;  // What stands before each character: nothing, a space or a line end.
  for (std::size_t depth = 0;; in_.advance()) {
    char gap = '\0';
    for (; in_.peek_raw() == ' '; in_.advance()) {
      if (gap != '\n') gap = in_.was_typed_as("\n") || in_.was_typed_as("\r") ? '\n' : ' ';
    }
    if (in_.at_end()) break;
    const char typed = in_.peek();
    if (typed == '"' || typed == '\'' || (typed == ')' && depth == 0)) break;
    depth += typed == '(' ? 1 : 0;
    depth -= typed == ')' ? 1 : 0;
    const auto* const letter =
        std::find_if(alphabet.data(), alphabet.data() + alphabet.size(),
                     [&](char allowed) { return to_lower(allowed) == to_lower(typed); });
    if (letter == alphabet.data() + alphabet.size()) {
      const Message problem = say("{text} means nothing here.", {in_.quote(in_.offset(), in_.offset() + 1)});
      in_.fail({"unknown-character", paragraph({problem, legend})});
    }
    marks_.push_back(in_.offset());
    gaps += text.empty() ? '\0' : gap;
    text += alphabet.find(typed) == std::string_view::npos ? *letter : typed;
  }
  marks_.push_back(in_.offset());
  if (quoted && !in_.accept("\"") && !in_.accept("'")) {
    in_.fail_from(start, fault("unclosed-quote",
                               "The quotation mark that starts this is not closed before the bracket."));
  }
  if (contains(alphabet, "|")) {
    if (contains(text, "|")) return text;
    // A one-line box turns pasted line ends into spaces, so spaces that group the cells may have been those.
    if (!contains(gaps, "\n") && contains(gaps, " ") && gaps.find('\0', 1) != std::string::npos) {
      in_.fail_from(start,
                    fault("one-row-or-several",
                          "This could be one row or several. Put | between rows, or take the spaces out."));
    }
    return with_bars(text, gaps);
  }
  if (alphabet.ends_with('.') && !contains(text, ".") && contains(gaps, " ")) {
    in_.fail_from(start, {"space-for-square", paragraph({say("A space is not a square."), legend})});
  }
  return text;
}

std::string TypedArguments::with_bars(std::string_view cells, std::string_view gaps) {
  const std::vector<Scanner::Mark> marks = std::exchange(marks_, {});
  std::string text;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (gaps[i] == '\n') text += '|';
    text += cells[i];
    marks_.resize(text.size(), marks[i]);
  }
  marks_.push_back(marks.back());
  return text;
}

void TypedArguments::fail(ErrorCode code, const Fault& problem) {
  in_.accept(")");
  throw Error(code, problem, in_.span_from(open_));
}

void TypedArguments::fail_at(std::size_t from, std::size_t to, const Fault& problem) {
  const std::size_t last = std::min(std::max(to, from + 1), marks_.size()) - 1;
  fail_syntax(problem, in_.span(marks_[std::min(from, last)], marks_[last] + 1));
}

void TypedArguments::close() {
  if (in_.accept(")")) return;
  if (in_.at_end())
    fail_syntax(fault("unclosed-bracket", "This bracket is never closed: a ) is missing."),
                in_.span(open_, open_ + 1));
  in_.fail(fault("unclosed-bracket", "Expected a ) here, not {text}.",
                 {in_.quote(in_.offset(), in_.offset() + 1)}));
}

}  // namespace grundy
