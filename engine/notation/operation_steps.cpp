#include "notation/operation_steps.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "notation/value_writer.hpp"
#include "partizan/reduction.hpp"

namespace grundy {
namespace {

constexpr std::size_t most_operation_steps = 24;
constexpr std::size_t most_options_in_a_step = 40;

class StepWriter {
 public:
  StepWriter(const Operation& operation, Evaluator& evaluator)
      : operation_(operation),
        op_(operation.op),
        store_(evaluator.games),
        work_(evaluator.work),
        transform_(transform_of(operation, evaluator)),
        parameters_(operation.parameters) {
    if (op_ == Operator::freeze) parameters_.push_back(store_.number(tax_of(operation, evaluator)));
  }

  std::vector<OperationStep> steps(std::size_t most) {
    const Game whole = operation_.subject;
    std::vector<OperationStep> all;
    if (const std::optional<Message> reason = shortcut_for(whole)) {
      all.push_back({subject(whole), {}, text(transform_->of(whole)), true, {*reason}, {}});
    } else {
      for (const Game game : transform_->followers(whole, most).value_or(Games(1, whole)))
        all.push_back(step(transform_->stage(game)));
    }
    if (op_ == Operator::freeze && !store_.is_number(whole)) {
      all.back().reasons.push_back(say("The temperature of {game} is {temperature}, and that is the tax.",
                                       {shown(whole), shown(parameters_.front())}));
    }
    return all;
  }

 private:
  std::string text(Game game) { return format_briefly(game, store_, work_); }
  Message shown(Game game) { return as_value(text(game)); }

  // In brackets, if its sign or its own sum would run into what stands before it.
  std::string as_term(Game game) {
    const std::string name = text(game);
    const bool is_open = name.front() == '-' || name.substr(0, name.find('{')).find('+') != std::string::npos;
    return is_open ? cat({"(", name, ")"}) : name;
  }

  std::string subject(Game game) {
    if (op_ == Operator::colon) return cat({operation_.base_text, " : ", as_term(game)});
    std::vector<std::string> operands{text(game)};
    for (const Game parameter : parameters_) operands.push_back(text(parameter));
    return cat(
        {signature_of(op_ == Operator::freeze ? Operator::cool : op_).name, "(", join(operands, ", "), ")"});
  }

  // Why the whole game needs no working, if it needs none.
  std::optional<Message> shortcut_for(Game game) {
    if (op_ == Operator::atomic_weight) {
      if (store_.as_nimber(game)) return say("A nimber favours neither player, and its atomic weight is 0.");
      if (is_all_small(game, store_, work_)) return std::nullopt;
      return say(
          "This game is not all-small, so the rule does not apply as it stands. It still has an atomic "
          "weight: beside a remote star, it plays as that multiple of ↑ does.");
    }
    if (transform_->needs_stage(game)) return std::nullopt;
    if (op_ == Operator::colon) return say("Nothing stands on the base, so this is the base itself.");
    if (op_ == Operator::overheat) {
      return say("An integer becomes that many copies of {unit}.", {shown(parameters_.front())});
    }
    if (store_.is_number(game)) return say("A number stays as it is.");
    if (op_ == Operator::reduced)
      return say("Its stops are equal, so it is that number plus an infinitesimal.");
    if (parameters_.front() == Game{}) return say("By 0, nothing changes.");
    return say("The tax is above its temperature, {temperature}, so it has frozen at its mean.",
               {as_value(store_.thermograph(game, work_).temperature.to_string())});
  }

  template <class Write>
  std::string braces(const BothOptions& options, Write write) {
    std::string form = "{";
    for (const Player player : {Player::left, Player::right}) {
      if (options[player].size() > most_options_in_a_step) {
        fail_limit(fault("working-too-long",
                         "The working is shown for up to {most} options a player, and this game has more.",
                         {most_options_in_a_step}));
      }
      std::vector<std::string> texts;
      for (const Game option : options[player]) texts.push_back(write(option, player));
      form += cat({join(texts, ","), player == Player::left ? "|" : "}"});
    }
    return form;
  }

  // The braces with the tax, the reward or the 2 still to be added.
  std::string before_adjusting(const Transform::Stage& stage) {
    const bool rewards = op_ == Operator::heat || op_ == Operator::overheat;
    const std::string amount = op_ == Operator::atomic_weight ? "2" : as_term(parameters_.back());
    return braces(stage.images, [&](Game image, Player player) {
      return cat({text(image), (player == Player::left) == rewards ? " + " : " - ", amount});
    });
  }

