// Writes values and forms in the one ASCII spelling that reads back to the same thing.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "partizan/form.hpp"

namespace grundy {

inline constexpr std::size_t longest_value = 200'000;

// "5/2", "*12", "1^^*", "v6*2", "1+^3".
std::string format(const Compact& value);

// 1/2^3 would read as 1/8, so a count of ups is set off from a number.
bool is_written_as_sum(const Compact& value);

// The form as it stands, with nothing simplified: "{1,0|nim(2) + 1} - *2".
std::string format(const Form& form);
// The same, with brackets round a sum.
std::string format_as_one_term(const Form& form);

// The value by its usual name: "{2|-1/2}", "+-1", "2+Tiny(2)". Equal games give the same text, in any store.
// One of more than `longest_value` characters is a `limit` error.
std::string format(Game game, GameStore& store, Work& work);

// The same, or nothing if it has more than `longest` characters.
std::optional<std::string> format_within(std::size_t longest, Game game, GameStore& store, Work& work);
// For a sentence or a step of a working: "{…}" if it is long.
std::string format_briefly(Game game, GameStore& store, Work& work);

}  // namespace grundy
