// Uptimals: a number, a nimber, and multiples of ↑, ↑², ↑³, …, each infinitely smaller than the last.
//
// ↑[n] is ↑ + ↑² + … + ↑ⁿ, and its canonical form is {↑[n − 1] | *}.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "partizan/game_store.hpp"

namespace grundy {

inline constexpr std::size_t highest_up_power = 100;

// How many there are of ↑, of ↑², and so on. The last is not 0.
using UpDigits = std::vector<std::int64_t>;

struct Uptimal {
  Compact rest;  // The number and the nimber.
  UpDigits digits;
};

Game value_of(const Uptimal& uptimal, GameStore& store, Work& work);

// Nothing if the game is no uptimal, or if its digits rise and fall by more than 24 in all.
std::optional<Uptimal> as_uptimal(Game game, GameStore& store, Work& work);

}  // namespace grundy
