#include "homework/variant_facts.hpp"

#include <algorithm>
#include <utility>

#include "homework/position_facts.hpp"
#include "homework/proved.hpp"
#include "solvers/sums.hpp"

namespace grundy {

template <class Solve>
auto VariantFacts::solved(Solve solve) {
  const bool was_solving = std::exchange(solving_, true);
  auto result = solve();
  solving_ = was_solving;
  return result;
}

Exercise& VariantFacts::exercise() {
  if (!exercise_) exercise_ = solved([&] { return make_exercise(question_, evaluator_); });
  return *exercise_;
}

std::unique_ptr<Exercise> VariantFacts::take_exercise() {
  exercise();
  return std::move(exercise_);
}

Outcome VariantFacts::outcome() {
  return solved([&] { return outcome_of(exercise().position, question_.convention, evaluator_); });
}

VariantFacts::Value VariantFacts::value() {
  const Game game = solved([&] { return value_of(exercise().position, evaluator_); });
  const GameStore& store = evaluator_.games;
  return {store.stop(game, Player::left), store.stop(game, Player::right), store.is_number(game),
          store.as_nimber(game)};
}

Dyadic VariantFacts::temperature() {
  return solved([&] {
    return evaluator_.games.thermograph(value_of(exercise().position, evaluator_), evaluator_.work)
        .temperature;
  });
}

std::vector<Move> VariantFacts::winning_moves() {
  constexpr std::size_t most_counted = 1'000;
  const Position& position = exercise().position;
  return solved([&] {
    return distinct_moves(position, first_winning_moves(position, question_.player, question_.convention,
                                                        most_counted, evaluator_));
  });
}

bool VariantFacts::has_raising_move() {
  return solved([&] { return raising_moves(exercise().position, winning_moves(), evaluator_); }) > 0;
}

std::optional<Heap> VariantFacts::longest(Heap Period::*part) {
  std::optional<Heap> most;
  const auto consider = [&](const HeapRule& rule) {
    most =
        std::max(most.value_or(0), solved([&] { return proved_period(rule, question_, evaluator_); }).*part);
  };
  if (const std::optional<HeapRule>& own = exercise().rule) consider(*own);
  for (const Term& term : exercise().position.terms) {
    if (const HeapRule* rule = heap_rule_of(term)) consider(*rule);
  }
  return most;
}

}  // namespace grundy
