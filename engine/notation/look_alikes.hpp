// The ASCII meaning of the characters that keyboards, LaTeX and blog engines put in its place.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace grundy {

struct Folded {
  std::size_t length;  // Bytes used up.
  std::string ascii;
};

// Folds the start of some non-empty UTF-8 text. A character with no ASCII meaning becomes `foreign`.
Folded fold_first(std::string_view text, char foreign);

}  // namespace grundy
