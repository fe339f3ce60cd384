#include "notation/graph/cursor.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "notation/scanner.hpp"

namespace grundy::graph_text {
namespace {

struct Spellings {
  Sign sign;
  std::string_view each;  // Each is followed by a slash. The first that fits is taken.
};

constexpr auto symbol_spellings = std::to_array<Spellings>({
    {Sign::space, " /\u00A0/\u2002/\u2003/\u2009/\u2028/\u2029/\u202F/\u3000/\u200B/\u200E/\u200F/\uFEFF/"},
    {Sign::line_end, "\r\n/\r/\n/"},
    {Sign::comma, ",/，/、/،/"},
    {Sign::semicolon, ";/；/"},
    {Sign::colon, ":/：/"},
    {Sign::quote, "\"/“/”/„/"},
    {Sign::both_arrows, "<->/<-->/<=>/↔/⇄/"},
    {Sign::back_arrow, "<--/<-/←/⟵/"},
    {Sign::arrow, "->/-->/--->/=>/==>/→/⟶/⇒/➔/➝/↦/–>/—>/−>/－＞/-&gt;/\\to /\\rightarrow/"},
    {Sign::undirected, "--/"},
    {Sign::tab, "\t/"},
    {Sign::bar, "|/"},
});

constexpr bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

// For each byte, one more than the first row that has a spelling which starts with it, or 0.
constexpr auto first_rows = [] {
  std::array<std::uint8_t, 256> rows{};
  for (std::size_t row = symbol_spellings.size(); row > 0; --row) {
    char before = '/';
    for (const char byte : symbol_spellings[row - 1].each) {
      if (before == '/') rows[static_cast<unsigned char>(byte)] = static_cast<std::uint8_t>(row);
      before = byte;
    }
  }
  return rows;
}();

std::size_t length_of_match(std::string_view text, std::string_view each) {
  for (std::size_t start = 0, end = 0; start < each.size(); start = ++end) {
    while (each[end] != '/') ++end;
    if (text[0] == each[start] && text.starts_with(each.substr(start, end - start))) return end - start;
  }
  return 0;
}

Span span_of(std::string_view text, Stretch stretch) {
  return {utf16_length(text.substr(0, stretch.start)), utf16_length(text.substr(0, stretch.end))};
}

}  // namespace

void Cursor::go_to(std::size_t at) {
  at_ = at;
  length_ = 0;
  sign_ = Sign::end;
  if (at == text_.size()) return;
  const std::size_t first = first_rows[static_cast<unsigned char>(text_[at])];
  for (std::size_t row = first; first > 0 && row <= symbol_spellings.size(); ++row) {
    sign_ = symbol_spellings[row - 1].sign;
    length_ = length_of_match(rest(), symbol_spellings[row - 1].each);
    if (length_ > 0) return;
  }
  sign_ = Sign::letter;
  length_ = 1;
  while (continues_character(peek(length_))) ++length_;
}

bool Cursor::accept(char letter) {
  if (peek() != letter) return false;
  go_to(at_ + 1);
  return true;
}

void Cursor::skip(Signs signs) {
  while ((bit(sign_) & signs) != 0) advance();
}

void Cursor::skip_line() { skip(~(bit(Sign::line_end) | bit(Sign::end))); }

bool Cursor::at_comment() const {
  return peek() == '#' ? !is_digit(peek(1)) : peek() == '/' && peek(1) == '/';
}

bool Cursor::find_content() {
  // A fence comes along when a graph is copied from Markdown.
  for (skip(blanks | bit(Sign::line_end)); at_comment() || (peek() == '`' && rest().starts_with("```"));) {
    skip_line();
    skip(blanks | bit(Sign::line_end));
  }
  return sign_ != Sign::end;
}

std::size_t Cursor::bracket_length() const {
  constexpr std::size_t longest_bracket = 200;
  const char open = peek();
  if (open != '(' && open != '[' && open != '{' && (open != '<' || !is_letter(peek(1)))) return 0;
  const char close = static_cast<char>(open + (open == '(' ? 1 : 2));
  int depth = 0;
  for (std::size_t i = 0; i < longest_bracket && static_cast<unsigned char>(peek(i)) >= ' '; ++i) {
    if (peek(i) == open) ++depth;
    if (peek(i) != close) continue;
    if (close == '>' && (peek(i - 1) == '-' || peek(i - 1) == '=')) return 0;
    if (--depth == 0) return i + 1;
  }
  return 0;
}

Name Cursor::quoted_name(bool backslash_escapes) {
  Name name{{}, here(), true};
  // Only a straight quote closes a straight one, so that a name can hold curly ones.
  const bool straight = peek() == '"';
  for (advance();; advance()) {
    if (ends_line(sign_))
      fail({name.place.start, at_}, fault("unclosed-quote", "this quotation mark is never closed."));
    const bool escape = backslash_escapes && peek() == '\\' && (peek(1) == '"' || peek(1) == '\\');
    if (escape || (peek() == '"' && peek(1) == '"')) {
      go_to(at_ + 1);
      length_ = 1;
    } else if (straight ? peek() == '"' : sign_ == Sign::quote) {
      break;
    }
    name.text += text_.substr(at_, length_);
  }
  advance();
  name.place.end = at_;
  check_length(name);
  return name;
}

Name Cursor::bare_name(Signs stops, bool in_list) {
  Name name{{}, {at_, at_}};
  stops |= bit(Sign::line_end) | bit(Sign::end);
  for (Signs passed = 0; (bit(sign_) & stops) == 0;) {
    const bool after_space = at_ > name.place.end;
    if (in_list && (peek() == '}' || peek() == ']' || (after_space && at_comment()))) break;
    const std::size_t bracket = bracket_length();
    if (in_list && peek() == '[' && rest().substr(0, bracket).find('=') != std::string_view::npos) break;
    const bool blank = is_blank(sign_);
    passed |= bit(sign_);
    go_to(at_ + std::max(bracket, length_));
    if (blank) continue;
    name.place.end = at_;
    name.holds = passed;
  }
  std::string_view text = text_.substr(name.place.start, name.place.end - name.place.start);
  name.quoted = text.size() > 2 && text.front() == '\'' && text.back() == '\'';
  name.text = name.quoted ? text.substr(1, text.size() - 2) : text;
  check_length(name);
  return name;
}

void Cursor::check_length(const Name& name) const {
  if (name.text.size() <= longest_name || utf16_length(name.text) <= longest_name) return;
  const Message sentence = say("a name can have at most {most, number} characters.", {longest_name});
  fail_limit({"name-too-long", about(name.place, sentence)}, span_of(text_, name.place));
}

Stretch Cursor::line_around(std::size_t at) const {
  return {text_.substr(0, at).find_last_of("\r\n") + 1, std::min(text_.find_first_of("\r\n", at), size())};
}

Message Cursor::quote(Stretch stretch) const {
  constexpr std::size_t longest_quote = 40;
  std::size_t end = std::min(stretch.end, stretch.start + longest_quote);
  while (end < stretch.end && continues_character(text_[end])) ++end;
  return say(
      "“{text}”",
      {verbatim(cat({text_.substr(stretch.start, end - stretch.start), end < stretch.end ? "…" : ""}))});
}

Message Cursor::about(Stretch stretch, const Message& sentence) const {
  std::size_t line = 1;
  for (std::size_t i = 0; i < stretch.start; ++i) {
    if (text_[i] == '\r' || (text_[i] == '\n' && (i == 0 || text_[i - 1] != '\r'))) ++line;
  }
  return say("Line {line}: {sentence}", {line, sentence});
}

void Cursor::fail(Stretch stretch, const Fault& problem) const {
  fail_syntax({problem.id, about(stretch, problem.said)}, span_of(text_, stretch));
}

void Cursor::fail_undirected(Stretch stretch) const {
  const Message sentence =
      say("this graph is undirected, but a move goes one way: if it could always be taken back, the game "
          "would never end. Write each move as a -> b, and in DOT begin with “digraph”.");
  fail_unsupported({"undirected-graph", about(stretch, sentence)}, span_of(text_, stretch));
}

bool is_among(std::string_view name, std::string_view words) {
  const char* const letters = words.data();
  for (std::size_t start = 1, end = 1; start < words.size(); start = ++end) {
    while (letters[end] != ' ') ++end;
    std::size_t same = 0;
    while (end - start == name.size() && same < name.size() && to_lower(name[same]) == letters[start + same])
      ++same;
    if (same == end - start) return true;
  }
  return false;
}

}  // namespace grundy::graph_text
