#include "core/error.hpp"

#include <utility>

namespace grundy {

Fault fault(const char* id, const char* pattern, std::initializer_list<Argument> arguments) {
  return {id, say(pattern, arguments)};
}

Error::Error(ErrorCode kind, const Fault& fault, std::optional<Span> place)
    : code(kind), id(fault.id), said(fault.said), message(said.english()), span(place) {}

const char* Error::what() const noexcept { return message.c_str(); }

void Error::reword(Message saying) {
  said = std::move(saying);
  message = said.english();
}

void fail_syntax(const Fault& fault, Span span) { throw Error(ErrorCode::syntax, fault, span); }

void fail_limit(const Fault& fault, std::optional<Span> span) { throw Error(ErrorCode::limit, fault, span); }

void fail_unsupported(const Fault& fault, std::optional<Span> span) {
  throw Error(ErrorCode::unsupported, fault, span);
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
