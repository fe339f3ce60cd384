// The way from a form to its canonical form, one step at a time, as it is done by hand.
//
// This is the plain algorithm. `GameStore::make` is the quick one, and the two must end at the same form.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "partizan/game_store.hpp"

namespace grundy {

struct WorkingStep {
  enum class Kind : std::uint8_t {
    repeated,    // The `struck` options each equal an earlier one.
    dominated,   // The `struck` option is worse for its player than the option `by`.
    reversible,  // The opponent answers the `struck` option with `reply`, whose options are the
                 // `replacements`.
    number,      // The last step: every option is a number, and the simplicity rule applies.
    canonical,   // The last step: no option can go.
  };

  Kind kind = Kind::canonical;
  // The form before the step.
  Games left;
  Games right;
  Player player = Player::left;
  // Places among the player's options.
  std::vector<std::uint32_t> struck;
  std::uint32_t by = 0;
  Game reply{};
  Games replacements;
};

inline constexpr std::size_t most_working_steps = 300;
inline constexpr std::size_t most_working_options = 100;

// A `limit` error if it needs more steps, or more options for one player, than these.
std::vector<WorkingStep> working_of(Games left, Games right, GameStore& store, Work& work);

}  // namespace grundy
