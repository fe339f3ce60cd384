// Reads `game{…}`, wherever a rule may stand. The lines within are the `language` layer's to read.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "impartial/heap_rule.hpp"
#include "notation/scanner.hpp"

namespace grundy {

class OwnGame;

// Null, and nothing is read, unless such a game starts here, or one such as sub{1|2} that is short for lines.
std::shared_ptr<const OwnGame> accept_own_game(Scanner& scanner);
// A whole text, with or without `game{}` round its lines.
std::shared_ptr<const OwnGame> parse_own_game(std::string_view text);

// The same as the rule of a scale, or an error if it cannot be one. This is all that heap rules ask of the
// language, so a binary can do without it: see wasm/without_language.cpp.
std::optional<HeapRule> accept_own_rule(Scanner& scanner);

}  // namespace grundy
