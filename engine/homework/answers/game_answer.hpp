// Reads an answer that is a game: a value, a form, or a position of some ruleset.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "positions/position.hpp"

namespace grundy {

// The texts that an answer may stand for, most literal first: as typed, without its reason and its full stop,
// what follows its last "=", and "minus one half" in figures.
std::vector<std::string> spellings_of(std::string_view answer);

// The first spelling that parses. If none does, the error is that of the most tidied one.
template <class Parse>
auto read_game_answer(std::string_view answer, Parse parse) {
  const std::vector<std::string> spellings = spellings_of(answer);
  for (std::size_t i = 0;; ++i) {
    try {
      return parse(spellings[i]);
    } catch (const Error&) {
      if (i + 1 == spellings.size()) throw;
    }
  }
}

// A position of the game from what would go between its brackets: 3, 4 or (3, 4) or T.TFF or "BRB".
std::optional<Position> read_arguments_of(std::string_view game, std::string_view text);

}  // namespace grundy
