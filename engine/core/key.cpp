#include "core/key.hpp"

#include <algorithm>

namespace grundy {

char* Key::room_for(std::size_t more) {
  if (size_ + more > buffer_.size()) buffer_.resize(2 * (size_ + more));
  return buffer_.data() + size_;
}

// Seven bits to a byte, least first. The eighth says that more follow.
void Key::add(std::uint64_t number) {
  constexpr std::size_t longest = 10;
  char* out = room_for(longest);
  for (; number >= 0x80U; number >>= 7U) *out++ = static_cast<char>(number | 0x80U);
  *out++ = static_cast<char>(number);
  size_ = static_cast<std::size_t>(out - buffer_.data());
}

void Key::add(std::string_view text) {
  add(text.size());
  std::copy(text.begin(), text.end(), room_for(text.size()));
  size_ += text.size();
}

std::uint64_t take_number(std::string_view& key) {
  std::uint64_t number = 0;
  for (unsigned shift = 0;; shift += 7) {
    const std::uint64_t byte = static_cast<unsigned char>(key.front());
    key.remove_prefix(1);
    number |= (byte & 0x7FU) << shift;
    if (byte < 0x80U) return number;
  }
}

std::string_view take_text(std::string_view& key) {
  const auto length = static_cast<std::size_t>(take_number(key));
  const std::string_view text(key.data(), length);
  key.remove_prefix(length);
  return text;
}

}  // namespace grundy
