// Lets any request say `divisors(12)` for a game that its argument `games` defines and names.
//
// A name is replaced as text, before anything is read, so a game may hold homework slots.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "api/data.hpp"

namespace grundy {

// The arguments with their games in full, or nothing if they use no name. An answer may also use the names of
// the games that its question spells.
std::optional<Data> with_games_in_full(const Data& args);

// Makes an error point into the arguments as they were given: past the names that were replaced, and at the
// line of a game where that is at fault.
void locate_in(const Data& args, Error& error);

// The line of a game that the error quotes, or the empty text.
std::string_view line_at_fault(const Error& error);

// "Empty and share" as "empty_and_share". Either may be typed, in any case.
std::string name_as_word(std::string_view name);

}  // namespace grundy
