// Play in a sum of hot games: each part's incentives, and the rule "play in the hottest part".
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/dyadic.hpp"
#include "partizan/game_store.hpp"

namespace grundy {

// What the player gains by each move of the canonical form: G^L − G, or G − G^R.
Games incentives_of(Game game, Player player, GameStore& store, Work& work);

// The stop of the sum when this player starts.
Dyadic stop_of_sum(const Games& parts, Player first, GameStore& store, Work& work);

enum class Strategy : std::uint8_t {
  perfect,
  hottest,  // The best of the moves in the hottest parts, so that no failure is a matter of breaking ties.
};

struct HotMove {
  Player mover;
  std::size_t part;
  Game to;
  Dyadic stop;  // Where perfect play from here would stop.
};

// The first player follows the strategy, and the other plays perfectly, until no part is hot.
std::vector<HotMove> line_of_play(Games parts, Player first, Strategy strategy, GameStore& store, Work& work);

}  // namespace grundy
