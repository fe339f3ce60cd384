// Spells numbers and text as one string of bytes, by which a table knows a position.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace grundy {

// A search makes a key for every move. It is no std::string, whose methods Emscripten compiles for size.
class Key {
 public:
  void clear() { size_ = 0; }
  // What was added could be read back, whatever follows it.
  void add(std::uint64_t number);
  void add(std::string_view text);

  // Good until the key changes.
  [[nodiscard]] std::string_view bytes() const { return {buffer_.data(), size_}; }

 private:
  char* room_for(std::size_t more);

  std::vector<char> buffer_;
  std::size_t size_ = 0;
};

// These read from the front of a key's bytes, and leave the rest.
std::uint64_t take_number(std::string_view& key);
std::string_view take_text(std::string_view& key);

}  // namespace grundy
