#include "solvers/sums.hpp"

#include <algorithm>

#include "solvers/misere.hpp"
#include "solvers/part_values.hpp"
#include "solvers/summands.hpp"
#include "solvers/winner.hpp"

namespace grundy {
namespace {

Outcome outcome_by_search(const Position& position, Evaluator& evaluator) {
  const bool left = search_wins_first(position, Player::left, evaluator);
  const bool right = search_wins_first(position, Player::right, evaluator);
  if (left == right) return left ? Outcome::next : Outcome::previous;
  return left ? Outcome::left : Outcome::right;
}

}  // namespace

Game value_of(const Position& position, Evaluator& evaluator) {
  return PartValues(position, evaluator).total();
}

std::optional<Game> value_if_known(const Position& position, Evaluator& evaluator) {
  PartValues values(position, evaluator);
  return values.unknown() ? std::nullopt : std::optional(values.total());
}

std::optional<Game> value_in_reach(const Position& position, Evaluator& evaluator) {
  try {
    return value_if_known(position, evaluator);
  } catch (const Error& error) {
    if (error.code != ErrorCode::limit) throw;
    return std::nullopt;
  }
}

Nimber nimber_of(const Position& position, Evaluator& evaluator) {
  const std::optional<Nimber> nimber = evaluator.games.as_nimber(value_of(position, evaluator));
  if (!nimber)
    fail_unsupported(
        fault("not-a-nimber", "This position has no Grundy value, because its value is not a nimber."));
  return *nimber;
}

Outcome outcome_of(const Position& position, Convention convention, Evaluator& evaluator) {
  if (convention == Convention::misere) return MiserePosition(position, evaluator).outcome();
  return either_way(
      position, evaluator, [&](Evaluator& allowed) { return PartValues(position, allowed).outcome(); },
      [&](Evaluator& allowed) { return outcome_by_search(position, allowed); });
}

bool wins_first(const Position& position, Player player, Convention convention, Evaluator& evaluator) {
  if (convention == Convention::misere)
    return wins_moving_first(outcome_of(position, convention, evaluator), player);
  return either_way(
      position, evaluator,
      [&](Evaluator& allowed) { return wins_moving_first(PartValues(position, allowed).outcome(), player); },
      [&](Evaluator& allowed) { return search_wins_first(position, player, allowed); });
}

Order compare(const Position& a, const Position& b, Evaluator& evaluator) {
  if (!value_may_lag(a) && !value_may_lag(b)) {
    const std::optional<Game> first = value_in_reach(a, evaluator);
    const std::optional<Game> second = value_in_reach(b, evaluator);
    if (first && second) return evaluator.games.compare(*first, *second, evaluator.work);
  }
  Position difference = a;
  for (Term term : b.terms) {
    term.negated = !term.negated;
    difference.terms.push_back(term);
  }
  const Outcome outcome = outcome_of(difference, Convention::normal, evaluator);
  if (outcome == Outcome::previous) return Order::equal;
  if (outcome == Outcome::next) return Order::confused;
  return outcome == Outcome::left ? Order::greater : Order::less;
}

}  // namespace grundy
