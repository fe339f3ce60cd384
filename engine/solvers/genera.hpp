// The genus of any impartial position, and whether it is tame.
//
// A game is tame if it has the genus of a Nim position, its tame options alone give the same Grundy value and
// first exponent, and each wild option has a move to a tame game with that value and to one with that
// exponent. Tame games add as Nim positions do, so only a sum with a wild part is searched as a whole.
#pragma once

#include <cstdint>
#include <vector>

#include "impartial/genus.hpp"
#include "positions/evaluator.hpp"
#include "positions/position.hpp"
#include "solvers/misere_sums.hpp"

namespace grundy {

// Tame, or else the first of the three conditions that fails.
enum class Tameness : std::uint8_t { tame, wild_genus, no_tame_option, needs_wild_option, no_reverting_move };

struct Species {
  [[nodiscard]] bool is_tame() const { return tameness == Tameness::tame; }
  bool operator==(const Species& other) const = default;

  Genus genus;
  Tameness tameness = Tameness::tame;
};

// All the searches of a request share one limit. A partizan position is an `unsupported` error.
Species species_of(const Position& position, Evaluator& evaluator);

}  // namespace grundy
