// The result of an operation: a game cooled, frozen, heated or reduced, an atomic weight or an ordinal sum.
#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/kinds/value_exercise.hpp"
#include "homework/wording.hpp"
#include "homework/working.hpp"
#include "notation/operation_steps.hpp"
#include "notation/plain_text.hpp"
#include "notation/position_notation.hpp"
#include "notation/value_writer.hpp"
#include "partizan/ordinal_sum.hpp"
#include "partizan/temperature.hpp"

namespace grundy {
namespace {

struct AskedOperation {
  std::string_view ask;
  Operator op;
  std::array<Field, 3> fields;  // As many as it has operands.
};

constexpr auto asked_operations = std::to_array<AskedOperation>({
    {"cool", Operator::cool, {Field::position, Field::by}},
    {"freeze", Operator::freeze, {Field::position}},
    {"heat", Operator::heat, {Field::position, Field::by}},
    {"overheat", Operator::overheat, {Field::position, Field::from, Field::to}},
    {"reduced", Operator::reduced, {Field::position}},
    {"atomic-weight", Operator::atomic_weight, {Field::position}},
    {"ordinal-sum", Operator::colon, {Field::a, Field::b}},
});

class OperationExercise final : public ValueExercise {
 public:
  OperationExercise(const Question& asked, const Evaluator& solver, Form given)
      : ValueExercise(asked, solver, std::move(given)), operation_(operation_of(given_, evaluator)) {
    const Message whole = as_position(to_string(position));
    // Conditions, pictures and rules are about the game that is operated on.
    if (operation_.op != Operator::colon) position = position_of(given_.left.front());
    if (question.ask != "value" && question.ask != "canonical-form") prompt = wording(whole);
    if (store_.is_number(truth_)) number = store_.stop(truth_, Player::left);
    std::vector<std::string> operands;
    for (const Form& operand : given_.left) operands.push_back(format(operand));
    for (const std::string_view name : split(usual_names(), "/")) {
      for (const std::string& about : {std::string(), operands.front(), operands.back(), join(operands, " ")})
        names_.push_back(cat({name, " ", about}));
    }
  }

  Solution solve() override {
    Solution solution{key_, {rule_of(operation_.op)}, {}};
    solution.hint(
        {operation_.op == Operator::colon
             ? say("Keep the base as it is written, because simplifying it may change the answer.")
             : say("Put the game in canonical form first, and work up from its simplest positions.")});
    const Form& subject = given_.left.back();
    if (operation_.op != Operator::colon &&
        to_string(position) != value_text(operation_.subject, evaluator)) {
      work_value(position, evaluator, solution.steps);
    } else if (operation_.op == Operator::colon &&
               format(subject) != value_text(operation_.subject, evaluator)) {
      solution.steps.push_back(say("What stands on the base has the value {value}.",
                                   {brief_value(operation_.subject, evaluator)}));
    }
    try {
      for (const OperationStep& step : steps_of(operation_, evaluator))
        solution.steps.push_back(in_words(step));
    } catch (const Error& error) {
      if (error.code != ErrorCode::limit) throw;
      solution.steps.push_back(say("The value is {value}.", {brief_value(truth_, evaluator)}));
    }
    return solution;
  }

 private:
  [[nodiscard]] Message operand(std::size_t index) const { return as_position(format(given_.left[index])); }

  [[nodiscard]] Message wording(const Message& whole) const {
    switch (operation_.op) {
      case Operator::cool:
        return say("What is {position} cooled by {tax}?", {operand(0), operand(1)});
      case Operator::freeze:
        return say("What is {position} cooled by its own temperature?", {operand(0)});
      case Operator::heat:
        return say("What is {position} heated by {reward}?", {operand(0), operand(1)});
      case Operator::overheat:
        return say("What is {position} overheated from {unit} to {reward}?",
                   {operand(0), operand(1), operand(2)});
      case Operator::reduced:
        return say("What is the reduced canonical form of {position}?", {operand(0)});
      case Operator::atomic_weight:
        return say("What is the atomic weight of {position}?", {operand(0)});
      default:
        return say("What is the value of the ordinal sum {position}?", {whole});
    }
  }

