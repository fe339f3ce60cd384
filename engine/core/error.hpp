// The one kind of failure that the engine reports: a code, a sentence for a student, and the place.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <string_view>

namespace grundy {

enum class ErrorCode : std::uint8_t { syntax, limit, unsupported };

// A half-open range of the user's text, in UTF-16 code units, as JavaScript indexes strings.
struct Span {
  std::size_t start = 0;
  std::size_t end = 0;
};

struct Error : std::exception {
  Error(ErrorCode kind, std::string sentence, std::optional<Span> place);
  [[nodiscard]] const char* what() const noexcept override;

  ErrorCode code;
  std::string message;
  std::optional<Span> span;
  std::string argument;  // The argument of the call that `span` points into.
};

[[noreturn]] void fail_syntax(std::string_view message, Span span);
[[noreturn]] void fail_limit(std::string_view message, std::optional<Span> span = std::nullopt);
[[noreturn]] void fail_unsupported(std::string_view message, std::optional<Span> span = std::nullopt);

std::string_view name_of(ErrorCode code);

}  // namespace grundy
