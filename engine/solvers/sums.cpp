#include "solvers/sums.hpp"

#include "solvers/misere.hpp"
#include "solvers/part_values.hpp"

namespace grundy {

Game value_of(const Position& position, Evaluator& evaluator) {
  return PartValues(position, evaluator).total();
}

std::optional<Game> value_if_known(const Position& position, Evaluator& evaluator) {
  PartValues values(position, evaluator);
  return values.unknown() ? std::nullopt : std::optional(values.total());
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
  PartValues values(position, evaluator);
  const std::optional<std::size_t> unknown = values.unknown();
  // Adding a game of value 0 changes no outcome.
  if (unknown && values.others(*unknown) == Game{}) {
    const Place place = values.places()[*unknown];
    const Term& term = position.terms[place.term];
    const Outcome alone = term.ruleset->outcome_alone(board_at(position, place)).value();
    if (alone == Outcome::next || !term.negated) return alone;
    return alone == Outcome::left ? Outcome::right : Outcome::left;
  }
  return values.outcome();
}

Order compare(const Position& a, const Position& b, Evaluator& evaluator) {
  const std::optional<Game> first = value_if_known(a, evaluator);
  const std::optional<Game> second = value_if_known(b, evaluator);
  if (first && second) return evaluator.games.compare(*first, *second, evaluator.work);
  if (key_of(a) == key_of(b)) return Order::equal;

  Position difference = a;
  for (Term term : b.terms) {
    term.negated = !term.negated;
    difference.terms.push_back(term);
  }
  const Outcome outcome = outcome_of(difference, Convention::normal, evaluator);
  if (outcome == Outcome::next) return Order::confused;
  return outcome == Outcome::left ? Order::greater : Order::less;
}

}  // namespace grundy
