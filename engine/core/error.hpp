// The one kind of failure that the engine reports: a code, an id, a sentence for a student, and the place.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/message.hpp"

namespace grundy {

enum class ErrorCode : std::uint8_t { syntax, limit, unsupported };

// A half-open range of the user's text, in UTF-16 code units, as JavaScript indexes strings.
struct Span {
  std::size_t start = 0;
  std::size_t end = 0;
};

// What went wrong. Programs and tests know it by the id, which never changes, however it is worded.
struct Fault {
  Fault(std::string_view with_id, Message saying) : id(with_id), said(std::move(saying)) {}

  std::string_view id;
  Message said;
};

// As `say`, with an id in lower case and hyphens: fault("heap-too-large", "A heap of {heap} is …", {heap}).
Fault fault(const char* id, const char* pattern, std::initializer_list<Argument> arguments = {});

struct Error : std::exception {
  Error(ErrorCode kind, const Fault& fault, std::optional<Span> place);
  [[nodiscard]] const char* what() const noexcept override;

  // For a handler that knows more, such as the variant in which this happened.
  void reword(Message saying);
  // To fail again for the same reason, with another code or place.
  [[nodiscard]] Fault cause() const { return {id, said}; }

  ErrorCode code;
  std::string_view id;
  Message said;
  std::string message;  // `said`, in English.
  std::optional<Span> span;
  std::string argument;  // The argument of the call that `span` points into.
};

[[noreturn]] void fail_syntax(const Fault& fault, Span span);
[[noreturn]] void fail_limit(const Fault& fault, std::optional<Span> span = std::nullopt);
[[noreturn]] void fail_unsupported(const Fault& fault, std::optional<Span> span = std::nullopt);

std::string_view name_of(ErrorCode code);

}  // namespace grundy
