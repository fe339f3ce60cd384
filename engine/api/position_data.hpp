// Positions and moves as requests name them and results give them: see web/src/engine/calls/positions.ts.
#pragma once

#include <vector>

#include "api/data.hpp"
#include "positions/position.hpp"

namespace grundy {

struct Turn {
  explicit Turn(const Data& args);

  Position position;
  Player player = Player::left;
  Convention convention;
};

Data describe_ruleset(const Ruleset& ruleset);
Data describe_position(const Position& position);
Data describe_place(Place place);
Data describe_decimals(const std::vector<Heap>& numbers);
Data describe_move(const Position& position, const Move& move);

// How many moves can be listed, when each comes with the whole position that it leaves.
std::size_t room_for_moves(const Position& position);

}  // namespace grundy
