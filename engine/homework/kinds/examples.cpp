// "Give a position with this value", or two different ones, in a named game or in any.
#include <algorithm>

#include "core/text.hpp"
#include "homework/answers/game_answer.hpp"
#include "homework/answers/gist.hpp"
#include "homework/example_search.hpp"
#include "homework/kinds/example_game.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/position_facts.hpp"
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

constexpr std::size_t longest_value = 200;

class ExampleExercise final : public Exercise {
 public:
  ExampleExercise(const Question& asked, const Evaluator& solver)
      : Exercise(asked, solver), store_(evaluator.games), game_(question), two_(question.ask == "examples") {
    claims_ = Claims::several;
    position = question.read(Field::value, parse_position);
    truth_ = value_of(position, evaluator);
    rule = game_.rule;
    // Among heaps, a whole number can only be a Grundy value.
    const std::optional<Compact> compact = store_.as_compact(truth_);
    if (compact && compact->is_number() && game_.is_impartial()) {
      const std::int64_t index = compact->number.to_integer().value_or(-1);
      if (index >= 0) truth_ = store_.nimber(Nimber{static_cast<std::uint64_t>(index)});
    }
    value_ = format_within(longest_value, truth_, store_, evaluator.work).value_or("");
    if (value_.empty())
      fail_field(ErrorCode::unsupported, "value",
                 fault("value-too-long", "This value is too long to ask for."));
    position = parse_position(value_);
    key_ = find_example();
    const Message value = as_value(value_);
    wanted = game_.wanted();
    if (!two_) {
      prompt = game_.is_any()
                   ? say("Give a position whose value is {value}.", {value})
                   : say("Give a position of {game} whose value is {value}.", {game_.title(), value});
      return;
    }
    prompt = paragraph({game_.is_any() ? say("Give two different positions whose value is {value}.", {value})
                                       : say("Give two different positions of {game} whose value is {value}.",
                                             {game_.title(), value}),
                        say("A mirror image, or the same parts in another order, is not different.")});
    wanted = paragraph({wanted, say("Put a semicolon between one answer and the next.")});
    control.kind = "positions";
    control.names = {"G", "H"};
  }

  Solution solve() override {
    Solution solution{to_string(key_), {}, {}};
    solution.hint({say("Work out the values of some small positions, and keep a list."),
                   say("Values add, so you can put together parts whose values you know.")});
    if (game_.ruleset && !game_.ruleset->hint_for_examples().empty())
      solution.hint({game_.ruleset->hint_for_examples()});
    solution.steps.push_back(say("One answer is {position}.", {as_position(solution.key)}));
    work_value(key_, evaluator, solution.steps);
    if (!two_) return solution;
    const Position second = second_example();
    solution.key += cat({"; ", to_string(second)});
    solution.steps.push_back(say("Another is {position}.", {as_position(to_string(second))}));
    work_value(second, evaluator, solution.steps);
    return solution;
  }

  [[nodiscard]] std::vector<Term> games() const override { return game_.games(); }

 private:
  // A small position if one will do, and else the first with a game and its negative beside it.
  Position second_example() {
    if (game_.is_any() && is_written_value(key_.terms[0])) return form_with_value(2);
    const std::vector<Position> small =
        game_.is_any() ? std::vector{parse_position("nim(1)")} : game_.small_positions(evaluator.work);
    for (const Position& one : small) {
      if (key_of(one) != key_of(key_) && value_of(one, evaluator) == truth_) return one;
    }
    Position padded = key_;
    for (Term term : small.empty() ? key_.terms : small[0].terms) {
      padded.terms.push_back(term);
      term.negated = !game_.is_impartial() && !game_.is_any();
      padded.terms.push_back(term);
    }
    return padded;
  }

  Position find_example() {
    const std::optional<Nimber> nimber = store_.as_nimber(truth_);
    std::optional<Position> found;
    if (game_.ruleset && !rule) {
      found = boards_with_value(game_.ruleset, truth_, evaluator);
    } else if (nimber) {
      found = heaps_with_value(rule.value_or(HeapRule{}), *nimber, evaluator);
    } else if (!rule) {
      found = form_with_value(0);
    }
    if (found) return *found;
    fail_field(
        ErrorCode::unsupported, "value",
        fault("no-example", "No small position of {game} has the value {value}, so there may be no answer.",
              {as_position(game_.name), as_value(value_)}));
  }

