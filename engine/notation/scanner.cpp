#include "notation/scanner.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "notation/look_alikes.hpp"

namespace grundy {

Scanner::Scanner(std::string_view text) : typed_(text) {
  if (text.size() > longest_text) {
    fail_limit(fault("text-too-long", "This text is too long: the limit is {most, number} characters.",
                     {longest_text}));
  }
  for (std::uint32_t start = 0; start < text.size();) {
    const Folded next = fold_first(text.substr(start), foreign);
    const auto end = static_cast<std::uint32_t>(start + next.length);
    folded_ += next.ascii;
    sources_.resize(folded_.size(), {start, end});
    start = end;
  }
}

bool Scanner::at_end() { return mark() == folded_.size(); }

char Scanner::peek() {
  mark();
  return peek_raw();
}

char Scanner::peek_raw(std::size_t ahead) const {
  return at_ + ahead < folded_.size() ? folded_[at_ + ahead] : '\0';
}

void Scanner::advance(std::size_t count) { at_ = std::min(at_ + count, folded_.size()); }

bool Scanner::accept(std::string_view token) {
  mark();
  for (std::size_t i = 0; i < token.size(); ++i) {
    if (to_lower(peek_raw(i)) != to_lower(token[i])) return false;
  }
  advance(token.size());
  return true;
}

bool Scanner::accept_word(std::string_view word) {
  const Mark start = mark();
  if (accept(word) && !is_letter(peek_raw())) return true;
  rewind(start);
  return false;
}

bool Scanner::accept_name(std::string_view name) {
  const Mark start = mark();
  for (const char& letter : name) {
    if (!is_letter(letter)) {
      if (!accept("_") && !accept("-")) accept("'");
    } else if (!accept({&letter, 1})) {
      rewind(start);
      return false;
    }
  }
  if (!is_letter(peek_raw()) && peek_raw() != '_') return true;
  rewind(start);
  return false;
}

void Scanner::expect(std::string_view token, const Fault& problem) {
  if (!accept(token)) fail(problem);
}

void Scanner::expect_end() {
  if (at_end()) return;
  const Mark start = mark();
  rewind(folded_.size());
  fail_from(start, fault("stray-text", "{text} does not belong here.", {quote(start, at_)}));
}

std::string Scanner::word() {
  std::string letters;
  for (mark(); is_letter(peek_raw()) || peek_raw() == '_'; advance()) letters += to_lower(peek_raw());
  return letters;
}

std::string Scanner::digits() {
  std::string found;
  for (mark(); is_digit(peek_raw()); advance()) found += peek_raw();
  return found;
}

std::uint64_t Scanner::whole(const Message& what, std::uint64_t most) {
  const Mark start = mark();
  if (accept("-") && !digits().empty()) {
    fail_from(start,
              fault("negative", "{text} is negative, and {what} cannot be.", {quote(start, at_), what}));
  }
  rewind(start);
  std::string found = digits();
  if (found.empty()) fail(fault("number-expected", "Expected {what} here, as a whole number.", {what}));
  if (found == "10" && peek_raw() == '^' && is_digit(peek_raw(1))) {
    advance();
    std::size_t zeros = 0;
    for (const char digit : digits()) zeros = std::min<std::size_t>(zeros * 10 + (digit - '0'), 99);
    found = "1" + std::string(zeros, '0');
  }
  std::uint64_t number = 0;
  for (const char letter : found) {
    const auto digit = static_cast<std::uint64_t>(letter - '0');
    if (digit > most || number > (most - digit) / 10) {
      fail_limit(fault("number-too-large", "{text} is too large: {what} can be at most {most, number}.",
                       {quote(start, at_), what, most}),
                 span_from(start));
    }
    number = number * 10 + digit;
  }
  return number;
}

Scanner::Mark Scanner::mark() {
  while (peek_raw() == ' ') ++at_;
  return at_;
}

Scanner::Source Scanner::source(Mark from, Mark to) const {
  const auto size = static_cast<std::uint32_t>(typed_.size());
  if (from >= sources_.size()) return {size, size};
  to = std::min(to, sources_.size());
  while (to > from && folded_[to - 1] == ' ') --to;
  return {sources_[from].start, to > from ? sources_[to - 1].end : sources_[from].start};
}

Span Scanner::span(Mark from, Mark to) const {
  const Source bytes = source(from, to);
  return {utf16_length(typed_.substr(0, bytes.start)), utf16_length(typed_.substr(0, bytes.end))};
}

Span Scanner::span_from(Mark from) const { return span(from, at_); }

Message Scanner::quote(Mark from, Mark to) const {
  constexpr std::size_t longest_quote = 30;
  const Source bytes = source(from, std::min(to, from + longest_quote));
  const std::string_view text = typed_.substr(bytes.start, bytes.end - bytes.start);
  return say("“{text}”", {verbatim(cat({text, to > from + longest_quote ? "…" : ""}))});
}

bool Scanner::was_typed_as(std::string_view character) const {
  return typed_.substr(source(at_, at_ + 1).start).starts_with(character);
}

void Scanner::fail(const Fault& problem) {
  const Mark start = mark();
  fail_syntax(problem, span(start, start + 1));
}

void Scanner::fail_from(Mark from, const Fault& problem) const { fail_syntax(problem, span_from(from)); }

std::string_view accept_opening_bracket(Scanner& scanner) {
  if (scanner.accept("[")) return "]";
  if (scanner.accept("{")) return "}";
  return scanner.accept("(") ? ")" : "";
}

}  // namespace grundy
