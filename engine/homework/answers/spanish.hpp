// Answers as a Spanish reader types them. They are read whatever the page's language, so no mark hangs on
// that.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace grundy {

// With the commonest Spanish words put into English, one for one. Text with no such word is left as it is.
std::string from_spanish(std::string_view typed);

// What the text says if its commas are decimal ones, as in {2,5|1}, or if its points mark thousands.
std::vector<std::string> other_numerals(std::string_view typed);

}  // namespace grundy