  // The canonical form, and where that is just how the value is written, a dominated option as well.
  // Another such option, worse by a `handicap` that is not 0, makes a different form.
  Position form_with_value(std::int64_t handicap) {
    const auto written = [&](const Games& options) {
      std::vector<std::string> texts;
      for (const Game option : options) texts.push_back(format(option, store_, evaluator.work));
      return join(texts, ",");
    };
    Games left = store_.options(truth_, Player::left);
    Games rights = store_.options(truth_, Player::right);
    if (handicap > 0) {
      Games& side = left.empty() ? rights : left;
      side.push_back(
          store_.sum(side.at(0), store_.number(left.empty() ? handicap : -handicap), evaluator.work));
    }
    const std::string right = written(rights);
    if (names_its_value(parse_form(cat({"{", written(left), "|", right, "}"})))) {
      left.push_back(store_.sum(left.at(0), store_.number(-1), evaluator.work));
    }
    return parse_position(cat({"{", written(left), "|", right, "}"}));
  }

  bool names_its_value(const Form& form) {
    if (form.kind == Form::Kind::braces) {
      if (has_guest(form)) return false;
      // The braces of its name, however their options are spelt or repeated.
      const Game value = brief_value_of(position_of(form), evaluator);
      const auto keeps_options = [&](Player player) {
        const Games canonical = store_.options(value, player);
        const std::vector<Form> written = options_of(form, player);
        return std::all_of(written.begin(), written.end(), [&](const Form& option) {
          return std::count(canonical.begin(), canonical.end(), value_of(option, store_, evaluator.work)) > 0;
        });
      };
      return !store_.as_compact(value) && keeps_options(Player::left) && keeps_options(Player::right);
    }
    const std::vector<Form> terms = terms_of(form);
    return std::any_of(terms.begin(), terms.end(),
                       [](const Form& term) { return term.kind != Form::Kind::guest; });
  }

  bool is_notation(std::string_view answer) override { return two_ || contains(answer, "game{"); }

  Reading read(std::string_view answer) override {
    answers_.clear();
    for (const std::string& text :
         two_ ? texts_by_name(answer, control.names) : std::vector{std::string(answer)})
      answers_.push_back(read_one(text));
    std::vector<std::string> texts;
    for (const Position& one : answers_) texts.push_back(to_string(one));
    std::sort(texts.begin(), texts.end());
    return {join(texts, "; "), as_position(join(texts, "; "))};
  }

  Position read_one(std::string_view answer) {
    // In "G(4) = 3" or "BRB = 3/4", the position stands before its value. In "n = 3" it does not.
    const std::string gist = rewritten(gist_of(answer), " has value = is / is ==");
    const std::string_view before = trimmed(std::string_view(gist).substr(0, gist.find('=')));
    if (contains(outline_of(gist), "=") && !contains(gist.substr(gist.find('=')), "(")) {
      try {
        return position_in(before.substr(length_of_prefix(before, "G(/g(") / 2));
      } catch (const Error&) {
        if (contains(before, "(")) throw;
      }
    }
    return read_game_answer(answer, [&](std::string_view text) { return position_in(text); });
  }

  Position position_in(std::string_view text) {
    if (!game_.is_any()) return game_.position_in(text);
    const Form form = parse_form(text, read_guest);
    if (names_its_value(form))
      fail_reading(fault("position-expected", "That names a value, and a position is wanted."));
    return position_of(form);
  }

  Marking judge() override {
    Marking first = judge_one(answers_[0]);
    if (!two_ || first.verdict != Verdict::correct) return first;
    if (key_of(answers_[0]) == key_of(answers_[1])) {
      return incorrect(Mistake::same_example,
                       say("That has the right value, but the two are the same position."));
    }
    const Marking second = judge_one(answers_[1]);
    return second.verdict == Verdict::correct
               ? correct(say("Both have the value {value}.", {as_value(value_)}))
               : second;
  }

  Marking judge_one(const Position& answer) {
    const Game value = brief_value_of(answer, evaluator);
    if (value == truth_) return correct(say("Its value is {value}.", {as_value(value_)}));
    Mistake mistake =
        value == store_.negative(truth_, evaluator.work) ? Mistake::players_swapped : Mistake::none;
    const std::optional<Nimber> nimber = store_.as_nimber(truth_);
    if (nimber && nim_sum_of_sizes(answer, evaluator) == index_of(*nimber))
      mistake = Mistake::sizes_for_values;
    return incorrect(
        mistake,
        paragraph({two_ ? say("{position} has the value {value}.",
                              {as_position(to_string(answer)), brief_value(value, evaluator)})
                        : say("Your position has the value {value}.", {brief_value(value, evaluator)}),
                   mistake == Mistake::players_swapped ? say("Check which player is Left.") : Message()}));
  }

  GameStore& store_;
  ExampleGame game_;
  bool two_;
  Game truth_{};
  std::string value_;
  Position key_;
  std::vector<Position> answers_;
};

}  // namespace

std::unique_ptr<Exercise> ask_example(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<ExampleExercise>(question, evaluator);
}

}  // namespace grundy
