// What the kinds whose answer is the value of a game share: reading it, and judging how simple it is.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "homework/exercise.hpp"
#include "partizan/form.hpp"

namespace grundy {

class ValueExercise : public Exercise {
 public:
  // The answer is the value of `given`. The position is that too, until a kind says otherwise.
  ValueExercise(const Question& asked, const Evaluator& solver, Form given);

 protected:
  // For an answer with the wrong value.
  virtual Marking diagnose(Game value) = 0;

  GameStore& store_;
  Form given_;
  Game truth_{};
  std::string key_;
  std::vector<std::string> names_;  // What an equation may call the question.

 private:
  Reading read(std::string_view answer) final;
  void check_equation(std::string_view answer) final;
  Marking judge() final;
  std::optional<Outcome> implied_outcome() final;
  [[nodiscard]] bool is_the_question(std::string_view text) const;

  Position asked_;
  Form answer_;
};

}  // namespace grundy
