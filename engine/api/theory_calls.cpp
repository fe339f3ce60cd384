// The working of cooling, atomic weights and ordinal sums, and play in a sum of hot games.
#include <algorithm>
#include <array>
#include <vector>

#include "api/calls.hpp"
#include "api/value_data.hpp"
#include "core/error.hpp"
#include "games/hackenbush/picture.hpp"
#include "notation/operation_steps.hpp"
#include "notation/value_writer.hpp"
#include "partizan/hottest.hpp"
#include "partizan/ordinal_sum.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

Data describe_working(const Operation& operation, Evaluator& evaluator) {
  return Data()
      .tell("rule", rule_of(operation.op))
      .set("steps", Data::list_of(steps_of(operation, evaluator), describe_operation_step));
}

Data operation_working_call(const Data& args, Session& session, Work& work) {
  Evaluator evaluator = session.evaluator(work);
  const std::optional<Form> form = sole_operation_of(position_in(args));
  if (!form)
    fail_unsupported(fault("no-operation", "This game is not one operation, such as heat(*, 2) or 1 : -1."));
  return describe_working(operation_of(*form, evaluator), evaluator);
}

Data reduced_working_call(const Data& args, Session& session, Work& work) {
  Evaluator evaluator = session.evaluator(work);
  const Game value = value_of(position_in(args), evaluator);
  return describe_working(operation_on(Operator::reduced, value, {}, evaluator), evaluator);
}

// What the weight alone tells of a player: the two-ahead rule, and its half for the player who starts.
Data describe_lead(Game weight, Player player, Evaluator& evaluator) {
  GameStore& store = evaluator.games;
  if (store.no_worse(weight, store.number(player == Player::left ? 2 : -2), player, evaluator.work))
    return "always";
  return store.no_worse(Game{}, weight, player, evaluator.work) ? Data() : Data("first");
}

Data weight_working_call(const Data& args, Session& session, Work& work) {
  Evaluator evaluator = session.evaluator(work);
  GameStore& store = evaluator.games;
  const Position position = position_in(args);
  const Operation operation =
      operation_on(Operator::atomic_weight, value_of(position, evaluator), {}, evaluator);
  const Game weight = result_of(operation, evaluator);
  const RemoteStar remote = remote_star_of(operation.subject, store, work);
  Data result = describe_working(operation, evaluator)
                    .set("weight", format_briefly(weight, store, work))
                    .set("star", format(Compact{0, 0, remote.star}))
                    .set("order", sign_of(remote.order));
  for (const Player player : {Player::left, Player::right}) {
    result.set(key_for(player), Data()
                                    .set("wins", describe_lead(weight, player, evaluator))
                                    .set("stop", store.stop(weight, player).approximate()));
  }
  Data parts = Data::List{};
  for (const Position& part : listed_parts(position)) {
    const std::optional<Game> own = Weighing(store, work).weight_of(value_of(part, evaluator));
    // Two parts with no weight may still cancel.
    if (!own) return result.set("parts", Data::List{});
    parts.push(Data().set("text", to_string(part)).set("value", short_name(*own, evaluator)));
  }
  return result.set("parts", parts);
}

Data describe_hot_part(const Position& part, Game value, Evaluator& evaluator) {
  constexpr std::uint64_t most_stars = 8;
  GameStore& store = evaluator.games;
  const Thermograph& graph = store.thermograph(value, evaluator.work);
  Data record = Data()
                    .set("text", to_string(part))
                    .set("value", short_name(value, evaluator))
                    .set("mean", graph.mean.to_string())
                    .set("temperature", graph.temperature.to_string());
  const std::optional<Compact> compact = store.as_compact(value);
  for (const Player player : {Player::left, Player::right}) {
    if (compact && index_of(compact->star) > most_stars) break;
    record.set(key_for(player), Data::list_of(incentives_of(value, player, store, evaluator.work),
                                              [&](Game gain) { return short_name(gain, evaluator); }));
  }
  return record;
}

