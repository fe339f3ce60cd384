// A place in the text of a graph. Unlike `Scanner` it copies and folds nothing, because names may be in any
// script and the text may be very long.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace grundy::graph_text {

inline constexpr std::size_t longest_name = 1000;

// What a character, or a short run such as "->", means outside quotes.
enum class Sign : std::uint8_t {
  letter,
  space,
  tab,
  line_end,
  end,
  comma,
  semicolon,
  bar,
  colon,
  quote,
  arrow,
  back_arrow,
  both_arrows,
  undirected,
};

constexpr bool is_blank(Sign sign) { return sign == Sign::space || sign == Sign::tab; }
constexpr bool ends_line(Sign sign) { return sign == Sign::line_end || sign == Sign::end; }
constexpr bool is_link(Sign sign) { return sign >= Sign::arrow; }

// A set of signs.
using Signs = std::uint32_t;
constexpr Signs bit(Sign sign) { return 1U << static_cast<unsigned>(sign); }
inline constexpr Signs blanks = bit(Sign::space) | bit(Sign::tab);
inline constexpr Signs links = ~(bit(Sign::arrow) - 1);

// Some of the text, in bytes.
struct Stretch {
  std::size_t start = 0;
  std::size_t end = 0;
};

struct Name {
  std::string text;
  Stretch place;
  bool quoted = false;
  Signs holds = 0;  // The signs in it, outside quotes and brackets.

  [[nodiscard]] bool spaced() const { return (holds & blanks) != 0; }
};

class Cursor {
 public:
  explicit Cursor(std::string_view text, std::size_t at = 0) : text_(text) { go_to(at); }

  [[nodiscard]] Sign sign() const { return sign_; }
  [[nodiscard]] std::size_t at() const { return at_; }
  [[nodiscard]] std::size_t size() const { return text_.size(); }
  // A byte of the text, or '\0' past its end.
  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }
  [[nodiscard]] Stretch here() const { return {at_, at_ + length_}; }

  void go_to(std::size_t at);
  void advance() { go_to(at_ + length_); }
  bool accept(char letter);
  void skip(Signs signs);
  void skip_line();
  // "#" and "//" start a comment, but "#1" is a name.
  [[nodiscard]] bool at_comment() const;
  // Goes to the next thing that is no space, line end or comment. False at the end of the text.
  bool find_content();

  // The length of a bracket that opens here and soon closes, as in "(1,2)" or "<b>", or else 0.
  [[nodiscard]] std::size_t bracket_length() const;
  // Reads from an opening quote. A doubled quote is a quote.
  Name quoted_name(bool backslash_escapes);
  // Reads up to one of `stops` or the line's end, without the spaces at its end. With `in_list` it also stops
  // at a closing bracket, a comment or a list of attributes.
  Name bare_name(Signs stops, bool in_list);
  void check_length(const Name& name) const;

  [[nodiscard]] Stretch line_around(std::size_t at) const;
  // The text in quotes, cut short if long.
  [[nodiscard]] Message quote(Stretch stretch) const;
  // "Line 3: " and the sentence.
  [[nodiscard]] Message about(Stretch stretch, const Message& sentence) const;
  [[noreturn]] void fail(Stretch stretch, const Fault& problem) const;
  [[noreturn]] void fail_undirected(Stretch stretch) const;

 private:
  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t length_ = 0;
  Sign sign_ = Sign::end;
};

// Whether the name is one of the words, which are in lower case with a space on each side.
bool is_among(std::string_view name, std::string_view words);

}  // namespace grundy::graph_text
