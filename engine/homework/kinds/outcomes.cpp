// Who wins a game, and the order of two games, which is who wins their difference.
#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "homework/answers/gist.hpp"
#include "homework/answers/outcome_answer.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/position_facts.hpp"
#include "homework/winning_words.hpp"
#include "homework/wording.hpp"
#include "homework/working.hpp"
#include "notation/position_notation.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

bool is_partizan(Outcome outcome) { return outcome == Outcome::left || outcome == Outcome::right; }

// In the order of `Outcome`.
std::string_view sign_for(Outcome outcome) {
  constexpr std::array signs{"=", "||", ">", "<"};
  return signs[static_cast<std::size_t>(outcome)];
}

// These mean the same whichever letters a sheet has, then or later.
std::string_view words_to_send(Outcome outcome) {
  constexpr std::array words{"second player", "first player", "Left", "Right"};
  return words[static_cast<std::size_t>(outcome)];
}

Outcome outcome_of_difference(Order order) {
  if (order == Order::equal) return Outcome::previous;
  if (order == Order::confused) return Outcome::next;
  return order == Order::greater ? Outcome::left : Outcome::right;
}

// A claim about who wins is two claims, one for each starter. This names one that is wrong.
Message start_to_check(Outcome truth, Outcome answer) {
  const bool left = wins_moving_first(truth, Player::left) != wins_moving_first(answer, Player::left);
  return say("Look again at what happens when {player} starts.", {left ? Player::left : Player::right});
}

class OutcomeExercise final : public Exercise {
 public:
  OutcomeExercise(const Question& asked, const Evaluator& solver) : Exercise(asked, solver) {
    position = question.read(Field::position, parse_position);
    impartial_ = is_impartial(position);
    // Whether a form such as {0|0} is impartial is half of the answer.
    plainly_impartial_ = impartial_ && !has_written_value(position);
    truth_ = outcome_of(position, question.convention, evaluator);
    if (question.convention == Convention::normal)
      measure_ = plainly_impartial_ ? Measure::nimber : Measure::game;
    const Message game = as_position(to_string(position));
    prompt = question.convention == Convention::misere
                 ? say("Who wins {position} under misère play (whoever makes the last move loses)?", {game})
                 : say("Who wins {position}?", {game});
    wanted = plainly_impartial_ ? say("Type “first player” (N) or “second player” (P).")
                                : say("Type “Left”, “Right”, “first player” (N) or “second player” (P).");
    control.kind = "choice";
    for (const Outcome outcome : {Outcome::next, Outcome::previous, Outcome::left, Outcome::right}) {
      if (!plainly_impartial_ || !is_partizan(outcome))
        control.choices.push_back({std::string(words_to_send(outcome)), label_of(outcome)});
    }
  }

  Solution solve() override {
    const std::string_view letter = letter_for(truth_);
    Solution solution{std::string(letter.empty() ? words_to_send(truth_) : letter), {}, {}};
    if (question.convention == Convention::normal) {
      solution.hint({plainly_impartial_
                         ? say("The second player wins just when the Grundy value is 0.")
                         : say("Ask who wins when Left starts, and then who wins when Right starts.")});
    }
    explain_position(*this, solution);
    solution.steps.push_back(say("So {outcome}.", {outcome_words(truth_)}));
    return solution;
  }

 private:
  Reading read(std::string_view answer) override {
    const std::optional<Outcome> by_letter =
        question.winning_words ? read_winning_letter(answer) : std::nullopt;
    if (by_letter && !plainly_impartial_) {
      fail_reading(fault("winning-for-whom", "In this game the players differ, so say who wins."));
    }
    answer_ = by_letter ? *by_letter : read_outcome_answer(answer, plainly_impartial_, question.convention);
    return {std::string(letter_of(answer_)), label_of(answer_)};
  }

  // Where L is for losing, a game with sides has no letters, and Left never has one.
  [[nodiscard]] std::string_view letter_for(Outcome outcome) const {
    if (!question.winning_words) return letter_of(outcome);
    return plainly_impartial_ && !is_partizan(outcome) ? winning_letter_of(outcome) : "";
  }

  [[nodiscard]] Message label_of(Outcome outcome) const {
    const std::string_view letter = letter_for(outcome);
    return letter.empty() ? outcome_words(outcome)
                          : say("{letter}: {outcome}", {verbatim(letter), outcome_words(outcome)});
  }

  std::optional<Outcome> implied_outcome() override { return answer_; }

