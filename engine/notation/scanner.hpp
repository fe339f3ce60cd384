// Reads what people type as plain ASCII, while errors still point into the text as it was typed.
//
// Look-alikes are folded first: − – become -, ∗ and \ast become *, × becomes x, ± becomes +-, ↑ ↓ become ^ v,
// ½ becomes " 1/2", → becomes ->, curly quotes become straight, and every kind of space becomes a space.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace grundy {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }

// Every reading method skips spaces first, except `peek_raw` and `advance`. Letters match in either case.
class Scanner {
 public:
  using Mark = std::size_t;
  static constexpr std::size_t longest_text = 1'000'000;
  // Stands for a character that has no ASCII look-alike.
  static constexpr char foreign = '\x7F';

  // The text must outlive the scanner.
  explicit Scanner(std::string_view text);

  bool at_end();
  // The next character, or '\0' at the end.
  char peek();
  [[nodiscard]] char peek_raw(std::size_t ahead = 0) const;
  void advance(std::size_t count = 1);

  bool accept(std::string_view token);
  // As `accept`, but only if no letter follows.
  bool accept_word(std::string_view word);
  // As `accept_word`, with anything or nothing between the words: "all but", "all-but" or "allbut".
  bool accept_name(std::string_view name);
  void expect(std::string_view token, const Fault& problem);
  void expect_end();

  // Letters and underscores, in lower case; empty if there are none.
  std::string word();
  std::string digits();
  // A whole number up to `most`, in digits or as 10^18. `what` names it in errors, as in "a heap".
  std::uint64_t whole(const Message& what, std::uint64_t most);

  // The place of the next token.
  Mark mark();
  // The place just after the last character read.
  [[nodiscard]] Mark offset() const { return at_; }
  void rewind(Mark mark) { at_ = mark; }
  [[nodiscard]] Span span(Mark from, Mark to) const;
  // From the mark to the last character read.
  [[nodiscard]] Span span_from(Mark from) const;
  // The text as it was typed, in quotes and cut short if long, for a message.
  [[nodiscard]] Message quote(Mark from, Mark to) const;
  // Whether the next character was typed as this, for look-alikes that need telling apart.
  [[nodiscard]] bool was_typed_as(std::string_view character) const;
  // For a reader with look-alikes of its own: the text as it was typed, and places in it, in bytes.
  [[nodiscard]] std::string_view typed() const { return typed_; }
  [[nodiscard]] std::size_t typed_offset() const { return source(at_, at_ + 1).start; }
  void skip_typed(std::size_t to) {
    while (at_ < sources_.size() && sources_[at_].start < to) ++at_;
  }
  [[nodiscard]] std::string_view folded() const { return folded_; }

  // A syntax error at the next character, or at what was read since the mark.
  [[noreturn]] void fail(const Fault& problem);
  [[noreturn]] void fail_from(Mark from, const Fault& problem) const;

 private:
  // The bytes of the typed text that one folded character came from.
  struct Source {
    std::uint32_t start;
    std::uint32_t end;
  };

  [[nodiscard]] Source source(Mark from, Mark to) const;

  std::string_view typed_;
  std::string folded_;
  std::vector<Source> sources_;
  Mark at_ = 0;
};

// Passes over a bracket that opens a list, as a program prints one. Gives what closes it, or nothing.
std::string_view accept_opening_bracket(Scanner& scanner);

}  // namespace grundy
