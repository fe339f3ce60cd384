// A formula for the values of a game, or a condition for its P-positions. Either is compared with a stated
// range of positions, and so is never called proved.
#include <algorithm>

#include "core/text.hpp"
#include "homework/answers/gist.hpp"
#include "homework/answers/heap_set_answer.hpp"
#include "homework/kinds/guess_range.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/kinds/likely_guesses.hpp"
#include "notation/plain_text.hpp"
#include "tables/guess.hpp"

namespace grundy {
namespace {

using language::Whole;

constexpr std::size_t most_letters = 5;

constexpr std::size_t longest_guess = 1'000;
constexpr std::size_t most_slow_steps = 10'000;
constexpr std::size_t most_overlooked = 6;

// `Guess` is a formula or a condition.
template <class Guess>
class GuessExercise : public Exercise {
 public:
  GuessExercise(const Question& asked, const Evaluator& solver) : Exercise(asked, solver), asked_(question) {
    if (asked_.game.all_letters.size() > most_letters) {
      fail_field(ErrorCode::unsupported, "rule",
                 fault("too-many-letters", "A guess can be about at most {most} numbers.", {most_letters}));
    }
    side_ = widest_side(asked_, question.convention, evaluator.work);
    asked_.region.size.assign(asked_.letters.size(), side_ + 1);
    truth_ = &solve_region(asked_.game, asked_.region, question.convention, evaluator);
    if (std::all_of(truth_->outcomes.begin(), truth_->outcomes.end(),
                    [](std::uint8_t one) { return one == RegionValues::none; })) {
      fail_field(ErrorCode::unsupported, "from",
                 fault("nothing-to-compare", "This range holds no position of the game."));
    }
    rule = asked_.heap_rule();
    discreet = true;
    longest_answer_ = longest_guess;
    control.kind = question.ask == "formula" ? "formula" : "condition";
    control.letters = asked_.letters;
  }

  [[nodiscard]] std::vector<Term> games() const final { return asked_.games(); }

 protected:
  virtual const Comparison& compare(const Guess& guess, std::string_view name, const Region& region) = 0;
  virtual Guess parse(std::string_view text) const = 0;
  virtual Marking diagnose(const Comparison& found) = 0;

  [[nodiscard]] Message letters() const { return all_of(each(asked_.letters, verbatim)); }
  [[nodiscard]] Message range_note() const { return say("It is checked for {range}.", {asked_.range()}); }

  void check_key() {
    if (!question.has(Field::key)) return;
    question.read(Field::key, [&](std::string_view key) {
      const Comparison& found = compare(parse(key), "key", asked_.region);
      if (found.counterexample) fail_unsupported({"wrong-key", found.verdict});
      if (is_list(parse(key)))
        fail_unsupported(fault("wrong-key", "This lists cases, and so would not earn the mark."));
      return true;
    });
  }

  // The teacher's, or else the first of these that would earn the mark. There may be none.
  std::string key_among(const std::vector<std::string>& likely) {
    if (question.has(Field::key)) return question[Field::key];
    for (const std::string& text : likely) {
      if (text.empty() || text.size() > longest_guess) continue;
      const Guess guess = parse(text);
      if (!compare(guess, cat({"start of ", text}), corner(least_side)).counterexample &&
          !compare(guess, text, asked_.region).counterexample && !is_list(guess))
        return text;
    }
    return "";
  }

  [[nodiscard]] Message key_step(const std::string& key) const {
    if (key.empty()) return {};
    return say(
        "The answer {key} agrees with every position for {range}. To be sure of the rest takes a proof.",
        {verbatim(key), asked_.range()});
  }

  [[nodiscard]] bool fails_only_at_first(const Comparison& found) const {
    const auto last = std::find(found.wrong.rbegin(), found.wrong.rend(), 1);
    return asked_.letters.size() == 1 && found.wrong_count <= most_overlooked &&
           static_cast<Heap>(found.wrong.rend() - last) < side_ / 8;
  }

  AskedRegion asked_;
  const RegionValues* truth_ = nullptr;
  std::optional<Guess> answer_;

