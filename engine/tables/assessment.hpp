// Who wins a position and what it is worth, for games that may have cycles.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "positions/evaluator.hpp"
#include "positions/position.hpp"

namespace grundy {

struct Assessment {
  Outcome outcome = Outcome::draw;
  std::optional<Game> value;  // Missing under misère play, and where play can repeat.
  std::vector<std::string> cycle;
};

Assessment assess(const Position& position, Convention convention, Evaluator& evaluator);
// As `outcome_of`, but a position from which play can repeat is not refused.
Outcome outcome_with_draws(const Position& position, Convention convention, Evaluator& evaluator);

// As `misere_row`, for a game of one's own. A cycle is refused, because a row has no draws.
std::vector<std::uint8_t> own_misere_row(const HeapRule& rule, std::size_t count, Evaluator& evaluator);

}  // namespace grundy
