// One number that measures a game: a stop, its mean, its temperature or its birthday.
#include <algorithm>

#include "core/text.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/kinds/number_exercise.hpp"
#include "homework/wording.hpp"
#include "homework/working.hpp"
#include "notation/plain_text.hpp"
#include "notation/position_notation.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

Message shown(const Dyadic& number) { return as_value(number.to_string()); }

Message temperature_of_numbers() {
  return say("As in Winning Ways, a number p/q in lowest terms has the temperature −1/q.");
}

class MeasureExercise : public NumberExercise {
 public:
  MeasureExercise(const Question& asked, const Evaluator& solver, std::string_view names)
      : NumberExercise(asked, solver, asked.ask == "birthday"), store_(evaluator.games) {
    position = question.read(Field::position, parse_position);
    game_ = as_position(to_string(position));
    value_ = value_of(position, evaluator);
    for (const std::string_view name : split(names, "/")) {
      names_.emplace_back(name);
      names_.push_back(cat({name, " ", to_string(position)}));
    }
  }

 protected:
  Solution with_value(std::initializer_list<Message> hints) {
    Solution solution{key(), hints, {}};
    work_value(position, evaluator, solution.steps);
    return solution;
  }

  [[nodiscard]] Dyadic stop(Player player) const { return store_.stop(value_, player); }

  GameStore& store_;
  Message game_;
  Game value_{};
};

class StopExercise final : public MeasureExercise {
 public:
  StopExercise(const Question& asked, const Evaluator& solver, Player player)
      : MeasureExercise(asked, solver,
                        player == Player::left ? "stop/left stop/left/ls/l" : "stop/right stop/right/rs/r"),
        player_(player) {
    set_truth({stop(player_)});
    prompt = player_ == Player::left ? say("What is the Left stop of {position}?", {game_})
                                     : say("What is the Right stop of {position}?", {game_});
    remark_ = say("That is the number at which play stops when {player} starts.", {player_});
  }

  Solution solve() override {
    Solution solution = with_value(
        {say("Let {player} start, and let the players take turns until the game is equal to a number.",
             {player_}),
         say("Left makes that number as large as possible, and Right as small. Work up from the numbers.")});
    Player mover = player_;
    for (Game now = value_; !store_.is_number(now) && solution.steps.size() < 2 * most_shown;
         mover = opponent(mover)) {
      const Games options = store_.options(now, mover);
      now = *std::find_if(options.begin(), options.end(),
                          [&](Game option) { return store_.stop(option, opponent(mover)) == stop(player_); });
      solution.steps.push_back(
          say("{player} does best by moving to {value}.", {mover, brief_value(now, evaluator)}));
    }
    solution.steps.push_back(say("Play stops at the number {stop}.", {shown(stop(player_))}));
    return solution;
  }

 private:
  Marking diagnose() override {
    if (said(stop(opponent(player_)))) {
      return incorrect(Mistake::players_swapped,
                       say("That is the stop when {player} starts.", {opponent(player_)}));
    }
    if (said(store_.thermograph(value_, evaluator.work).mean)) {
      return incorrect(Mistake::other_measure, say("That is the mean. A stop depends on who starts."));
    }
    return incorrect(
        Mistake::none,
        say("The players must take turns, with {player} first, and go on until they reach a number.",
            {player_}));
  }

  Player player_;
};

// The mean and the temperature: where the walls of the thermograph meet, and how high.
class MastExercise final : public MeasureExercise {
 public:
  MastExercise(const Question& asked, const Evaluator& solver, bool mean)
      : MeasureExercise(asked, solver, mean ? "mean/mu/mast" : "temperature/temp/t"),
        mean_(mean),
        graph_(store_.thermograph(value_, evaluator.work)) {
    set_truth({mean_ ? graph_.mean : graph_.temperature});
    prompt = mean_ ? say("What is the mean value of {position}?", {game_})
                   : say("What is the temperature of {position}?", {game_});
    // Books differ here, and no mark may hang on which one a class has.
    if (!mean_ && store_.is_number(value_)) wanted = paragraph({wanted, temperature_of_numbers()});
    remark_ = mean_ ? say("Many copies of the game are worth about that much each.")
                    : say("That is what a move here is worth.");
  }

