// "Find games G and H such that …", which is also how a counterexample is asked for.
#include <algorithm>

#include "core/text.hpp"
#include "homework/answers/game_answer.hpp"
#include "homework/answers/gist.hpp"
#include "homework/kinds/example_game.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/needs.hpp"
#include "homework/wording.hpp"
#include "notation/position_notation.hpp"
#include "solvers/brief_value.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

// What is found decides which variants a template has, so neither this nor the order may ever change.
constexpr std::size_t most_tried = 8'000;

struct Search {
  std::vector<Position> pool;
  std::size_t largest = 0;  // Of the indices into the pool that are being tried.
  std::size_t turn = 0;     // The indices, as the digits of a number in base `largest` + 1.
  std::size_t tried = 0;
};

class FindExercise final : public Exercise {
 public:
  FindExercise(const Question& asked, const Evaluator& solver)
      : Exercise(asked, solver),
        game_(question),
        needs_(question.read(Field::needs,
                             [&](std::string_view text) { return Needs(text, question.convention); })),
        key_(search()) {
    rule = game_.rule;
    control.kind = "positions";
    control.names = needs_.names;
    const Message names = all_of(each(needs_.names, verbatim));
    const Message needs = all_of(each(needs_.all, [](const Need& need) { return need.words; }));
    const std::size_t count = needs_.names.size();
    prompt = game_.is_any()
                 ? say("Find {count, plural, one {a game} other {games}} {names} such that {needs}.",
                       {count, names, needs})
                 : say("Find {count, plural, one {a position} other {positions}} {names} of {game} such that "
                       "{needs}.",
                       {count, names, game_.title(), needs});
    wanted = paragraph(
        {game_.wanted(), count > 1 ? say("Put a semicolon between one answer and the next.") : Message()});
  }

  Solution solve() override {
    Solution solution{text_of(key_), {}, {say("One answer is {position}.", {as_position(text_of(key_))})}};
    solution.hint({say("Try the smallest positions first, and keep a list of who wins each."),
                   say("Meet one condition at a time, and then check the rest.")});
    for (const Need& need : needs_.all)
      solution.steps.push_back(
          account_of(need, key_, outcome_of(need.sum_of(key_), need.convention, evaluator)));
    return solution;
  }

  [[nodiscard]] std::vector<Term> games() const override { return game_.games(); }

 private:
  [[nodiscard]] std::string text_of(const std::vector<Position>& games) const {
    std::vector<std::string> texts;
    for (std::size_t i = 0; i < games.size(); ++i)
      texts.push_back(cat({needs_.names[i], " = ", to_string(games[i])}));
    return join(texts, "; ");
  }

  static Message account_of(const Need& need, const std::vector<Position>& games, Outcome outcome) {
    const Message sum = as_position(to_string(need.sum_of(games)));
    return need.convention == Convention::misere
               ? say("In {position} under misère play, {outcome}.", {sum, outcome_words(outcome)})
               : say("In {position}, {outcome}.", {sum, outcome_words(outcome)});
  }

  [[nodiscard]] bool suits(const Position& one) const {
    return is_impartial(one) || std::none_of(needs_.all.begin(), needs_.all.end(), [](const Need& need) {
             return need.convention == Convention::misere;
           });
  }

  std::vector<Position> search() {
    auto& state = evaluator.work.kept<Search>(
        cat({game_.name, "\n", question[Field::needs], static_cast<int>(question.convention)}));
    if (state.pool.empty()) {
      state.pool = game_.small_positions(evaluator.work);
      std::erase_if(state.pool, [&](const Position& one) { return !suits(one); });
    }
    while (state.largest < state.pool.size() && state.tried < most_tried) {
      std::vector<Position> games;
      std::size_t digits = state.turn;
      bool is_new = false;
      for (; games.size() < needs_.names.size(); digits /= state.largest + 1) {
        games.push_back(state.pool[digits % (state.largest + 1)]);
        is_new = is_new || digits % (state.largest + 1) == state.largest;
      }
      if (digits > 0) {
        ++state.largest;
        state.turn = 0;
        continue;
      }
      const auto holds = [&](const Need& need) { return need.holds(games, evaluator); };
      if (is_new && std::all_of(needs_.all.begin(), needs_.all.end(), holds)) return games;
      ++state.turn;
      state.tried += is_new ? 1 : 0;
      evaluator.work.tick({state.tried, most_tried, "positions"});
    }
    fail_field(ErrorCode::unsupported, "needs",
               fault("no-example", "No small positions meet these conditions, so there may be no answer."));
  }

  bool is_notation(std::string_view /*answer*/) override { return true; }

  Reading read(std::string_view answer) override {
    answer_.clear();
    for (const std::string& text : texts_by_name(answer, needs_.names)) {
      answer_.push_back(read_game_answer(text, [&](std::string_view one) {
        return game_.is_any() ? parse_position(one) : game_.position_in(one);
      }));
      if (!suits(answer_.back()))
        fail_reading(fault("impartial-needed", "Misère play is for impartial games only."));
    }
    return {text_of(answer_), as_position(text_of(answer_))};
  }

  Marking judge() override {
    constexpr std::uint32_t outcomes = 8;
    // The first need that fails, and who wins there.
    const std::uint32_t found = briefly("needs", evaluator, [&](Evaluator& apart) {
      std::uint32_t index = 0;
      while (index < needs_.all.size() && needs_.all[index].holds(answer_, apart)) ++index;
      if (index == needs_.all.size()) return index * outcomes;
      const Need& need = needs_.all[index];
      return index * outcomes +
             static_cast<std::uint32_t>(outcome_of(need.sum_of(answer_), need.convention, apart));
    });
    if (found / outcomes == needs_.all.size()) return correct(say("That meets every condition."));
    const Need& need = needs_.all[found / outcomes];
    return incorrect(Mistake::none,
                     paragraph({say("The question asks that {need}.", {need.words}),
                                account_of(need, answer_, static_cast<Outcome>(found % outcomes))}));
  }

  ExampleGame game_;
  Needs needs_;
  std::vector<Position> key_;
  std::vector<Position> answer_;
};

}  // namespace

std::unique_ptr<Exercise> ask_find(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<FindExercise>(question, evaluator);
}

}  // namespace grundy
