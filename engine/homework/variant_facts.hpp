// What the conditions of a template may ask about one variant. Nothing is solved until it is asked for.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "homework/exercise.hpp"
#include "impartial/period.hpp"

namespace grundy {

class VariantFacts {
 public:
  struct Value {
    Dyadic left_stop;
    Dyadic right_stop;
    bool is_number = false;
    std::optional<Nimber> nimber;
  };

  // The question must outlive it.
  VariantFacts(const Question& question, const Evaluator& evaluator)
      : question_(question), evaluator_(evaluator) {}

  Exercise& exercise();
  std::unique_ptr<Exercise> take_exercise();

  // These need an exercise that has a position.
  Outcome outcome();
  Value value();
  Dyadic temperature();
  std::vector<Move> winning_moves();
  bool has_raising_move();

  // The longest period, or preperiod, among the question's heap rules, if it has any.
  std::optional<Heap> longest(Heap Period::*part);

  // Whether the error that is on its way came from the variant.
  [[nodiscard]] bool failed() const { return solving_; }

 private:
  template <class Solve>
  auto solved(Solve solve);

  const Question& question_;
  Evaluator evaluator_;
  std::unique_ptr<Exercise> exercise_;
  bool solving_ = false;
};

}  // namespace grundy