  Message about_options(const Transform::Stage& stage) {
    Games seen;
    Messages facts;
    for (const Player player : {Player::left, Player::right}) {
      for (const Game option : stage.options[player]) {
        const Game image = transform_->of(option);
        const bool is_plain = image == option && op_ != Operator::atomic_weight && op_ != Operator::colon;
        if (is_plain || std::find(seen.begin(), seen.end(), option) != seen.end()) continue;
        seen.push_back(option);
        if (op_ == Operator::atomic_weight) {
          facts.push_back(say("{option} weighs {weight}", {shown(option), shown(image)}));
        } else if (op_ == Operator::colon) {
          facts.push_back(as_value(cat({subject(option), " = ", text(image)})));
        } else {
          facts.push_back(say("{option} becomes {image}", {shown(option), shown(image)}));
        }
      }
    }
    if (facts.empty()) return {};
    return op_ == Operator::colon
               ? say("The moves in the base are joined by those above it, where {facts}.", {all_of(facts)})
               : say("Among the options, {facts}.", {all_of(facts)});
  }

  static Message about_choice(const Weighing::Choice& choice) {
    const Message star = as_value(format(Compact{0, 0, choice.remote.star}));
    const Message least = as_value(choice.least.to_string());
    const Message greatest = as_value(choice.greatest.to_string());
    if (choice.least == choice.greatest)
      return say("The rule gives an integer, and no other fits between the options.");
    const Message decision =
        choice.remote.order == Order::confused
            ? say("The game is confused with the remote star {star}, so its weight is 0.", {star})
        : choice.remote.order == Order::greater
            ? say("The game is greater than the remote star {star}, so it takes the greatest.", {star})
            : say("The game is less than the remote star {star}, so it takes the least.", {star});
    return paragraph(
        {say("The rule gives an integer, and each integer from {least} to {greatest} fits between the "
             "options.",
             {least, greatest}),
         decision});
  }

  Message about_removal(const Reduction::Removal& removal) {
    if (removal.reversible) {
      return say(
          "{player} can answer {option} with {reply}, which undoes the move but for an infinitesimal. So "
          "it gives way to the options from that answer.",
          {opponent(removal.player), shown(removal.option), shown(removal.cause)});
    }
    return say("For {player}, {better} is as good as {worse} but for an infinitesimal, so {worse} goes.",
               {removal.player, shown(removal.cause), shown(removal.option)});
  }

  OperationStep step(const Transform::Stage& stage) {
    OperationStep made{subject(stage.game), {}, text(stage.value), true, {}, {}};
    if (op_ != Operator::reduced && op_ != Operator::colon) made.forms.push_back(before_adjusting(stage));
    made.forms.push_back(braces(stage.adjusted, [&](Game option, Player) { return text(option); }));
    if (const Message options = about_options(stage); !options.empty()) made.reasons.push_back(options);
    if (op_ == Operator::atomic_weight) made.choice = Weighing(store_, work_).choice_in(stage);
    if (made.choice) made.reasons.push_back(about_choice(*made.choice));
    if (op_ == Operator::reduced) {
      for (const Reduction::Removal& removal : Reduction(store_, work_).removals(stage))
        made.reasons.push_back(about_removal(removal));
    }
    const Game plain = store_.make(stage.adjusted[Player::left], stage.adjusted[Player::right], work_);
    const bool was_chosen = made.choice && made.choice->least != made.choice->greatest;
    made.is_equation = plain == stage.value && !was_chosen;
    if (was_chosen) made.forms.push_back(text(plain));
    if (made.is_equation && made.forms.back() == made.value) made.forms.pop_back();
    return made;
  }

  const Operation& operation_;
  Operator op_;
  GameStore& store_;
  Work& work_;
  std::unique_ptr<Transform> transform_;
  Games parameters_;
};

}  // namespace

Message rule_of(Operator op) {
  switch (op) {
    case Operator::cool:
    case Operator::freeze:
      return say(
          "To cool a game by t, cool each option, and then take t from Left’s and add t to Right’s. A "
          "game whose temperature is below t has frozen at its mean.");
    case Operator::heat:
      return say(
          "To heat a game by T, heat each option, and then add T to Left’s and take T from Right’s. "
          "Numbers stay as they are.");
    case Operator::overheat:
      return say(
          "To overheat a game from s to T, overheat each option, and then add T to Left’s and take T "
          "from Right’s. The integer n becomes n copies of s, and fractions count as games.");
    case Operator::reduced:
      return say(
          "The reduced canonical form is the simplest game that differs only by an infinitesimal. Reduce "
          "each option, and then simplify as if infinitesimals were 0.");
    case Operator::atomic_weight:
      return say(
          "The atomic weight says how many ups a game is worth. Weigh each option, and then take 2 from "
          "Left’s and add 2 to Right’s. If that gives an integer, a remote star decides.");
    default:
      return say(
          "In G : H a player moves in H, or else moves in the base G and wipes out H. By the colon "
          "principle, only the value of H matters.");
  }
}

std::vector<OperationStep> steps_of(const Operation& operation, Evaluator& evaluator) {
  if (operation.op == Operator::nim_product) return {};
  return StepWriter(operation, evaluator).steps(most_operation_steps);
}

OperationStep last_step_of(const Operation& operation, Evaluator& evaluator) {
  return StepWriter(operation, evaluator).steps(1).back();
}

}  // namespace grundy
