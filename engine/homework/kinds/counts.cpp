// How many positions in a range are P-positions, or have a given Grundy value.
#include "homework/kinds/asked_region.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/kinds/number_exercise.hpp"
#include "homework/working.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

std::uint64_t parse_grundy_value(std::string_view text) {
  Scanner in(text);
  const std::uint64_t value = in.accept("*") && in.at_end() ? 1 : in.whole(say("a Grundy value"), UINT32_MAX);
  in.expect_end();
  return value;
}

class CountExercise final : public NumberExercise {
 public:
  CountExercise(const Question& asked, const Evaluator& solver)
      : NumberExercise(asked, solver, true), asked_(question) {
    const std::vector<Heap> to = asked_.numbers_in(question, Field::to, largest_heap);
    for (std::size_t i = 0; i < to.size(); ++i) {
      if (to[i] < asked_.region.from[i])
        fail_field(ErrorCode::unsupported, "to", fault("backward-range", "A range must go upwards."));
      asked_.region.size.push_back(to[i] - asked_.region.from[i] + 1);
    }
    question.read(Field::to, [&](std::string_view /*text*/) { return asked_.region.cells(); });
    if (question.has(Field::value)) {
      if (!asked_.is_impartial() || question.convention == Convention::misere) {
        fail_field(ErrorCode::unsupported, "value",
                   fault("impartial-needed",
                         "Only an impartial game under normal play has Grundy values to count."));
      }
      value_ = question.read(Field::value, parse_grundy_value);
    }
    truth_ = &solve_region(asked_.game, asked_.region, question.convention, evaluator);
    if (value_) require_values(*truth_);
    for (std::size_t cell = 0; cell < truth_->outcomes.size(); ++cell) {
      positions_ += truth_->outcomes[cell] == RegionValues::none ? 0 : 1;
      count_ += counts(*truth_, cell);
    }
    set_truth({count_});
    rule = asked_.heap_rule();
    discreet = true;
    names_ = {"count", "p positions", "number of p positions", "losing positions", "there are"};
    prompt = paragraph(
        {value_ ? say("How many positions of {game} have the Grundy value {value}, for {range}?",
                      {asked_.name(), *value_, asked_.range()})
                : say("How many P-positions has {game}, for {range}?", {asked_.name(), asked_.range()}),
         to.size() > 1 ? say("The same numbers in another order count again.") : Message(),
         misere_note(question)});
    remark_ = say("That is {count, number} of {all, number}.", {count_, positions_});
  }

  Solution solve() override {
    Solution solution{key(), {}, {}};
    solution.hint(
        {value_ ? say("Each value is the mex of the values that can be moved to.") : backwards_hint(question),
         say("Work out the small positions until you see a pattern, and then count by the pattern."),
         say("Both ends of the range count.")});
    Messages found;
    for (const std::size_t cell : value_ ? asked_.smallest_first() : std::vector<std::size_t>()) {
      if (counts(*truth_, cell) > 0 && found.size() < most_shown)
        found.push_back(verbatim(asked_.name_of(cell)));
    }
    if (!value_) solution.steps.push_back(asked_.first_p_positions(*truth_));
    if (!found.empty())
      solution.steps.push_back(say("The first with that value are {positions}.", {series(found)}));
    solution.steps.push_back(
        say("Going through all {all, number} positions gives {count, number}.", {positions_, count_}));
    return solution;
  }

  [[nodiscard]] std::vector<Term> games() const override { return asked_.games(); }

 private:
  [[nodiscard]] std::int64_t counts(const RegionValues& values, std::size_t cell) const {
    if (values.outcomes[cell] == RegionValues::none) return 0;
    return (value_ ? values.values[cell] == *value_ : Outcome{values.outcomes[cell]} == Outcome::previous)
               ? 1
               : 0;
  }

  Marking diagnose() override {
    if (!value_ && said(positions_ - count_)) {
      return incorrect(Mistake::p_n_swapped, say("In a P-position, the player to move loses."));
    }
    if (asked_.letters.size() == 1) {
      // The heap 0 is often counted where the range starts at 1.
      const bool skips_zero =
          asked_.region.from[0] == 1 && value_.value_or(0) == 0 && question.convention == Convention::normal;
      if (said(count_ - counts(*truth_, 0)) || said(count_ - counts(*truth_, truth_->outcomes.size() - 1)) ||
          (skips_zero && said(count_ + 1))) {
        return incorrect(
            Mistake::ends_of_range,
            say("Look again at the ends of the range: both count, and nothing outside them does."));
      }
    }
    return incorrect(
        Mistake::none,
        say("Check your pattern against the smallest positions, and then how often it fits into the range."));
  }

  AskedRegion asked_;
  std::optional<std::uint64_t> value_;
  const RegionValues* truth_ = nullptr;
  std::int64_t positions_ = 0;
  std::int64_t count_ = 0;
};

}  // namespace

std::unique_ptr<Exercise> ask_count(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<CountExercise>(question, evaluator);
}

}  // namespace grundy
