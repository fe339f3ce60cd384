#include "core/text.hpp"

namespace grundy {

void Piece::append_to(std::string& out) const {
  if (kind_ == Kind::text) {
    out += text_;
  } else if (kind_ == Kind::integer) {
    out += std::to_string(static_cast<std::int64_t>(number_));
  } else {
    out += std::to_string(number_);
  }
}

std::string cat(std::initializer_list<Piece> pieces) {
  std::string out;
  for (const Piece& piece : pieces) piece.append_to(out);
  return out;
}

std::string join(const std::vector<std::string>& items, std::string_view separator) {
  std::string out;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) out += separator;
    out += items[i];
  }
  return out;
}

std::string numbers_text(const std::vector<std::uint64_t>& numbers, std::string_view separator) {
  std::string text;
  for (const std::uint64_t number : numbers) text += cat({text.empty() ? "" : separator, number});
  return text;
}

std::size_t utf16_length(std::string_view text) {
  std::size_t units = 0;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if ((byte & 0xC0U) != 0x80U) units += byte >= 0xF0U ? 2 : 1;
  }
  return units;
}

}  // namespace grundy