  Solution solve() override {
    Solution solution = with_value(
        {say("A switch '{a|b}' between numbers has the mean (a + b)/2 and the temperature (a − b)/2."),
         say("In any other game, tax each move by t, and find both stops as t grows. They meet at the mean, "
             "and the least t at which they do is the temperature.")});
    if (store_.is_number(value_)) {
      solution.steps.push_back(
          say("A number is its own mean, and this one has the temperature {temperature}.",
              {shown(graph_.temperature)}));
      return solution;
    }
    for (const Player player : {Player::left, Player::right}) {
      for (const Segment& segment : graph_.wall(player)) {
        if (segment.from >= graph_.temperature && segment.from.sign() > 0) break;
        const Message score = shown(player == Player::left ? segment.score : -segment.score);
        solution.steps.push_back(
            segment.slope == 0
                ? say("At the tax {tax}, {player}’s stop is {stop}, and more tax does not move it at first.",
                      {shown(segment.from), player, score})
                : say("At the tax {tax}, {player}’s stop is {stop}, and it gives way as fast as the tax "
                      "rises.",
                      {shown(segment.from), player, score}));
      }
    }
    solution.steps.push_back(
        say("The stops meet at {mean}, which is the mean, when the tax is {temperature}, which is the "
            "temperature.",
            {shown(graph_.mean), shown(graph_.temperature)}));
    return solution;
  }

 private:
  Marking diagnose() override {
    if (!mean_ && store_.is_number(value_)) return incorrect(Mistake::none, temperature_of_numbers());
    const Dyadic gap = stop(Player::left) - stop(Player::right);
    if (!mean_ && gap.sign() > 0 && said(gap)) {
      return incorrect(Mistake::gap_not_halved,
                       say("That is the whole gap between the stops. The tax closes it from both sides."));
    }
    if (said(mean_ ? graph_.temperature : graph_.mean)) {
      return incorrect(Mistake::other_measure,
                       mean_ ? say("That is the temperature. The mean says how much the game is worth.")
                             : say("That is the mean. The temperature says how much a move is worth."));
    }
    if (gap.sign() > 0 && said(mean_ ? stop(Player::right) + gap.scaled(-1) : gap.scaled(-1))) {
      return incorrect(
          Mistake::average_of_stops,
          say("That would be right for a switch between the two stops. Here the later moves matter too."));
    }
    return incorrect(Mistake::none, say("Tax each move, and find where the two stops first meet."));
  }

  bool mean_;
  const Thermograph& graph_;
};

class BirthdayExercise final : public MeasureExercise {
 public:
  BirthdayExercise(const Question& asked, const Evaluator& solver)
      : MeasureExercise(asked, solver, "birthday/day/b/born on day"),
        day_(store_.birthday(value_, evaluator.work)) {
    set_truth({day_});
    prompt = say("What is the birthday of the value of {position}?", {game_});
    remark_ = say("That is the longest run of moves in its canonical form.");
  }

  Solution solve() override {
    Solution solution = with_value(
        {say("The game 0 is born on day 0. Any other is born a day after the latest of its options."),
         say("Find the canonical form first, because a form with needless options may look younger.")});
    if (value_ != Game{} && day_ < Dyadic(most_options)) {
      Games options = store_.options(value_, Player::left);
      for (const Game option : store_.options(value_, Player::right)) options.push_back(option);
      const auto is_latest = [&](Game option) { return store_.birthday(option, evaluator.work) + 1 == day_; };
      solution.steps.push_back(
          say("The latest option of its canonical form is {option}, which is born on day {day}.",
              {brief_value(*std::find_if(options.begin(), options.end(), is_latest), evaluator),
               shown(day_ - 1)}));
    }
    solution.steps.push_back(say("So it is born on day {day}.", {shown(day_)}));
    return solution;
  }

 private:
  Marking diagnose() override {
    return incorrect(
        Mistake::none,
        say("Put the game in canonical form, and count the days from 0, which is born on day 0."));
  }

  Dyadic day_;
};

}  // namespace

std::unique_ptr<Exercise> ask_measure(const Question& question, const Evaluator& evaluator) {
  const std::string& ask = question.ask;
  if (ask == "birthday") return std::make_unique<BirthdayExercise>(question, evaluator);
  if (!ask.ends_with("stop")) return std::make_unique<MastExercise>(question, evaluator, ask == "mean");
  return std::make_unique<StopExercise>(question, evaluator,
                                        ask == "left-stop" ? Player::left : Player::right);
}

}  // namespace grundy
