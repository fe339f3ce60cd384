// "Give a position with this value", in a named game or in any.
#include <algorithm>

#include "core/text.hpp"
#include "games/registry.hpp"
#include "homework/answers/game_answer.hpp"
#include "homework/answers/gist.hpp"
#include "homework/example_search.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/position_facts.hpp"
#include "homework/wording.hpp"
#include "homework/working.hpp"
#include "notation/plain_text.hpp"
#include "notation/position_notation.hpp"
#include "notation/rule_notation.hpp"
#include "notation/value_reader.hpp"
#include "notation/value_writer.hpp"
#include "solvers/brief_value.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

constexpr std::size_t longest_value = 200;

std::string letters_of(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char letter) { return !is_letter(letter); });
  return letters;
}

Rules ruleset_named(std::string_view name) {
  for (const Rules& ruleset : all_rulesets()) {
    if (letters_of(name) == letters_of(ruleset->name()) ||
        letters_of(name) == letters_of(ruleset->long_name()))
      return ruleset;
  }
  return nullptr;
}

class ExampleExercise final : public Exercise {
 public:
  ExampleExercise(const Question& asked, const Evaluator& solver)
      : Exercise(asked, solver), store_(evaluator.games) {
    claims_ = Claims::several;
    position = question.read(Field::value, parse_position);
    truth_ = value_of(position, evaluator);
    if (!trimmed(question[Field::game]).empty()) {
      ruleset_ = ruleset_named(question[Field::game]);
      if (ruleset_ == nullptr) rule = question.read(Field::game, parse_rule);
      game_ = rule ? to_string(*rule) : ruleset_->name();
    }
    // Among heaps, a whole number can only be a Grundy value.
    const std::optional<Compact> compact = store_.as_compact(truth_);
    if (compact && compact->is_number() &&
        (rule || (ruleset_ != nullptr && ruleset_->is_always_impartial()))) {
      const std::int64_t index = compact->number.to_integer().value_or(-1);
      if (index >= 0) truth_ = store_.nimber(Nimber{static_cast<std::uint64_t>(index)});
    }
    value_ = format_within(longest_value, truth_, store_, evaluator.work).value_or("");
    if (value_.empty())
      fail_field(ErrorCode::unsupported, "value",
                 fault("value-too-long", "This value is too long to ask for."));
    position = parse_position(value_);
    key_ = find_example();
    const Message game = ruleset_ == nullptr ? as_position(game_) : ruleset_->about().title;
    prompt = game_.empty()
                 ? say("Give a position whose value is {value}.", {as_value(value_)})
                 : say("Give a position of {game} whose value is {value}.", {game, as_value(value_)});
    if (ruleset_ != nullptr) {
      wanted =
          say("Type a position such as {example}, or a sum of them.", {verbatim(ruleset_->about().example)});
    } else {
      wanted =
          rule ? say("Type the size of a heap, or of several with commas between.")
               : say("Type a position of any game, such as domineering(5x5), or a form such as '{9|-4,7}'.");
    }
  }

  Solution solve() override {
    Solution solution{to_string(key_), {}, {}};
    solution.hint({say("Work out the values of some small positions, and keep a list."),
                   say("Values add, so you can put together parts whose values you know.")});
    if (ruleset_ && !ruleset_->hint_for_examples().empty()) solution.hint({ruleset_->hint_for_examples()});
    solution.steps.push_back(say("One answer is {position}.", {as_position(solution.key)}));
    work_value(key_, evaluator, solution.steps);
    return solution;
  }

 private:
  Position find_example() {
    const std::optional<Nimber> nimber = store_.as_nimber(truth_);
    std::optional<Position> found;
    if (ruleset_ != nullptr) {
      found = boards_with_value(ruleset_, truth_, evaluator);
    } else if (nimber) {
      found = heaps_with_value(rule.value_or(HeapRule{}), *nimber, evaluator);
    } else if (!rule) {
      found = form_with_value();
    }
    if (found) return *found;
    fail_field(
        ErrorCode::unsupported, "value",
        fault("no-example", "No small position of {game} has the value {value}, so there may be no answer.",
              {as_position(game_), as_value(value_)}));
  }

  // The canonical form, and where that is just how the value is written, a dominated option as well.
  Position form_with_value() {
    const auto written = [&](const Games& options) {
      std::vector<std::string> texts;
      for (const Game option : options) texts.push_back(format(option, store_, evaluator.work));
      return join(texts, ",");
    };
    Games left = store_.options(truth_, Player::left);
    const std::string right = written(store_.options(truth_, Player::right));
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

  Reading read(std::string_view answer) override {
    // In "G(4) = 3" or "BRB = 3/4", the position stands before its value. In "n = 3" it does not.
    const std::string gist = rewritten(gist_of(answer), " has value = is / is ==");
    const std::string_view before = trimmed(std::string_view(gist).substr(0, gist.find('=')));
    if (contains(gist, "=") && !contains(gist.substr(gist.find('=')), "(")) {
      try {
        answer_ = position_in(before.substr(length_of_prefix(before, "G(/g(") / 2));
        return reading();
      } catch (const Error&) {
        if (contains(before, "(")) throw;
      }
    }
    answer_ = read_game_answer(answer, [&](std::string_view text) { return position_in(text); });
    return reading();
  }

  [[nodiscard]] Reading reading() const { return {to_string(answer_), as_position(to_string(answer_))}; }

  Position position_in(std::string_view text) {
    if (game_.empty()) {
      const Form form = parse_form(text, read_guest);
      if (names_its_value(form))
        fail_reading(fault("position-expected", "That names a value, and a position is wanted."));
      return position_of(form);
    }
    std::string arguments = rewritten(
        lower_case(text), "a heap=heap/one heap=heap/a row=heap/heaps=heap/heap of size =/heap of =/heap =");
    if (rule) arguments = rewritten(arguments, " and =,/+=,/{=/}=");
    if (contains_any(arguments, "blue/red/green") && !contains(arguments, ",")) {
      arguments = rewritten(arguments, "blue=B/red=R/green=G/-=");
    }
    const std::optional<Position> bare = read_arguments_of(game_, arguments);
    Position typed = bare ? *bare : parse_position(text);
    for (const Term& term : typed.terms) {
      const HeapRule* own = heap_rule_of(term);
      if (rule ? own == nullptr || !(*own == *rule) : term.ruleset->key() != ruleset_->key()) {
        fail_reading(fault("other-game", "This is not a position of {game} alone.", {as_position(game_)}));
      }
    }
    return typed;
  }

  Marking judge() override {
    const Game value = brief_value_of(answer_, evaluator);
    if (value == truth_) return correct(say("Its value is {value}.", {as_value(value_)}));
    Mistake mistake =
        value == store_.negative(truth_, evaluator.work) ? Mistake::players_swapped : Mistake::none;
    const std::optional<Nimber> nimber = store_.as_nimber(truth_);
    if (nimber && nim_sum_of_sizes(answer_, evaluator) == index_of(*nimber))
      mistake = Mistake::sizes_for_values;
    return incorrect(
        mistake,
        paragraph({say("Your position has the value {value}.", {brief_value(value, evaluator)}),
                   mistake == Mistake::players_swapped ? say("Check which player is Left.") : Message()}));
  }

  GameStore& store_;
  Rules ruleset_;
  std::string game_;
  Game truth_{};
  std::string value_;
  Position key_;
  Position answer_;
};

}  // namespace

std::unique_ptr<Exercise> ask_example(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<ExampleExercise>(question, evaluator);
}

}  // namespace grundy
