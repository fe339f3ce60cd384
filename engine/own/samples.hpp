// A position to show a game on, before its author has typed one.
#pragma once

#include "own/own_game.hpp"

namespace grundy {

// The first of a few likely positions where each player has several moves, or else the one with the most.
Board sample_of(const OwnGame& game);

}  // namespace grundy
