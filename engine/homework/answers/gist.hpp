// What a student typed, without the markup and the reasons that no reader of answers should see.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace grundy {

// In English and ASCII, with ; for a line end, and without emoji or LaTeX's changes of font.
std::string plain_text_of(std::string_view typed);
// The place of "because" or "since", or npos.
std::size_t start_of_reason(std::string_view text);
// The plain text without its reason ("because …"), its markup, its quotes or its full stop.
std::string gist_of(std::string_view typed);

// In lower case, with _ for each character inside brackets.
std::string outline_of(std::string_view text);
// The pieces between those separators that stand outside all brackets and quotes.
std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separators);

// What a reader gives, or nothing if it fails.
template <class Read>
auto if_readable(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const Error&) {
    return std::nullopt;
  }
}

// A syntax error that is about the whole answer.
[[noreturn]] void fail_reading(const Fault& problem);

}  // namespace grundy
