#include "api/value_data.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "games/hackenbush/picture.hpp"
#include "notation/operation_steps.hpp"
#include "notation/position_notation.hpp"
#include "notation/uptimal_notation.hpp"
#include "notation/value_writer.hpp"
#include "partizan/reduction.hpp"
#include "partizan/temperature.hpp"

namespace grundy {

Position position_in(const Data& args) { return args.read("position", parse_position); }

std::vector<Position> options_up_to(std::size_t most, const Position& position, Player player, Work& work) {
  std::vector<Position> options;
  for (const Place place : places_of(position)) {
    if (options.size() > most) break;
    for_each_move(position, place, player, work, [&](const Move& move) {
      options.push_back(after(position, move));
      return options.size() <= most;
    });
  }
  return options;
}

Data short_name(Game game, Evaluator& evaluator) {
  constexpr std::size_t longest = 2'000;
  const std::optional<std::string> name = format_within(longest, game, evaluator.games, evaluator.work);
  return name ? Data(*name) : Data();
}

std::vector<Position> listed_parts(const Position& position) {
  const std::vector<Place> places = places_of(position);
  std::vector<Position> parts;
  if (places.size() == 1 || places.size() > most_listed_parts) return parts;
  parts.reserve(places.size());
  for (const Place place : places) parts.push_back(part_at(position, place));
  return parts;
}

bool is_drawn_as_trees(const Position& position) {
  if (position.terms.size() != 1) return false;
  const Term& term = position.terms.front();
  if (term.negated || term.ruleset->name() != "hackenbush") return false;
  const Board& picture = term.parts.front();
  return !picture.cells.empty() && picture.cells.size() <= most_colon_edges && is_written_as_trees(picture);
}

bool is_quickly_named(Game game, Evaluator& evaluator) {
  constexpr std::size_t longest = 400;
  return format_within(longest, game, evaluator.games, evaluator.work).has_value();
}

void set_other_names(Data& record, Game game, Evaluator& evaluator) {
  GameStore& store = evaluator.games;
  Work& work = evaluator.work;
  if (store.is_number(game) || store.as_nimber(game)) return;
  try {
    if (const std::optional<std::string> name = uptimal_name(game, store, work)) record.set("name", *name);
    if (!is_quickly_named(game, evaluator)) return;
    if (const std::optional<Game> weight = Weighing(store, work).weight_of(game))
      record.set("atomicWeight", format(*weight, store, work));
    const Game reduced = is_hot(game, store) ? Reduction(store, work).of(game) : game;
    if (reduced != game) record.set("reduced", format(reduced, store, work));
  } catch (const Error& error) {
    // The value stands without them.
    if (error.code != ErrorCode::limit) throw;
  }
}

Data describe_operation_step(const OperationStep& step) {
  Data record = Data()
                    .set("subject", step.subject)
                    .set("forms", Data::list_of(step.forms))
                    .set("value", step.value)
                    .set("isEquation", step.is_equation)
                    .tell("reasons", step.reasons);
  if (step.choice && step.choice->least != step.choice->greatest) {
    record.set("fitting", Data::List{step.choice->least.to_string(), step.choice->greatest.to_string()});
  }
  return record;
}

Ruler::Ruler(Dyadic origin, const Dyadic& unit) : origin_(std::move(origin)) {
  constexpr int stride = 256;
  if (unit.sign() == 0) return;
  while (!std::isnormal(unit.scaled(power_).approximate())) power_ += unit > 1 ? -stride : stride;
  power_ -= std::ilogb(unit.scaled(power_).approximate());
}

double Ruler::length(const Dyadic& distance) const {
  constexpr double far = 1e9;
  return std::clamp(distance.scaled(power_).approximate(), -far, far);
}

Data Ruler::mark(const Dyadic& number) const {
  return Data().set("text", number.to_string()).set("at", length(number - origin_));
}

}  // namespace grundy
