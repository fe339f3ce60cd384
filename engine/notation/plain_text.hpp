// Cutting, searching and rewriting text, where no error has to point back into it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace grundy {

std::string_view trimmed(std::string_view text, std::string_view letters = " ");
std::string lower_case(std::string_view text);
std::string without_spaces(std::string_view text);
std::string replaced(std::string_view text, std::string_view part, std::string_view by);
bool contains(std::string_view text, std::string_view part);

// These take a list of parts with / between them.
bool contains_any(std::string_view text, std::string_view parts);
// The length of the first part that starts the text, or 0.
std::size_t length_of_prefix(std::string_view text, std::string_view parts);
// Each part of the list is "old=new".
std::string rewritten(std::string_view text, std::string_view pairs);

std::vector<std::string_view> split(std::string_view text, std::string_view separator);

}  // namespace grundy
