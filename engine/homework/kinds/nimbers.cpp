// Questions whose answer is one Grundy value: a mex, a nim-sum, or the value of a position.
#include <algorithm>

#include "core/text.hpp"
#include "homework/answers/number_answer.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/position_facts.hpp"
#include "homework/progress.hpp"
#include "homework/wording.hpp"
#include "homework/working.hpp"
#include "impartial/heap_options.hpp"
#include "notation/plain_text.hpp"
#include "notation/position_notation.hpp"
#include "notation/scanner.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

constexpr std::size_t largest_set = 500;
// A wrong value is looked for among no more options than this.
constexpr std::size_t most_diagnosed_options = 2'000;
constexpr Heap largest_reworked_heap = 50;

Values parse_set(std::string_view text) {
  Scanner in(text);
  Values numbers;
  while (!in.at_end()) {
    if (contains("{}[](),;+", std::string(1, in.peek()))) {
      in.advance();
      continue;
    }
    const bool starred = in.accept("*");
    numbers.push_back(
        starred && !is_digit(in.peek_raw()) ? 1 : in.whole(say("a member of the set"), largest_heap));
    if (numbers.size() > largest_set)
      fail_limit(fault("set-too-large", "A set can have at most {most} numbers.", {largest_set}));
  }
  return numbers;
}

Position nim_heaps(const Values& heaps) { return {{heaps_term(HeapRule{}, heaps)}}; }

class NimberExercise : public Exercise {
 public:
  NimberExercise(const Question& asked, const Evaluator& solver) : Exercise(asked, solver) {
    wanted = say("Type one whole number.");
    control.kind = "number";
    control.whole = true;
  }

  // A mex or a nim-sum is asked without its heaps.
  [[nodiscard]] std::vector<Term> games() const final {
    return question.has(Field::position) ? position.terms : std::vector<Term>();
  }

 protected:
  Reading read(std::string_view answer) final {
    answer_ = read_nimber_answer(answer);
    if (answer_.terms.size() < 2) return {cat({answer_.index}), as_number(answer_.index)};
    const std::string sum = cat({"*", numbers_text(answer_.terms, " + *")});
    return {sum, as_value(sum)};
  }

  void check_equation(std::string_view answer) final {
    check_working(answer, answer_, names_, question.ask == "grundy");
  }

  Marking judge() final {
    if (answer_.index != truth_) return diagnose(answer_.index);
    if (answer_.terms.size() < 2) return correct(remark_);
    if (!is_progress(answer_.terms)) {
      return unworked(Mistake::not_canonical,
                      say("That only restates the question. Work it out to one number."));
    }
    return unsimplified(Mistake::not_canonical,
                        say("That is equal to the answer. Now work it out to one number."));
  }

  std::optional<Outcome> implied_outcome() final {
    if (measure_ != Measure::nimber) return std::nullopt;
    return answer_.index == 0 ? Outcome::previous : Outcome::next;
  }

  virtual Marking diagnose(std::uint64_t answer) = 0;
  [[nodiscard]] virtual bool is_progress(const Values& terms) const = 0;

  std::uint64_t truth_ = 0;
  Message remark_;
  std::vector<std::string> names_;  // What an equation may call the question.

 private:
  NimberAnswer answer_;
};

class MexExercise final : public NimberExercise {
 public:
  MexExercise(const Question& asked, const Evaluator& solver)
      : NimberExercise(asked, solver), set_(question.read(Field::set, parse_set)) {
    truth_ = mex_under(Mistake::none, set_);
    position = nim_heaps({truth_});
    names_ = {numbers_text(set_)};
    prompt = say("What is the mex of {set}?", {as_set(set_)});
    remark_ = say("{mex} is the least whole number that is not in the set.", {truth_});
  }

  Solution solve() override {
    Solution solution{cat({truth_}), {}, {}};
    solution.hint(
        {say("Mex is short for “minimum excluded”: the least non-negative integer that is not in the set."),
         say("Count upwards from the least non-negative integer, and stop at the first that is missing.")});
    if (truth_ > 0) solution.steps.push_back(say("The set holds every whole number below {mex}.", {truth_}));
    solution.steps.push_back(say("It does not hold {mex}, so the mex is {mex}.", {truth_}));
    return solution;
  }

 private:
  Marking diagnose(std::uint64_t answer) override {
    const Mistake mistake = mex_mistake(set_, answer);
    if (mistake != Mistake::option_left_out) return incorrect(mistake, advice_on(mistake));
    return incorrect(mistake, say("{number} is in the set, and the mex is a number that is not.", {answer}));
  }

  [[nodiscard]] bool is_progress(const Values& terms) const override { return !restates(terms, set_); }