 private:
  [[nodiscard]] Region corner(Heap side) const {
    return {asked_.region.from, std::vector<Heap>(asked_.letters.size(), std::min(side, side_) + 1)};
  }

  [[nodiscard]] bool is_list(const Guess& guess) const {
    return is_list_of_cases(guess.cases(), asked_, question[Field::rule]);
  }

  bool is_notation(std::string_view /*answer*/) final { return true; }

  Reading read(std::string_view answer) final {
    try {
      answer_ = parse(answer);
    } catch (const Error&) {
      // Without its markup, its reason and its full stop. The gist has + for ⊕.
      const std::optional<Guess> tidied = if_readable([&] {
        return parse(gist_of(rewritten(answer,
                                       "⊕= xor /\\oplus= xor /\\bmod= mod /\\mod= mod "
                                       "/\\lfloor=floor(/\\rfloor=)/⌊=floor(/⌋=)/×=*/\\times=*")));
      });
      if (!tidied) throw;
      answer_ = tidied;
    }
    return {{}, answer_->words()};
  }

  void check_speed() const {
    std::size_t steps = 0;
    for (std::size_t cell = 0; cell < truth_->outcomes.size(); ++cell) {
      steps += answer_->slow_steps(asked_.at(cell));
      if (steps > most_slow_steps)
        fail_limit(fault("formula-too-slow", "It asks whether too many large numbers are prime."));
    }
  }

  Marking judge() final {
    const Comparison* found = nullptr;
    try {
      check_speed();
      found = &compare(*answer_, "answer", asked_.region);
    } catch (const Error&) {
      // 2^n is wrong long before it is too large.
      const Comparison& early = compare(*answer_, "start of answer", corner(least_side));
      if (!early.counterexample) throw;
      return incorrect(Mistake::none, early.verdict);
    }
    if (found->counterexample) return diagnose(*found);
    if (!is_list(*answer_)) return correct(found->verdict);
    return incorrect(Mistake::list_of_cases,
                     say("This lists cases, and would fail beyond them. Find the pattern that they follow."));
  }

  Heap side_ = 0;
};

class FormulaExercise final : public GuessExercise<language::Formula> {
 public:
  FormulaExercise(const Question& asked, const Evaluator& solver) : GuessExercise(asked, solver) {
    require_values(*truth_);
    for (std::size_t cell = 0; cell < truth_->values.size() && !asked_.is_impartial(); ++cell) {
      if (evaluator.games.is_number(Game{truth_->values[cell]})) continue;
      fail_field(ErrorCode::unsupported, "rule",
                 fault("value-is-no-number", "The value of {cell} is no number, so no formula gives it.",
                       {verbatim(asked_.name_of(cell))}));
    }
    check_key();
    prompt =
        asked_.is_impartial()
            ? say("Give a formula in {letters} for the Grundy value of {game}.", {letters(), asked_.name()})
            : say("Give a formula in {letters} for the value of {game}.", {letters(), asked_.name()});
    const std::string& n = asked_.letters[0];
    wanted = paragraph({say("Type a formula such as “{formula}”, or pieces such as “{pieces}”.",
                            {verbatim(cat({"floor(", n, "/7) mod 13"})),
                             verbatim(cat({"5 where ", n, " is prime; 2*", n}))}),
                        range_note()});
  }

  Solution solve() override {
    Solution solution{key_among(likely_formulas(asked_, *truth_)), {}, {}};
    solution.hint({asked_.is_impartial()
                       ? say("Each value is the mex of the values that can be moved to.")
                       : say("List Left’s options and Right’s, and find the value of each."),
                   say("Write out the values of the small positions. Look for a block that repeats, or that "
                       "rises by the same step."),
                   say("Check the rule against the smallest positions too, as they may be exceptions.")});
    const auto width = static_cast<std::size_t>(asked_.region.size.back());
    for (std::size_t row = 0; row < std::min<std::size_t>(truth_->values.size() / width, 5); ++row) {
      Messages values;
      for (std::size_t i = 0; i < std::min<std::size_t>(width, 20); ++i)
        values.push_back(as_value(asked_.value_text(*truth_, row * width + i, evaluator)));
      solution.steps.push_back(say("From {cell} on, the values are {values}, …",
                                   {verbatim(asked_.name_of(row * width)), series(values)}));
    }
    if (!solution.key.empty()) solution.steps.push_back(key_step(solution.key));
    return solution;
  }

