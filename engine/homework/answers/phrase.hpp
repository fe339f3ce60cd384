// Reduces a sentence that a student typed to its meanings, by a vocabulary that each kind of answer supplies.
//
// A word outside the vocabulary is an error, so a reader never skips a "not" that it did not expect.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace grundy {

struct Sense {
  static constexpr char filler = ' ';

  char meaning;
  std::string_view spellings;  // Lower case, with / between spellings and numbers in digits.
};

// "remove six from the 2nd heap" might have the shape "T#F@H", with 6 and 2 at places 1 and 3 of `numbers`.
// A number is #, an ordinal is @, a line break is ; and a symbol that has no sense stands for itself.
struct Phrase {
  // The longest spelling wins, and among equals the first. Only a remark may have words of `unknown` meaning.
  Phrase(std::string_view text, std::span<const Sense> vocabulary, char unknown = '\0');

  [[nodiscard]] bool at_end() const { return at >= shape.size(); }
  [[nodiscard]] bool sees(std::string_view meanings) const;
  bool accept(std::string_view meanings);
  // The number so many places before the cursor.
  [[nodiscard]] std::uint64_t back(std::size_t places = 1) const { return numbers[at - places]; }
  [[nodiscard]] bool has(char meaning) const { return shape.find(meaning) != std::string::npos; }

  std::string shape;
  std::vector<std::uint64_t> numbers;
  std::size_t at = 0;
};

}  // namespace grundy