  [[nodiscard]] std::string_view usual_names() const {
    if (operation_.op == Operator::atomic_weight) return "aw/w/weight/atomic weight/uppitiness";
    if (operation_.op == Operator::reduced) return "rcf/reduced/reduced form/reduced canonical form";
    return "g/g_t/g t/cooled/cooled by/frozen/heated/heated by/overheated/ordinal sum";
  }

  static Message in_words(const OperationStep& step) {
    const std::string forms = join(step.forms, " = ");
    const Message result = as_value(cat(
        {step.subject, " = ", step.is_equation && !forms.empty() ? cat({forms, " = "}) : "", step.value}));
    Messages sentences = step.reasons;
    if (!step.is_equation) {
      sentences.insert(sentences.begin(), say("For {subject}, the rule gives {form}.",
                                              {as_value(step.subject), as_value(forms)}));
    }
    sentences.push_back(sentences.empty() ? say("By the rule, {equation}.", {result})
                                          : say("So {facts}.", {result}));
    return paragraph(sentences);
  }

  // The rule with the options left as they are, each moved by the amount in its player's favour.
  Game at_the_top_only(Game amount) {
    Games left = store_.options(operation_.subject, Player::left);
    Games right = store_.options(operation_.subject, Player::right);
    for (Game& option : left) option = store_.sum(option, amount, evaluator.work);
    for (Game& option : right) option = store_.difference(option, amount, evaluator.work);
    return store_.make(left, right, evaluator.work);
  }

  std::optional<Marking> mistake_in_cooling(Game value) {
    Work& work = evaluator.work;
    const Game game = operation_.subject;
    const Thermograph& graph = store_.thermograph(game, work);
    const Dyadic tax = tax_of(operation_, evaluator);
    if (value == store_.number(graph.mean) && tax <= graph.temperature) {
      return incorrect(
          Mistake::frozen_at_wrong_tax,
          say("That is the mean. A game becomes its mean only when the tax is above its temperature."));
    }
    if (value == Heating(store_.number(tax), std::nullopt, store_, work).of(game))
      return incorrect(Mistake::players_swapped,
                       say("That is the game heated. A tax counts against the mover."));
    if (value != at_the_top_only(store_.number(-tax))) return std::nullopt;
    return tax > graph.temperature
               ? incorrect(Mistake::frozen_at_wrong_tax,
                           say("The game freezes before the tax is that high, and then it changes no more."))
               : incorrect(Mistake::top_level_only, say("Cool the options themselves before you tax them."));
  }

  std::optional<Marking> mistake_in_heating(Game value) {
    const Game reward = operation_.parameters.back();
    // Where the rule stops at once, to touch the options at all is another mistake.
    if (transform_of(operation_, evaluator)->needs_stage(operation_.subject) &&
        value == at_the_top_only(reward))
      return incorrect(Mistake::top_level_only, say("The rule applies inside each option too."));
    const bool over = operation_.op == Operator::overheat;
    const std::optional<Game> unit = over ? std::nullopt : std::optional(store_.number(1));
    if (value != Heating(reward, unit, store_, evaluator.work).of(operation_.subject)) return std::nullopt;
    return incorrect(Mistake::other_measure,
                     over ? say("That is plain heating. Overheating changes the numbers too.")
                          : say("That is overheating. Heating leaves every number as it is."));
  }

