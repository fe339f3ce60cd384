#include "solvers/part_values.hpp"

#include "solvers/board_values.hpp"

namespace grundy {

PartValues::PartValues(const Position& position, Evaluator& evaluator)
    : position_(position), evaluator_(evaluator), places_(places_of(position)) {
  for (const Place place : places_) {
    const Term& term = position.terms[place.term];
    std::optional<Game> value = value_if_known(*term.ruleset, board_at(position, place), evaluator);
    if (value && term.negated) value = evaluator.games.negative(*value, evaluator.work);
    const std::optional<Compact> compact = value ? evaluator.games.as_compact(*value) : std::nullopt;
    if (compact) {
      compact_sum_ = compact_sum_ + *compact;
    } else {
      not_compact_.push_back(parts_.size());
    }
    parts_.push_back({value, compact.has_value()});
  }
}

std::optional<std::size_t> PartValues::unknown() const {
  for (const std::size_t part : not_compact_) {
    if (!parts_[part].value) return part;
  }
  return std::nullopt;
}

Game PartValues::sum_not_compact(std::size_t skipped) {
  Game sum{};
  for (const std::size_t part : not_compact_) {
    if (part == skipped) continue;
    const Place place = places_[part];
    const std::optional<Game>& known = parts_[part].value;
    // Asking again for a value that is not known gives the error that names the part.
    const Game value =
        known ? *known
              : value_of(*position_.terms[place.term].ruleset, board_at(position_, place), evaluator_);
    sum = evaluator_.games.sum(sum, value, evaluator_.work);
  }
  return sum;
}

Game PartValues::others(std::size_t skipped) {
  GameStore& games = evaluator_.games;
  Game compact = games.compact(compact_sum_);
  if (skipped < parts_.size() && parts_[skipped].compact) {
    compact = games.difference(compact, parts_[skipped].value.value(), evaluator_.work);
  }
  return games.sum(sum_not_compact(skipped), compact, evaluator_.work);
}

Outcome PartValues::outcome() {
  // Adding a game of value 0 changes no outcome.
  if (const std::optional<std::size_t> part = unknown(); part && others(*part) == Game{}) {
    const Term& term = position_.terms[places_[*part].term];
    const Outcome alone = term.ruleset->outcome_alone(board_at(position_, places_[*part])).value();
    if (alone == Outcome::next || !term.negated) return alone;
    return alone == Outcome::left ? Outcome::right : Outcome::left;
  }
  GameStore& games = evaluator_.games;
  Game last = games.compact(compact_sum_);
  std::size_t skipped = parts_.size();
  if (last == Game{} && !not_compact_.empty() && !unknown()) {
    skipped = not_compact_.back();
    last = parts_[skipped].value.value();
  }
  const Game rest = sum_not_compact(skipped);
  return outcome_of(games.compare(rest, games.negative(last, evaluator_.work), evaluator_.work));
}

}  // namespace grundy