  Marking judge() override {
    if (answer_ == truth_) return correct(say("With best play, {outcome}.", {outcome_words(truth_)}));
    if (plainly_impartial_ && is_partizan(answer_)) {
      return incorrect(Mistake::none,
                       say("Both players have the same moves here, so all that counts is who starts."));
    }
    if (is_partizan(answer_) && is_partizan(truth_)) {
      return incorrect(Mistake::players_swapped, say("Check which moves are Left’s, and which are Right’s."));
    }
    if (!impartial_ || is_partizan(answer_)) return incorrect(Mistake::none, start_to_check(truth_, answer_));
    if (question.convention == Convention::misere) {
      if (answer_ == outcome_of(position, Convention::normal, evaluator)) {
        return incorrect(Mistake::normal_for_misere,
                         say("Remember that here the player who moves last loses."));
      }
      return incorrect(Mistake::misere_flip,
                       say("Misère play does not simply flip the outcome of normal play."));
    }
    if (places_of(position).size() > 1) {
      if (std::optional<Marking> marking = mistake_in_sum()) return *marking;
    }
    return incorrect(
        Mistake::p_n_swapped,
        say("Check the value, and what it means: at 0 the player to move loses, and that is called P."));
  }

  std::optional<Marking> mistake_in_sum() {
    const Values values = part_values(position, evaluator);
    const auto next_parts = values.size() - std::count(values.begin(), values.end(), 0);
    const std::optional<Heap> sizes = nim_sum_of_sizes(position, evaluator);
    const bool said_previous = answer_ == Outcome::previous;
    if (sizes && (*sizes == 0) == said_previous) {
      return incorrect(Mistake::sizes_for_values,
                       say("Did you nim-add the sizes of the heaps? Use their Grundy values."));
    }
    if (said_previous && next_parts % 2 == 0) {
      return incorrect(Mistake::n_plus_n,
                       say("Two N-positions need not add up to a P-position. Nim-add their values."));
    }
    return std::nullopt;
  }

  bool impartial_ = false;
  bool plainly_impartial_ = false;
  Outcome truth_{};
  Outcome answer_{};
};

class CompareExercise final : public Exercise {
 public:
  CompareExercise(const Question& asked, const Evaluator& solver)
      : Exercise(asked, solver),
        g_(question.read(Field::a, parse_position)),
        h_(question.read(Field::b, parse_position)) {
    position = g_;
    for (Term term : h_.terms) {
      term.negated = !term.negated;
      position.terms.push_back(term);
    }
    truth_ = outcome_of_difference(compare(g_, h_, evaluator));
    prompt = say("How does G = {g} compare with H = {h}?",
                 {as_position(to_string(g_)), as_position(to_string(h_))});
    wanted = say("Type {signs}, or || for “confused with”.", {verbatim("<, >, =")});
    control.kind = "choice";
    for (const Outcome order : {Outcome::right, Outcome::previous, Outcome::left, Outcome::next}) {
      const Message formula = verbatim(cat({"G ", sign_for(order), " H"}));
      control.choices.push_back({std::string(sign_for(order)),
                                 order == Outcome::next ? say("{formula} (confused)", {formula}) : formula});
    }
  }

  [[nodiscard]] std::vector<Term> games() const override {
    std::vector<Term> terms = g_.terms;
    terms.insert(terms.end(), h_.terms.begin(), h_.terms.end());
    return terms;
  }

  Solution solve() override {
    Solution solution{std::string(sign_for(truth_)), {}, {}};
    solution.hint({say("Play the difference G − H. In −H, Left and Right change places."),
                   say("G ≥ H just when Left wins G − H moving second, and G ≤ H just when Right does.")});
    try {
      solution.steps = {
          say("G has the value {g}, and H has {h}.", {brief_value(value_of(g_, evaluator), evaluator),
                                                      brief_value(value_of(h_, evaluator), evaluator)})};
      solution.steps.push_back(
          say("G − H is {value}, where {outcome}.",
              {brief_value(value_of(position, evaluator), evaluator), outcome_words(truth_)}));
    } catch (const Error& error) {
      // Two games can be compared where their values are out of reach.
      if (error.code != ErrorCode::limit) throw;
      solution.steps.push_back(say("In G − H, {outcome}.", {outcome_words(truth_)}));
    }
    solution.steps.push_back(say("So G {sign} H.", {verbatim(solution.key)}));
    return solution;
  }

 private:
  Reading read(std::string_view answer) override {
    answer_ = read_order_answer(answer, to_string(g_), to_string(h_));
    return formula_reading(cat({"G ", sign_for(answer_), " H"}));
  }

  std::optional<Outcome> implied_outcome() override { return answer_; }

  Marking judge() override {
    if (answer_ == truth_) return correct(say("In G − H, {outcome}.", {outcome_words(truth_)}));
    return incorrect(is_partizan(answer_) && is_partizan(truth_) ? Mistake::players_swapped : Mistake::none,
                     paragraph({say("That would mean that in G − H {outcome}.", {outcome_words(answer_)}),
                                start_to_check(truth_, answer_)}));
  }

  Position g_;
  Position h_;
  Outcome truth_{};
  Outcome answer_{};
};

}  // namespace

std::unique_ptr<Exercise> ask_outcome(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<OutcomeExercise>(question, evaluator);
}

std::unique_ptr<Exercise> ask_compare(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<CompareExercise>(question, evaluator);
}

}  // namespace grundy
