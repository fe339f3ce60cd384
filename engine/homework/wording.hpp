// Outcomes, numbers and values, as prompts, feedback and worked solutions put them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/message.hpp"
#include "positions/evaluator.hpp"

namespace grundy {

// A whole clause: "the first player wins", "Left wins, whoever starts".
Message outcome_words(Outcome outcome);
// With as many digits as `widest` has.
std::string in_binary(std::uint64_t number, std::uint64_t widest);

// A value for a sentence: cut short if it is long.
std::string value_text(Game game, Evaluator& evaluator);
Message brief_value(Game game, Evaluator& evaluator);
// With commas between, as one side of a pair of braces.
std::string values_text(const Games& games, Evaluator& evaluator);

// "{0, 1, 3}".
Message as_set(const std::vector<std::uint64_t>& numbers);

}  // namespace grundy
