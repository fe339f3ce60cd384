// The two players, and the outcome classes that say who wins.
#pragma once

#include <cstdint>
#include <string_view>

namespace grundy {

enum class Player : std::uint8_t { left, right };

constexpr Player opponent(Player player) { return player == Player::left ? Player::right : Player::left; }

// Whether the player who cannot move loses (normal) or wins (misère).
enum class Convention : std::uint8_t { normal, misere };

// A draw needs a cycle, so only game graphs have it.
enum class Outcome : std::uint8_t { previous, next, left, right, draw };

constexpr std::string_view letter_of(Outcome outcome) {
  return std::string_view("PNLRD").substr(static_cast<std::size_t>(outcome), 1);
}

}  // namespace grundy
