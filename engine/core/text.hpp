// Builds notation and keys from pieces. Streams would do it too, at several times the size in WebAssembly.
// Sentences are never built so: see core/message.hpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace grundy {

// Some text, or an integer. It lives no longer than the call that it is passed to.
class Piece {
 public:
  Piece(const char* text) : text_(text) {}
  Piece(std::string_view text) : text_(text) {}
  Piece(const std::string& text) : text_(text) {}
  Piece(const char& letter) : text_(&letter, 1) {}
  template <class Integer, std::enable_if_t<std::is_integral_v<Integer>, int> = 0>
  Piece(Integer number)
      : number_(static_cast<std::uint64_t>(number)),
        kind_(std::is_signed_v<Integer> ? Kind::integer : Kind::whole) {}

  void append_to(std::string& out) const;

 private:
  enum class Kind : std::uint8_t { text, integer, whole };
  std::string_view text_;
  std::uint64_t number_ = 0;
  Kind kind_ = Kind::text;
};

// cat({"nim(", 10, ")"}) is "nim(10)".
std::string cat(std::initializer_list<Piece> pieces);

std::string join(const std::vector<std::string>& items, std::string_view separator);
// "0, 1, 3".
std::string numbers_text(const std::vector<std::uint64_t>& numbers, std::string_view separator = ", ");

// The length of UTF-8 text as JavaScript counts it.
std::size_t utf16_length(std::string_view text);

}  // namespace grundy
