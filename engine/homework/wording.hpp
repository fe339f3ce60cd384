// Players, outcomes, numbers and values, as prompts, feedback and worked solutions put them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "positions/evaluator.hpp"

namespace grundy {

std::string_view player_name(Player player);
// " under misère play (…)", or nothing.
std::string_view convention_words(Convention convention);
// "the first player wins", "Left wins, whoever starts".
std::string_view outcome_words(Outcome outcome);
// With as many digits as `widest` has.
std::string in_binary(std::uint64_t number, std::uint64_t widest);

// A value for a sentence: cut short if it is long.
std::string value_text(Game game, Evaluator& evaluator);
std::string values_text(const Games& games, Evaluator& evaluator);

}  // namespace grundy
