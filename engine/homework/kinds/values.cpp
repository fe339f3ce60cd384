// The value of a game, and its canonical form.
#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "core/text.hpp"
#include "homework/answers/game_answer.hpp"
#include "homework/answers/gist.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/position_facts.hpp"
#include "homework/progress.hpp"
#include "homework/wording.hpp"
#include "homework/working.hpp"
#include "notation/plain_text.hpp"
#include "notation/position_notation.hpp"
#include "notation/value_reader.hpp"
#include "notation/value_writer.hpp"
#include "solvers/brief_value.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

constexpr std::size_t longest_key = 2'000;
// A wrong value is tried against the loss of each option, where there are no more than this.
constexpr std::size_t most_diagnosed_form_options = 16;

// The ups that 3↑ is often meant for, though it is 3 + ↑.
std::optional<Compact> as_multiple_of_up(const Form& form) {
  const std::int64_t count = form.value.number.to_integer().value_or(0);
  if (form.kind != Form::Kind::compact || std::abs(form.value.ups) != 1 || std::abs(count) < 2 ||
      std::abs(count) > most_ups)
    return std::nullopt;
  return Compact{0, count * form.value.ups, form.value.star};
}

Message advice_on_ups(const Form& form, const Compact& multiple) {
  const Compact rest{0, form.value.ups, form.value.star};
  return say("{typed} is the number {number} plus {rest}. For a multiple, write {multiple}",
             {as_value(format(form)), as_value(form.value.number.to_string()), as_value(format(rest)),
              as_value(format(multiple))});
}

Form parse_answer(std::string_view text) { return parse_form(text, read_guest); }

bool has_unreduced_fraction(const Form& form) {
  return !form.lowest_terms || std::any_of(form.left.begin(), form.left.end(), has_unreduced_fraction) ||
         std::any_of(form.right.begin(), form.right.end(), has_unreduced_fraction);
}

// The order of a player's options means nothing.
Form in_order(Form form) {
  for (std::vector<Form>* side : {&form.left, &form.right}) {
    std::multimap<std::string, Form> sorted;
    for (Form& part : *side) part = in_order(std::move(part));
    if (form.kind == Form::Kind::sum || side->size() < 2) continue;
    // A star sorts after the digits, so that {0,*|0} stays as books have it.
    for (Form& part : std::exchange(*side, {})) sorted.emplace(replaced(format(part), "*", "~"), part);
    for (auto& [text, part] : sorted) side->push_back(std::move(part));
  }
  return form;
}

class ValueExercise final : public Exercise {
 public:
  ValueExercise(const Question& asked, const Evaluator& solver)
      : Exercise(asked, solver), store_(evaluator.games), braces_allowed_(question.ask == "canonical-form") {
    position = question.read(Field::position, parse_position);
    truth_ = value_of(position, evaluator);
    key_ = format_within(longest_key, truth_, store_, evaluator.work).value_or("");
    if (key_.empty())
      fail_field(ErrorCode::unsupported, "position",
                 fault("value-too-long", "The value of this game is too long to type."));
    const Message game = as_position(to_string(position));
    prompt = braces_allowed_ ? say("What is the canonical form of {position}?", {game})
                             : say("What is the value of {position}?", {game});
    measure_ = Measure::game;
    control.kind = "value";
    wanted = say("Type a value such as -7/8, *5, ^* (up star) or '{9|-4}'.");
  }

  Solution solve() override {
    Solution solution{key_, {}, {}};
    explain_position(*this, solution);
    if (is_impartial(position))
      solution.steps.push_back(say("As a game, that is the nimber {value}.", {as_value(key_)}));
    return solution;
  }

 private:
  Reading read(std::string_view answer) override {
    answer_ = read_game_answer(answer, parse_answer);
    const Compact& value = answer_.value;
    if (answer_.kind == Form::Kind::compact && value.is_number() && value.number.is_integer() &&
        value.number.sign() > 0 && is_impartial(position) && !has_written_value(position)) {
      fail_reading(fault("number-or-nimber", "Do you mean the number {number}, or the nimber {nimber}?",
                         {as_value(format(value)), as_value(cat({"*", format(value)}))}));
    }
    const std::string text = format(in_order(answer_));
    if (const std::optional<Compact> multiple = as_multiple_of_up(answer_); multiple && answer_.lowest_terms)
      return {text, advice_on_ups(answer_, *multiple)};
    if (!has_unreduced_fraction(answer_)) return {text, as_value(text)};
    return {cat({text, "/"}), say("{value}, not in lowest terms", {as_value(text)})};
  }

  // Each side of an equation is the question, or else working that comes to the same value.
  void check_equation(std::string_view answer) override {
    const std::vector<std::string> sides = chain_of(gist_of(answer)).sides;
    for (const std::string& side : sides) {
      if (names_question(side, {})) continue;
      const std::optional<Form> form = if_readable([&] { return parse_answer(side); });
      const bool is_subject = &side == sides.data();
      if (!form) {
        const bool named = contains(side, "simplest") || names_question(side, names_of(position, ""));
        if (is_subject && !named) fail_subject(side);
      } else if (const Position said = position_of(*form); key_of(said) != key_of(position)) {
        if (is_subject && has_guest(*form)) fail_subject(side);
        if (brief_value_of(said, evaluator) != brief_value_of(position_of(answer_), evaluator)) {
          fail_reading(fault("false-equation", "The sides of this equation differ."));
        }
      }
    }
  }

  std::optional<Outcome> implied_outcome() override {
    return store_.outcome(brief_value_of(position_of(answer_), evaluator), evaluator.work);
  }

  Marking judge() override {
    const Game value = brief_value_of(position_of(answer_), evaluator);
    if (value != truth_) return diagnose(value);
    const Simplicity simplicity = simplicity_of(answer_, store_, evaluator.work);
    if (simplicity == Simplicity::simplest)
      return correct(say("It is equal to the game, and cannot be simplified."));
    if (simplicity == Simplicity::canonical && braces_allowed_) {
      return correct(say("It is usually written {value}.", {as_value(key_)}));
    }
    if (!shows_work(answer_, parse_answer(question[Field::position]), evaluator)) {
      return unworked(
          Mistake::not_canonical,
          say("That is equal to the game, but no nearer to its value than the question is. Work it out."));
    }
    if (simplicity == Simplicity::unsimplified) {
      return unsimplified(
          Mistake::not_canonical,
          answer_.kind == Form::Kind::braces
              ? say("That is equal to the game, but an option is dominated, reversible or not simplified.")
              : say("That is equal to the game, but it can be worked out further."));
    }
    if (has_unreduced_fraction(answer_)) {
      return unsimplified(Mistake::not_canonical,
                          say("That is equal to the game. Now put it in lowest terms."));
    }
    return unsimplified(Mistake::not_canonical, say("That is equal to the game. But some of its braces spell "
                                                    "out a number, a nimber or an up: give that its name."));
  }

  Marking diagnose(Game value) {
    // Every infinitesimal game gets this, so that it does not tell whether the count is right.
    const std::optional<Compact> multiple = as_multiple_of_up(answer_);
    if (multiple && store_.stop(truth_, Player::left).sign() == 0 &&
        store_.stop(truth_, Player::right).sign() == 0) {
      return incorrect(Mistake::number_plus_up,
                       say("Mind the notation: {advice}.", {advice_on_ups(answer_, *multiple)}));
    }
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

  GameStore& store_;
  bool braces_allowed_;
  Game truth_{};
  std::string key_;
  Form answer_;
};

}  // namespace

std::unique_ptr<Exercise> ask_value(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<ValueExercise>(question, evaluator);
}

}  // namespace grundy
