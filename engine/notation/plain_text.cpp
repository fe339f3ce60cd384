#include "notation/plain_text.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "notation/scanner.hpp"

namespace grundy {

std::string_view trimmed(std::string_view text, std::string_view letters) {
  text.remove_prefix(std::min(text.find_first_not_of(letters), text.size()));
  return text.substr(0, text.find_last_not_of(letters) + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower;
  for (const char letter : text) lower += to_lower(letter);
  return lower;
}

std::string without_spaces(std::string_view text) {
  std::string packed(text);
  std::erase(packed, ' ');
  return packed;
}

std::string replaced(std::string_view text, std::string_view part, std::string_view by) {
  std::string out;
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part)) {
    out += cat({text.substr(0, at), by});
    text.remove_prefix(at + part.size());
  }
  return cat({out, text});
}

bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string::npos; }

bool contains_any(std::string_view text, std::string_view parts) {
  for (const std::string_view part : split(parts, "/")) {
    if (contains(text, part)) return true;
  }
  return false;
}

std::size_t length_of_prefix(std::string_view text, std::string_view parts) {
  while (!parts.empty()) {
    const std::string_view part = parts.substr(0, parts.find('/'));
    if (text.starts_with(part)) return part.size();
    parts.remove_prefix(std::min(part.size() + 1, parts.size()));
  }
  return 0;
}

std::string rewritten(std::string_view text, std::string_view pairs) {
  std::string result(text);
  for (const std::string_view pair : split(pairs, "/")) {
    const std::size_t mark = pair.find('=');
    result = replaced(result, pair.substr(0, mark), pair.substr(mark + 1));
  }
  return result;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = text.find(separator); end != std::string::npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + separator.size());
  }
  pieces.push_back(text);
  return pieces;
}

}  // namespace grundy