Data describe_line(const Games& parts, Player first, Strategy strategy, Evaluator& evaluator) {
  Dyadic stop = stop_of_sum(parts, first, evaluator.games, evaluator.work);
  Data moves = Data::List{};
  for (const HotMove& move : line_of_play(parts, first, strategy, evaluator.games, evaluator.work)) {
    Data record = Data().set("player", key_for(move.mover)).set("part", move.part);
    if (move.stop != stop) record.set("loss", (move.stop - stop).abs().to_string());
    moves.push(record.set("to", short_name(move.to, evaluator)));
    stop = move.stop;
  }
  return Data().set("moves", moves).set("stop", stop.to_string());
}

Data hottest_play_call(const Data& args, Session& session, Work& work) {
  Evaluator evaluator = session.evaluator(work);
  const std::vector<Position> parts = listed_parts(position_in(args));
  if (parts.empty()) {
    fail_unsupported(fault("not-a-sum", "Choosing the hottest part needs a sum of 2 to {most} parts.",
                           {most_listed_parts}));
  }
  Games values;
  Dyadic highest;
  for (const Position& part : parts) {
    values.push_back(value_of(part, evaluator));
    highest = std::max(highest, evaluator.games.thermograph(values.back(), work).temperature);
  }
  const Ruler ruler(0, highest);
  Data described = Data::List{};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Dyadic& temperature = evaluator.games.thermograph(values[i], work).temperature;
    described.push(
        describe_hot_part(parts[i], values[i], evaluator)
            .set("heat", temperature.sign() > 0 ? ruler.length(temperature) / ruler.length(highest) : 0.0));
  }
  Data result = Data().set("parts", described);
  for (const Player player : {Player::left, Player::right}) {
    result.set(key_for(player),
               Data()
                   .set("hottest", describe_line(values, player, Strategy::hottest, evaluator))
                   .set("perfect", describe_line(values, player, Strategy::perfect, evaluator)));
  }
  return result;
}

Data colon_working_call(const Data& args, Session& session, Work& work) {
  Evaluator evaluator = session.evaluator(work);
  GameStore& store = evaluator.games;
  const Position position = position_in(args);
  if (!is_drawn_as_trees(position)) {
    fail_unsupported(
        fault("not-a-tree",
              "The colon principle is shown for one Hackenbush picture that is written as trees, "
              "with up to {most} edges.",
              {most_colon_edges}));
  }
  const Board& picture = position.terms.front().parts.front();
  // Edge i ends at vertex i + 1, and all that it holds up comes after it.
  Games crowns(picture.cells.size() + 1);
  Data::List edges(picture.cells.size());
  for (std::size_t i = edges.size(); i-- > 0;) {
    const Edge edge = edge_of(picture, i);
    const char* base = edge.colour == 'G' ? "*" : (edge.colour == 'B' ? "1" : "-1");
    const Operation operation{Operator::colon, crowns[edge.to], {}, edge_as_base(edge.colour), base};
    crowns[edge.from] = store.sum(crowns[edge.from], result_of(operation, evaluator), work);
    edges[i] = Data()
                   .set("colour", picture.cells.substr(i, 1))
                   .set("ends", Data::List{edge.from, edge.to})
                   .set("crown", format_briefly(crowns[edge.to], store, work))
                   .set("step", describe_operation_step(last_step_of(operation, evaluator)));
  }
  return Data().set("edges", edges).set("value", format_briefly(crowns.front(), store, work));
}

}  // namespace

std::span<const Call> theory_calls() {
  static constexpr auto calls = std::to_array<Call>({{"operationWorking", operation_working_call},
                                                     {"reducedWorking", reduced_working_call},
                                                     {"weightWorking", weight_working_call},
                                                     {"hottestPlay", hottest_play_call},
                                                     {"colonWorking", colon_working_call}});
  return calls;
}

}  // namespace grundy
