// Reads who wins ("P", "second player", "Player I loses", "G > 0"), and how two games compare.
#pragma once

#include <string_view>

#include "core/outcome.hpp"

namespace grundy {

// Where the game is impartial, a lone "L" may be "lose". Under misère play, "zero" names no outcome.
Outcome read_outcome_answer(std::string_view answer, bool impartial, Convention convention);

// The order of G and H, as the outcome of G − H. The games may also be called by their own texts.
Outcome read_order_answer(std::string_view answer, std::string_view g, std::string_view h);

}  // namespace grundy