 private:
  language::Formula parse(std::string_view text) const override { return {text, asked_.letters}; }

  const Comparison& compare(const language::Formula& guess, std::string_view name,
                            const Region& region) override {
    return test_formula(guess, name, asked_.game, region, evaluator);
  }

  Marking diagnose(const Comparison& found) override {
    if (fails_only_at_first(found)) {
      return incorrect(
          Mistake::preperiod_overlooked,
          paragraph({found.verdict, say("It fits all the larger positions that were checked.")}));
    }
    bool shifted = asked_.letters.size() == 1 && asked_.is_impartial();
    for (std::size_t cell = 1; shifted && cell < truth_->values.size(); ++cell) {
      const language::Number guess = answer_->value(asked_.at(cell));
      shifted = guess.is_whole() && guess.top() == Whole{truth_->values[cell - 1]};
    }
    if (!shifted) return incorrect(Mistake::none, found.verdict);
    return incorrect(Mistake::off_by_one,
                     paragraph({found.verdict, say("Check the number at which your row of values starts.")}));
  }
};

class ConditionExercise final : public GuessExercise<language::Condition> {
 public:
  ConditionExercise(const Question& asked, const Evaluator& solver) : GuessExercise(asked, solver) {
    check_key();
    prompt = paragraph(
        {say("Give a condition on {letters} for the P-positions of {game}.", {letters(), asked_.name()}),
         misere_note(question)});
    wanted = paragraph({say("Type a condition such as “{condition}”.",
                            {verbatim(cat({asked_.letters.front(), " mod 13 = 5 or ", asked_.letters.back(),
                                           " + 7 is prime"}))}),
                        range_note()});
  }

  Solution solve() override {
    Solution solution{key_among(likely_conditions(asked_, *truth_)), {}, {asked_.first_p_positions(*truth_)}};
    solution.hint(
        {backwards_hint(question),
         say("Work out the small positions, and ask what those that the second player wins have in common."),
         say("Check the rule against the smallest positions too, as they may be exceptions.")});
    if (!solution.key.empty()) solution.steps.push_back(key_step(solution.key));
    return solution;
  }

 private:
  // For one letter, "the multiples of 3" and "n ≡ 0 (mod 3)" will do as well.
  language::Condition parse(std::string_view text) const override {
    try {
      return {text, asked_.letters};
    } catch (const Error&) {
      const std::optional<PPositions> heaps = if_readable([&] { return read_heap_set_answer(text); });
      if (asked_.letters.size() > 1 || !heaps || heaps->residues.empty()) throw;
      return {condition_for(*heaps, asked_.letters[0]), asked_.letters};
    }
  }

  const Comparison& compare(const language::Condition& guess, std::string_view name,
                            const Region& region) override {
    return test_condition(guess, name, asked_.game, region, question.convention, evaluator);
  }

  Marking diagnose(const Comparison& found) override {
    if (found.wrong_count == found.checked) {
      return incorrect(Mistake::p_n_swapped,
                       paragraph({found.verdict, say("In a P-position, the player to move loses.")}));
    }
    if (question.convention == Convention::misere &&
        !test_condition(*answer_, "normal", asked_.game, asked_.region, Convention::normal, evaluator)
             .counterexample) {
      return incorrect(Mistake::normal_for_misere,
                       paragraph({say("That is the rule for normal play."), found.verdict}));
    }
    if (!fails_only_at_first(found)) return incorrect(Mistake::none, found.verdict);
    return incorrect(Mistake::preperiod_overlooked,
                     paragraph({found.verdict, say("It fits all the larger positions that were checked.")}));
  }
};

}  // namespace

std::unique_ptr<Exercise> ask_formula(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<FormulaExercise>(question, evaluator);
}

std::unique_ptr<Exercise> ask_condition(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<ConditionExercise>(question, evaluator);
}

}  // namespace grundy
