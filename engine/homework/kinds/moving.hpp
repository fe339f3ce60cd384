// What the questions about moves share: who is to move, why a move loses, and how to find one that wins.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "homework/exercise.hpp"

namespace grundy {

class MovingExercise : public Exercise {
 public:
  MovingExercise(const Question& asked, const Evaluator& solver);

 protected:
  [[nodiscard]] bool misere() const { return convention_ == Convention::misere; }
  std::vector<Move> winning(const Position& from, Player player, std::size_t most);
  // Why a legal move loses, if it does.
  std::optional<Marking> refute(const Position& from, const Move& move);
  Solution strategy();

  Player player_;
  Convention convention_;
  bool impartial_ = false;
  Outcome outcome_{};
};

}  // namespace grundy
