// The value of a game, and its canonical form.
#include <algorithm>
#include <utility>

#include "homework/kinds/kinds.hpp"
#include "homework/kinds/value_exercise.hpp"
#include "homework/position_facts.hpp"
#include "homework/wording.hpp"
#include "homework/working.hpp"
#include "notation/operations.hpp"
#include "notation/position_notation.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

// A wrong value is tried against the loss of each option, where there are no more than this.
constexpr std::size_t most_diagnosed_form_options = 16;

class GameValueExercise final : public ValueExercise {
 public:
  using ValueExercise::ValueExercise;

  Solution solve() override {
    Solution solution{key_, {}, {}};
    explain_position(*this, solution);
    if (is_impartial(position))
      solution.steps.push_back(say("As a game, that is the nimber {value}.", {as_value(key_)}));
    return solution;
  }

 private:
  Marking diagnose(Game value) override {
    if (std::optional<Marking> marking = confusion_with_nimbers(value)) return *marking;
    if (places_of(position).size() == 1) {
      const auto left = few_moves(position, Player::left, most_diagnosed_form_options, evaluator.work);
      const auto right = few_moves(position, Player::right, most_diagnosed_form_options, evaluator.work);
      if (left && right) {
        if (std::optional<Marking> marking = mistake_in_options(values_of(*left), values_of(*right), value)) {
          return *marking;
        }
      }
    }
    if (value == store_.negative(truth_, evaluator.work)) return swapped();
    const Outcome difference =
        store_.outcome(store_.difference(truth_, value, evaluator.work), evaluator.work);
    return incorrect(Mistake::none, say("If that were the value, the second player would win the game minus "
                                        "your answer. In fact {outcome}.",
                                        {outcome_words(difference)}));
  }

  static Marking swapped() {
    return incorrect(Mistake::players_swapped,
                     say("Check which moves are Left’s, and which player likes positive values."));
  }

  Games values_of(const std::vector<Move>& moves) {
    Games values;
    for (const Move& move : moves) values.push_back(value_of(after(position, move), evaluator));
    return values;
  }

  std::optional<Marking> confusion_with_nimbers(Game value) {
    const std::optional<Nimber> truth = store_.as_nimber(truth_);
    const std::optional<Compact> said = store_.as_compact(value);
    if (!truth || !said || said->ups != 0) return std::nullopt;
    if (said->number == Dyadic(static_cast<std::int64_t>(index_of(*truth))) && said->number.sign() > 0) {
      return incorrect(
          Mistake::number_for_nimber,
          say("A number favours one player, and so does a number plus *. Does this game favour either?"));
    }
    if (!said->is_nimber() || !is_impartial(position)) return std::nullopt;
    if (ordinary_sum_of(part_values(position, evaluator)) == index_of(said->star))
      return incorrect(Mistake::ordinary_sum, advice_on(Mistake::ordinary_sum));
    if (nim_sum_of_sizes(position, evaluator) != index_of(said->star)) return std::nullopt;
    return incorrect(Mistake::sizes_for_values, advice_on(Mistake::sizes_for_values));
  }

  std::optional<Marking> mistake_in_options(const Games& left, const Games& right, Game value) {
    const auto is_number = [&](Game game) { return store_.is_number(game); };
    std::optional<Marking> marking;
    if (is_number(value) && std::all_of(left.begin(), left.end(), is_number) &&
        std::all_of(right.begin(), right.end(), is_number)) {
      marking = mistake_in_simplicity(left, right, store_.stop(value, Player::left));
      if (marking->mistake != Mistake::not_between) return marking;
    }
    if (value == store_.negative(truth_, evaluator.work)) return swapped();
    for (const Player player : {Player::left, Player::right}) {
      const Games& own = player == Player::left ? left : right;
      for (std::size_t i = 0; i < own.size() && own.size() > 1; ++i) {
        Games fewer = own;
        std::erase(fewer, own[i]);
        const bool lefts = player == Player::left;
        if (store_.make(lefts ? fewer : left, lefts ? right : fewer, evaluator.work) != value) continue;
        return incorrect(
            Mistake::option_left_out,
            say("That would be the value if {player} had one option fewer. Have you kept the best of them?",
                {player}));
      }
    }
    return marking;
  }

  Marking mistake_in_simplicity(const Games& left, const Games& right, const Dyadic& said) {
    if (!store_.is_number(truth_)) {
      return incorrect(
          Mistake::not_a_number,
          say("The simplicity rule needs each of Left’s options to be strictly less than each of Right’s."));
    }
    const std::optional<Bound> low = store_.bound(left, Player::left, evaluator.work);
    const std::optional<Bound> high = store_.bound(right, Player::right, evaluator.work);
    if ((low && said <= low->at) || (high && said >= high->at)) {
      return incorrect(Mistake::not_between, say("The value must be strictly greater than each of Left’s "
                                                 "options, and strictly less than each of Right’s."));
    }
    if (low && high && said.scaled(1) == low->at + high->at) {
      return incorrect(
          Mistake::middle_number,
          say("That is the number halfway between the options. The value is the simplest one between them."));
    }
    if (low && said == low->at.floor() + 1) {
      return incorrect(
          Mistake::smallest_number,
          say("That is the smallest integer that fits. The simplest number is the one born first."));
    }
    return incorrect(Mistake::not_simplest,
                     say("That number fits between the options, but one that was born earlier does too."));
  }
};

}  // namespace

std::unique_ptr<Exercise> ask_value(const Question& question, const Evaluator& evaluator) {
  Form given = question.read(Field::position, parse_position_form);
  if (given.kind == Form::Kind::operation && !given.negated &&
      given.text != signature_of(Operator::nim_product).name)
    return ask_result_of(question, evaluator, std::move(given));
  return std::make_unique<GameValueExercise>(question, evaluator, std::move(given));
}

}  // namespace grundy
