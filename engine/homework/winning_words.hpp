// The words of schools and maths circles: a winning position, W, for N, and a losing position, L, for P.
#pragma once

#include <string_view>

#include "core/message.hpp"
#include "core/outcome.hpp"

namespace grundy {

// It is a translation: each sentence that says P or N gives way to its twin, with the same arguments.
Message in_winning_words(Message message);

// For an impartial game, or a draw.
constexpr std::string_view winning_letter_of(Outcome outcome) {
  if (outcome == Outcome::draw) return letter_of(outcome);
  return outcome == Outcome::next ? "W" : "L";
}

}  // namespace grundy
