// Cuts the text of a game or a formula into words, numbers, signs and quotations, and walks through them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace grundy::language {

// In bytes, between a game's braces.
inline constexpr std::size_t longest_game = 4'000;

struct Token {
  // A line break is `;`, unless the line plainly goes on.
  enum class Kind : std::uint8_t { word, number, sign, quotation, end };

  Kind kind = Kind::end;
  std::string text;  // A sign in ASCII, or a quotation without its marks.
  std::size_t from = 0;
  std::size_t to = 0;
};

class Tokens {
 public:
  using Mark = std::size_t;

  // Reads from the byte `start` to the end, or to a closing brace. The text must outlive this.
  explicit Tokens(std::string_view text, std::size_t start = 0);

  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
  const Token& next();
  // A sign, or a word in either case.
  [[nodiscard]] bool sees(std::string_view text, std::size_t ahead = 0) const;
  // Several of those with spaces between, or nothing.
  bool accept(std::string_view phrase);
  void expect(std::string_view sign);
  [[nodiscard]] bool at_end() const { return peek().kind == Token::Kind::end; }
  [[nodiscard]] bool at_line_end() const { return at_end() || sees(";"); }
  void expect_line_end() const;
  // The byte at which the tokens stop.
  [[nodiscard]] std::size_t stop() const { return tokens_.back().from; }

  [[nodiscard]] Mark mark() const { return at_; }
  void rewind(Mark mark) { at_ = mark; }
  // From the mark to the last token read, on one line.
  [[nodiscard]] std::string typed_from(Mark from) const;
  [[nodiscard]] Span span_from(Mark from) const;
  // The next token as it was typed.
  [[nodiscard]] Message quoted() const;

  // A syntax error at the next token, or at what was read since the mark.
  [[noreturn]] void fail(const Fault& fault) const;
  [[noreturn]] void fail_from(Mark from, const Fault& fault) const;

 private:
  [[nodiscard]] Span span(std::size_t from, std::size_t to) const;
  [[nodiscard]] Token token_at(std::size_t from) const;
  [[nodiscard]] Token quotation_at(std::size_t from, std::size_t inside) const;

  std::string_view text_;
  std::vector<Token> tokens_;
  Mark at_ = 0;
};

bool equals_ignoring_case(std::string_view a, std::string_view b);
// Whether the language has its own use for the word, so that it cannot be a letter.
bool is_keyword(std::string_view word);

}  // namespace grundy::language
