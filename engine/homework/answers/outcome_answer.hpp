// Reads who wins ("P", "second player", "Player I loses", "G > 0"), and how two games compare.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/outcome.hpp"

namespace grundy {

// Where the game is impartial, a lone "L" may be "lose". Under misère play, "zero" names no outcome.
Outcome read_outcome_answer(std::string_view answer, bool impartial, Convention convention);

// "W" or "losing position" alone, for a sheet that has said whom these are about.
std::optional<Outcome> read_winning_letter(std::string_view answer);

// Which value tells who wins: a nim-sum, the sign of a game, or under misère play neither.
enum class Measure : std::uint8_t { none, nimber, game };

// Who wins by a remark, if it plainly says: "the next player can always win", "the nim-sum is 0".
std::optional<Outcome> outcome_claimed_in(std::string_view remark, Measure measure);

// The order of G and H, as the outcome of G − H. The games may also be called by their own texts.
Outcome read_order_answer(std::string_view answer, std::string_view g, std::string_view h);

}  // namespace grundy
