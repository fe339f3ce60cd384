#include "notation/graph/dot_tokens.hpp"

#include <string>

namespace grundy::graph_text {
namespace {

constexpr std::string_view punctuation = "{}[]=+<>";

void append_quoted(Cursor& in, std::string& out) {
  const Stretch open = in.here();
  const bool straight = in.peek() == '"';
  for (in.advance(); straight ? in.peek() != '"' : in.sign() != Sign::quote;) {
    if (in.sign() == Sign::end)
      in.fail(open, fault("unclosed-quote", "this quotation mark is never closed."));
    const bool escaped = in.accept('\\');
    if (in.sign() == Sign::line_end) {
      if (!escaped) out += ' ';
      in.advance();
    } else if (in.sign() != Sign::end) {
      if (escaped && in.peek() != '"' && in.peek() != '\\') out += '\\';
      const std::size_t length = in.peek() == '\\' ? 1 : in.here().end - in.at();
      out += in.rest().substr(0, length);
      in.go_to(in.at() + length);
    }
  }
  in.advance();
}

void append_html(Cursor& in, std::string& out) {
  const std::string_view rest = in.rest();
  std::size_t length = 1;
  for (int depth = 1; depth > 0; ++length) {
    if (length == rest.size())
      in.fail({in.at(), in.at() + 1}, fault("unclosed-bracket", "this < is never closed."));
    depth += (rest[length] == '<') - (rest[length] == '>');
    if (depth > 0) out += rest[length] == '\n' || rest[length] == '\r' ? ' ' : rest[length];
  }
  in.go_to(in.at() + length);
}

}  // namespace

void skip_gaps(Cursor& in) {
  while (in.find_content() && in.rest().starts_with("/*")) {
    const std::size_t close = in.rest().find("*/", 2);
    if (close == std::string_view::npos)
      in.fail({in.at(), in.at() + 2}, fault("unclosed-comment", "this comment is never closed."));
    in.go_to(in.at() + close + 2);
  }
}

Name read_id(Cursor& in) {
  Name id{
      {}, {in.at(), in.at()}, in.sign() == Sign::quote || (in.sign() == Sign::letter && in.peek() == '<')};
  if (in.sign() == Sign::quote) {
    append_quoted(in, id.text);
  } else if (id.quoted) {
    append_html(in, id.text);
  } else {
    for (; in.sign() == Sign::letter && punctuation.find(in.peek()) == std::string_view::npos; in.advance()) {
      if (in.peek() == '/' && (in.peek(1) == '/' || in.peek(1) == '*')) break;
      id.text += in.rest().substr(0, in.here().end - in.at());
    }
  }
  id.place.end = in.at();
  for (skip_gaps(in); id.quoted && in.accept('+'); skip_gaps(in)) {
    skip_gaps(in);
    if (in.sign() != Sign::quote)
      in.fail(in.here(), fault("string-expected", "a string in quotes must follow +."));
    append_quoted(in, id.text);
  }
  return id;
}

bool is_keyword(const Name& id, std::string_view words) { return !id.quoted && is_among(id.text, words); }

}  // namespace grundy::graph_text
