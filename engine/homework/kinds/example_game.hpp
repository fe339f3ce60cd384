// The game in which a student must make up positions: a heap rule, a game with boards, or any game at all.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "homework/exercise.hpp"

namespace grundy {

class ExampleGame {
 public:
  // It reads `game`, which may be blank.
  explicit ExampleGame(const Question& question);

  [[nodiscard]] bool is_any() const { return name.empty(); }
  [[nodiscard]] bool is_impartial() const {
    return rule || (ruleset != nullptr && ruleset->is_always_impartial());
  }
  [[nodiscard]] Message title() const;
  // How to type one position.
  [[nodiscard]] Message wanted() const;
  [[nodiscard]] std::vector<Term> games() const;

  // A position of this game alone, in full or as what goes between its brackets. The game must be named.
  [[nodiscard]] Position position_in(std::string_view text) const;
  // Small positions that have a move, smallest first. Keys hang on the order, so it must never change.
  [[nodiscard]] std::vector<Position> small_positions(Work& work) const;

  std::string name;
  std::optional<HeapRule> rule;
  Rules ruleset;  // Null for a heap rule that is no game of one's own.
};

// The text of each of several positions, in the order of their names, from "G = nim(1); H = nim(2)", or from
// a list in that order.
std::vector<std::string> texts_by_name(std::string_view answer, const std::vector<std::string>& names);

}  // namespace grundy
