#include "core/error.hpp"

#include <utility>

namespace grundy {

Error::Error(ErrorCode kind, std::string sentence, std::optional<Span> place)
    : code(kind), message(std::move(sentence)), span(place) {}

const char* Error::what() const noexcept { return message.c_str(); }

void fail_syntax(std::string_view message, Span span) {
  throw Error(ErrorCode::syntax, std::string(message), span);
}

void fail_limit(std::string_view message, std::optional<Span> span) {
  throw Error(ErrorCode::limit, std::string(message), span);
}

void fail_unsupported(std::string_view message, std::optional<Span> span) {
  throw Error(ErrorCode::unsupported, std::string(message), span);
}

std::string_view name_of(ErrorCode code) {
  switch (code) {
    case ErrorCode::syntax:
      return "syntax";
    case ErrorCode::limit:
      return "limit";
    case ErrorCode::unsupported:
      break;
  }
  return "unsupported";
}

}  // namespace grundy
