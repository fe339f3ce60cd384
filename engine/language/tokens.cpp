#include "language/tokens.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace grundy::language {
namespace {

using Kind = Token::Kind;

struct Sign {
  std::string_view typed;
  std::string_view ascii;
};

// The first that fits is taken. These differ from the look-alikes of values, where ⊕ is + and × is a letter.
constexpr auto signs = std::to_array<Sign>({
    {"-->", "->"},   {"->", "->"},    {"–>", "->"},    {"—>", "->"},    {"−>", "->"},     {"→", "->"},
    {"⟶", "->"},     {"↦", "->"},     {"⇒", "->"},     {"<=", "<="},    {"≤", "<="},      {"⩽", "<="},
    {">=", ">="},    {"≥", ">="},     {"⩾", ">="},     {"!=", "!="},    {"<>", "!="},     {"≠", "!="},
    {"==", "="},     {"...", "..."},  {"…", "..."},    {"..", ".."},    {"**", "^"},      {"−", "-"},
    {"–", "-"},      {"—", "-"},      {"×", "*"},      {"·", "*"},      {"⋅", "*"},       {"∗", "*"},
    {"÷", "/"},      {"⊕", "xor"},    {"%", "mod"},    {"∈", "in"},     {"∣", "divides"}, {"²", "²"},
    {"³", "³"},      {"⌊", "⌊"},      {"⌋", "⌋"},      {"⌈", "⌈"},      {"⌉", "⌉"},       {"\u00A0", " "},
    {"\u2009", " "}, {"\u202F", " "}, {"\u200B", " "}, {"\uFEFF", " "}, {"\t", " "},      {"\r", " "},
    {"“", "\""},     {"”", "\""},     {"„", "\""},
});

constexpr std::string_view keywords =
    " where or and not mod xor in is divides does copies copy of as edge across down diagonally never if "
    "otherwise floor ceil abs min max gcd sqrt length flip count ";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_letter(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }

bool is_among(const Token& token, std::string_view list) {
  if (token.kind != Kind::sign && token.kind != Kind::word) return false;
  std::string word = " ";
  for (const char letter : token.text) word += lower(letter);
  return list.find(word + " ") != std::string_view::npos;
}

// The sign that starts the text, or else its first character.
Sign sign_at(std::string_view text) {
  for (const Sign& sign : signs) {
    if (text.starts_with(sign.typed)) return sign;
  }
  std::size_t length = 1;
  while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) ++length;
  return {text.substr(0, length), text.substr(0, length)};
}

}  // namespace

bool equals_ignoring_case(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return lower(x) == lower(y); });
}

bool is_keyword(std::string_view word) { return is_among({Kind::word, std::string(word)}, keywords); }

Tokens::Tokens(std::string_view text, std::size_t start) : text_(text) {
  std::size_t at = start;
  bool broken = false;
  while (at < text.size() && text[at] != '}') {
    Token token = token_at(at);
    at = token.to;
    if (at - start > longest_game) {
      fail_limit(fault("game-too-long", "A game or a formula can have at most {most, number} characters.",
                       {longest_game}),
                 span(token.from, token.to));
    }
    if (token.kind == Kind::sign && (token.text == " " || token.text == "\n")) {
      broken = broken || token.text == "\n";
      continue;
    }
    if (broken && !tokens_.empty() && !is_among(tokens_.back(), " , ( -> : where or and ") &&
        !is_among(token, " ) -> where or and ")) {
      tokens_.push_back({Kind::sign, ";", tokens_.back().to, tokens_.back().to});
    }
    broken = false;
    tokens_.push_back(std::move(token));
  }
  tokens_.push_back({Kind::end, {}, at, at});
}

Token Tokens::token_at(std::size_t from) const {
  const auto letter_at = [&](std::size_t at) { return at < text_.size() ? text_[at] : '\0'; };
  std::size_t to = from;
  Kind kind = Kind::word;
  if (is_letter(text_[from])) {
    while (is_letter(letter_at(to)) || is_digit(letter_at(to)) || letter_at(to) == '_') ++to;
  } else if (is_digit(text_[from])) {
    kind = Kind::number;
    while (is_digit(letter_at(to))) ++to;
    if (letter_at(to) == '.' && is_digit(letter_at(to + 1))) {
      for (++to; is_digit(letter_at(to));) ++to;
    }
  } else {
    const Sign sign = sign_at(text_.substr(from));
    to += sign.typed.size();
    return sign.ascii == "\"" ? quotation_at(from, to) : Token{Kind::sign, std::string(sign.ascii), from, to};
  }
  return {kind, std::string(text_.substr(from, to - from)), from, to};
}

Token Tokens::quotation_at(std::size_t from, std::size_t inside) const {
  std::size_t at = inside;
  while (at < text_.size() && text_[at] != '\n') {
    const Sign sign = sign_at(text_.substr(at));
    if (sign.ascii == "\"")
      return {Kind::quotation, std::string(text_.substr(inside, at - inside)), from, at + sign.typed.size()};
    at += sign.typed.size();
  }
  fail_syntax(fault("game-open-quotation", "This quotation mark is not closed on its line."),
              span(from, inside));
}

const Token& Tokens::peek(std::size_t ahead) const {
  return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
}

const Token& Tokens::next() {
  const Token& token = peek();
  if (token.kind != Kind::end) ++at_;
  return token;
}

bool Tokens::sees(std::string_view text, std::size_t ahead) const {
  const Token& token = peek(ahead);
  return (token.kind == Kind::sign || token.kind == Kind::word) && equals_ignoring_case(token.text, text);
}

bool Tokens::accept(std::string_view phrase) {
  std::size_t count = 0;
  for (; !phrase.empty(); ++count) {
    const std::string_view word = phrase.substr(0, phrase.find(' '));
    if (!sees(word, count)) return false;
    phrase.remove_prefix(std::min(word.size() + 1, phrase.size()));
  }
  at_ += count;
  return true;
}

void Tokens::expect(std::string_view sign) {
  if (!accept(sign)) fail(fault("game-expected", "Expected “{sign}” here.", {verbatim(sign)}));
}

void Tokens::expect_line_end() const {
  if (at_line_end()) return;
  fail(fault("game-stray-text", "“{text}” does not belong here. Put ; or a line break between lines.",
             {quoted()}));
}

std::string Tokens::typed_from(Mark from) const {
  std::string typed(text_.substr(tokens_[from].from, tokens_[at_ - 1].to - tokens_[from].from));
  std::replace_if(
      typed.begin(), typed.end(), [](char c) { return c == '\n' || c == '\r'; }, ' ');
  return typed;
}

Span Tokens::span(std::size_t from, std::size_t to) const {
  return {utf16_length(text_.substr(0, from)), utf16_length(text_.substr(0, to))};
}

Span Tokens::span_from(Mark from) const {
  return span(tokens_[from].from, tokens_[at_ > from ? at_ - 1 : from].to);
}

Message Tokens::quoted() const { return verbatim(text_.substr(peek().from, peek().to - peek().from)); }

void Tokens::fail(const Fault& fault) const {
  // Where something is missing at the end, the last thing that was typed is easier to see.
  fail_from(at_line_end() && at_ > 0 ? at_ - 1 : at_, fault);
}

void Tokens::fail_from(Mark from, const Fault& fault) const { fail_syntax(fault, span_from(from)); }

}  // namespace grundy::language
