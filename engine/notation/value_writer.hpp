// Writes values and forms in the one ASCII spelling that reads back to the same thing.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "notation/scanner.hpp"
#include "partizan/form.hpp"

namespace grundy {

// "5/2", "*12", "1^^*", "v6*2".
std::string format(const Compact& value);

// The form as it stands, with nothing simplified: "{1,0|nim(2) + 1} - *2".
std::string format(const Form& form);

// The value by its usual name: "{2|-1/2}", "+-1", "2+Tiny(2)". Equal games give the same text, in any store.
// One that is too long to be read back is a `limit` error.
std::string format(Game game, GameStore& store, Work& work);

// The same, or nothing if it has more than `longest` characters.
std::optional<std::string> format_within(std::size_t longest, Game game, GameStore& store, Work& work);

}  // namespace grundy