  std::optional<Marking> mistake_in_weighing(Game value) {
    const Game game = operation_.subject;
    if (value == store_.negative(truth_, evaluator.work))
      return incorrect(Mistake::players_swapped, say("Check the sign: ↑ weighs 1, and ↓ weighs −1."));
    if (store_.as_nimber(game) || !is_all_small(game, store_, evaluator.work)) return std::nullopt;
    Weighing weighing(store_, evaluator.work);
    const Transform::Stage stage = weighing.stage(game);
    const auto made_of = [&](const BothOptions& options) {
      return store_.make(options[Player::left], options[Player::right], evaluator.work);
    };
    if (value == made_of(stage.adjusted)) {
      return incorrect(
          Mistake::remote_star_ignored,
          say("Where the rule gives an integer, the simplest one may not be the weight. Compare the "
              "game with a remote star."));
    }
    if (value != made_of(stage.images)) return std::nullopt;
    return incorrect(Mistake::none, say("Take 2 from the weights of Left’s options, and add 2 to Right’s."));
  }

  std::optional<Marking> mistake_in_reducing(Game value) {
    if (result_of({Operator::reduced, value, {}, {}, {}}, evaluator) != truth_) return std::nullopt;
    return incorrect(
        Mistake::not_canonical,
        say("That differs from the game by an infinitesimal at most, but a simpler game does too."));
  }

  std::optional<Marking> mistake_in_ordinal_sum(Game value) {
    Work& work = evaluator.work;
    const Game base = value_of(given_.left.front(), evaluator);
    BothOptions simplified;
    for (const Player player : {Player::left, Player::right})
      simplified[player] = store_.options(base, player);
    if (value == OrdinalSum(simplified, store_, work).of(operation_.subject))
      return incorrect(Mistake::none,
                       say("That simplifies the base first. Its options count as they are written."));
    if (value != store_.sum(base, operation_.subject, work)) return std::nullopt;
    return incorrect(
        Mistake::ordinary_sum,
        say("That is the ordinary sum. Here a move in the base wipes out all that stands on it."));
  }

  std::optional<Marking> known_mistake(Game value) {
    const Operator op = operation_.op;
    if (op == Operator::colon) return mistake_in_ordinal_sum(value);
    if (op == Operator::reduced) return mistake_in_reducing(value);
    if (value == operation_.subject)
      return incorrect(Mistake::other_measure, say("That is the value of the game itself."));
    if (op == Operator::atomic_weight) return mistake_in_weighing(value);
    return op == Operator::cool || op == Operator::freeze ? mistake_in_cooling(value)
                                                          : mistake_in_heating(value);
  }

  Marking diagnose(Game value) override {
    try {
      if (std::optional<Marking> marking = known_mistake(value)) return *marking;
    } catch (const Error& error) {
      // The answer is wrong, even if the guess at how it was reached is too large to work out.
      if (error.code != ErrorCode::limit) throw;
    }
    return incorrect(Mistake::none, rule_of(operation_.op));
  }

  Operation operation_;
};

}  // namespace

std::unique_ptr<Exercise> ask_result_of(const Question& question, const Evaluator& evaluator,
                                        Form operation) {
  return std::make_unique<OperationExercise>(question, evaluator, std::move(operation));
}

std::unique_ptr<Exercise> ask_operation(const Question& question, const Evaluator& evaluator) {
  const auto is_asked = [&](const AskedOperation& kind) { return kind.ask == question.ask; };
  const AskedOperation& kind = *std::find_if(asked_operations.begin(), asked_operations.end(), is_asked);
  const Signature& signature = signature_of(kind.op);
  Form form;
  form.kind = Form::Kind::operation;
  form.text = signature.name;
  for (std::size_t i = 0; i < signature.operands; ++i)
    form.left.push_back(question.read(kind.fields.at(i), parse_position_form));
  try {
    return ask_result_of(question, evaluator, std::move(form));
  } catch (Error& error) {
    // A tax is the only operand after the first that can be at fault.
    const Field blamed =
        contains(error.id, "tax") && kind.op == Operator::cool ? Field::by : kind.fields.front();
    error.argument = field_names[static_cast<std::size_t>(blamed)];
    throw;
  }
}

}  // namespace grundy
