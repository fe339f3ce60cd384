#include "homework/kinds/value_exercise.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "core/text.hpp"
#include "homework/answers/game_answer.hpp"
#include "homework/answers/gist.hpp"
#include "homework/position_facts.hpp"
#include "homework/progress.hpp"
#include "notation/plain_text.hpp"
#include "notation/position_notation.hpp"
#include "notation/value_reader.hpp"
#include "notation/value_writer.hpp"
#include "solvers/brief_value.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

constexpr std::size_t longest_key = 2'000;

// Whether {2|3} is a finished answer, as well as 5/2.
bool allows_braces(const Question& question) {
  return question.ask == "canonical-form" || question.ask == "reduced";
}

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

}  // namespace

ValueExercise::ValueExercise(const Question& asked, const Evaluator& solver, Form given)
    : Exercise(asked, solver),
      store_(evaluator.games),
      given_(std::move(given)),
      asked_(position_of(given_)) {
  position = asked_;
  truth_ = value_of(position, evaluator);
  key_ = format_within(longest_key, truth_, store_, evaluator.work).value_or("");
  if (key_.empty())
    fail_field(ErrorCode::unsupported, "position",
               fault("value-too-long", "The value of this game is too long to type."));
  const Message game = as_position(to_string(position));
  prompt = question.ask == "canonical-form" ? say("What is the canonical form of {position}?", {game})
                                            : say("What is the value of {position}?", {game});
  measure_ = Measure::game;
  control.kind = "value";
  wanted = say("Type a value such as -7/8, *5, ^* (up star) or '{9|-4}'.");
}

bool ValueExercise::is_the_question(std::string_view text) const {
  const std::optional<Position> said = if_readable([&] { return parse_position(text); });
  return said && key_of(*said) == key_of(asked_);
}

Reading ValueExercise::read(std::string_view answer) {
  if (given_.kind == Form::Kind::operation && is_the_question(answer))
    fail_reading(fault("operation-not-wanted", "That is the question. Work it out, and give its value."));
  answer_ = read_game_answer(answer, parse_answer);
  const Compact& value = answer_.value;
  if (answer_.kind == Form::Kind::compact && value.is_number() && value.number.is_integer() &&
      value.number.sign() > 0 && is_impartial(asked_) && !has_written_value(asked_)) {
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
void ValueExercise::check_equation(std::string_view answer) {
  std::string gist = gist_of(answer);
  // Any other colon is punctuation.
  const std::size_t equals = gist.find('=');
  if (given_.kind == Form::Kind::operation && equals != std::string::npos &&
      is_the_question(gist.substr(0, equals)))
    gist.erase(0, equals + 1);
  const std::vector<std::string> sides = chain_of(gist).sides;
  for (const std::string& side : sides) {
    if (names_question(side, names_)) continue;
    const std::optional<Form> form = if_readable([&] { return parse_answer(side); });
    const bool is_subject = &side == sides.data();
    if (!form) {
      const bool named = contains(side, "simplest") || names_question(side, names_of(asked_, ""));
      if (is_subject && !named) fail_subject(side);
    } else if (const Position said = position_of(*form); key_of(said) != key_of(asked_)) {
      if (is_subject && has_guest(*form)) fail_subject(side);
      if (brief_value_of(said, evaluator) != brief_value_of(position_of(answer_), evaluator)) {
        fail_reading(fault("false-equation", "The sides of this equation differ."));
      }
    }
  }
}

std::optional<Outcome> ValueExercise::implied_outcome() {
  // A remark on who wins may be about the game that was operated on.
  if (given_.kind == Form::Kind::operation) return std::nullopt;
  return store_.outcome(brief_value_of(position_of(answer_), evaluator), evaluator.work);
}

Marking ValueExercise::judge() {
  const Game value = brief_value_of(position_of(answer_), evaluator);
  if (value != truth_) {
    // Every infinitesimal game gets this, so that it does not tell whether the count is right.
    const std::optional<Compact> multiple = as_multiple_of_up(answer_);
    if (multiple && store_.stop(truth_, Player::left).sign() == 0 &&
        store_.stop(truth_, Player::right).sign() == 0) {
      return incorrect(Mistake::number_plus_up,
                       say("Mind the notation: {advice}.", {advice_on_ups(answer_, *multiple)}));
    }
    return diagnose(value);
  }
  const Simplicity simplicity = simplicity_of(answer_, store_, evaluator.work);
  if (simplicity == Simplicity::simplest)
    return correct(given_.kind == Form::Kind::operation
                       ? say("That is the result, in its simplest form.")
                       : say("It is equal to the game, and cannot be simplified."));
  if (simplicity == Simplicity::canonical && allows_braces(question)) {
    return correct(say("It is usually written {value}.", {as_value(key_)}));
  }
  if (!shows_work(answer_, given_, evaluator)) {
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

}  // namespace grundy
