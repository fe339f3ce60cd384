// What a game can tell of a component at a glance. It steers the search for the winner.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/outcome.hpp"

namespace grundy {

constexpr bool wins_moving_first(Outcome outcome, Player player) {
  return outcome == Outcome::next || outcome == (player == Player::left ? Outcome::left : Outcome::right);
}

// A wrong size costs time or a refusal, and never a wrong winner.
enum class Size : std::uint8_t {
  unknown,   // Its value is tried first.
  small,     // Its value replaces it wherever a search meets it.
  medium,    // Its value takes a moment, so no search starts for it.
  large,     // Its winner is far cheaper than its value.
  vast,      // Its value is out of reach.
  hopeless,  // So is a search for its winner.
};

struct Estimate {
  Size size = Size::unknown;
  // Such as its squares. Moves that leave small parts are tried first.
  std::size_t bulk = 0;
  // These two must be proved.
  std::optional<Outcome> outcome = std::nullopt;
  bool infinitesimal = false;
  // Where the size is unknown: the winner may be far cheaper than the value, so each gets a short try first.
  bool tries_both = false;
};

}  // namespace grundy
