// Thermographs: how a game's two stops close in on its mean as each move is taxed by t ≥ 0.
#pragma once

#include <vector>

#include "core/dyadic.hpp"
#include "core/outcome.hpp"

namespace grundy {

// A straight piece of a wall, from the tax `from` up to the start of the next piece.
struct Segment {
  Dyadic from;
  Dyadic score;  // At `from`.
  int slope = 0;
};

// One player's stop as a function of the tax, in that player's favour: Right's wall is stored negated.
using Wall = std::vector<Segment>;

struct Thermograph {
  Wall left;
  Wall right;
  Dyadic mean;
  // As in Winning Ways, a number p/2^n in lowest terms has temperature -1/2^n.
  Dyadic temperature;

  [[nodiscard]] const Wall& wall(Player player) const { return player == Player::left ? left : right; }
};

// The bare mast of a number, or of a game infinitely close to it.
Thermograph mast_at(const Dyadic& mean, const Dyadic& temperature);

// The thermograph of a game that is no number, from those of its options.
Thermograph thermograph_from(const std::vector<const Thermograph*>& left,
                             const std::vector<const Thermograph*>& right);

}  // namespace grundy