  Values set_;
};

class GrundyExercise final : public NimberExercise {
 public:
  GrundyExercise(const Question& asked, const Evaluator& solver) : NimberExercise(asked, solver) {
    if (question.ask == "nim-sum") {
      const Values heaps = question.read(Field::set, parse_set);
      if (heaps.empty())
        fail_field(ErrorCode::syntax, "set", fault("empty-set", "A nim-sum needs at least one number."));
      position = nim_heaps(heaps);
      prompt = say("What is the nim-sum {sum}?", {verbatim(numbers_text(heaps, " ⊕ "))});
    } else {
      position = question.read(Field::position, parse_position);
      prompt = say("What is the Grundy value of {position}?", {as_position(to_string(position))});
    }
    if (!is_impartial(position)) {
      fail_field(ErrorCode::unsupported, "position",
                 fault("impartial-needed",
                       "Only an impartial game has a Grundy value. Ask for this one’s value instead."));
    }
    names_ = names_of(position, question[Field::position]);
    measure_ = Measure::nimber;
    truth_ = index_of(nimber_of(position, evaluator));
    remark_ = say("It plays like one Nim heap of {heap}.", {truth_});
  }

  Solution solve() override {
    Solution solution{cat({truth_}), {}, {}};
    explain_position(*this, solution);
    return solution;
  }

 private:
  Marking diagnose(std::uint64_t answer) override {
    const Values values = part_values(position, evaluator);
    const std::uint64_t total = ordinary_sum_of(values);
    Mistake mistake = Mistake::none;
    if (total == answer) {
      mistake = Mistake::ordinary_sum;
    } else if (nim_sum_of_sizes(position, evaluator) == answer) {
      mistake = Mistake::sizes_for_values;
    } else if (values.size() == 1) {
      mistake = mistake_among_options(answer);
    }
    if (mistake != Mistake::none) return incorrect(mistake, advice_on(mistake));
    if (truth_ > 3 && cat({answer}) == in_binary(truth_, truth_)) {
      return unsimplified(Mistake::not_canonical, say("That is the answer in binary. Write it in decimal."));
    }
    for (const Mistake habit : mex_habits) {
      if (value_under(habit) != answer) continue;
      return incorrect(
          habit,
          habit == Mistake::largest_plus_one
              ? say("That comes out if each mex is taken as the largest value plus one. Look for gaps.")
              : say("That comes out if each mex is counted from 1. Where should it begin?"));
    }
    if (values.size() == 1)
      return incorrect(mistake, say("Find the value of each option, and take their mex."));
    const std::uint64_t wrong = answer ^ truth_;
    // With few columns, to name one would be to give the answer.
    if (total < 8) return incorrect(mistake, say("Check the value of each part, and then their nim-sum."));
    return incorrect(mistake, say("In binary, the first column from the right that is wrong is the column of "
                                  "{power}s. Check the value of each part there.",
                                  {wrong & (~wrong + 1)}));
  }

  [[nodiscard]] bool is_progress(const Values& terms) const override { return shows_work(terms, position); }

  // The value of a sum of small heaps, to a student who takes every mex by this habit.
  std::optional<std::uint64_t> value_under(Mistake habit) {
    std::uint64_t total = 0;
    for (const Place place : places_of(position)) {
      const HeapRule* own = heap_rule_of(position.terms[place.term]);
      if (own == nullptr) return std::nullopt;
      const Heap size = board_at(position, place).numbers[0];
      if (own->family == HeapRule::Family::nim) {
        total ^= size;
        continue;
      }
      if (size > largest_reworked_heap || place.term + place.part > most_shown) return std::nullopt;
      Values row;
      for (Heap heap = 0; heap <= size; ++heap) {
        Values options;
        for (const HeapOption& option : options_of(*own, heap)) {
          options.push_back(option.count == 0 ? row[0] : 0);
          for (const Heap part : option.parts()) options.back() ^= row[part];
        }
        row.push_back(mex_under(habit, options));
      }
      total ^= row.back();
    }
    return total;
  }

  Mistake mistake_among_options(std::uint64_t answer) {
    // Every value below a mex belongs to some option.
    if (answer < truth_) return Mistake::option_left_out;
    const std::optional<Values> options = option_values(position, most_diagnosed_options, evaluator);
    if (!options) return Mistake::none;
    const Mistake mistake = mex_mistake(*options, answer);
    return mistake == Mistake::not_least ? Mistake::none : mistake;
  }
};

}  // namespace

std::unique_ptr<Exercise> ask_mex(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<MexExercise>(question, evaluator);
}

std::unique_ptr<Exercise> ask_grundy(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<GrundyExercise>(question, evaluator);
}

}  // namespace grundy
