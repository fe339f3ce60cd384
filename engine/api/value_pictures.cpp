// The pictures of a value that are drawn to scale: its number line and its thermograph.
#include <algorithm>
#include <set>

#include "api/value_data.hpp"
#include "core/error.hpp"
#include "notation/operation_steps.hpp"
#include "notation/position_notation.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

constexpr std::size_t most_days_drawn = 8;
constexpr std::size_t most_option_walls = 6;

// The end that the player's options set, with the option that sets it.
Data describe_bound(const Games& options, Player player, const Ruler& ruler, Evaluator& evaluator) {
  GameStore& store = evaluator.games;
  const std::optional<Bound> bound = store.bound(options, player, evaluator.work);
  if (!bound) return {};
  const Game end = store.number(bound->at);
  const Game setter = *std::find_if(options.begin(), options.end(), [&](Game option) {
    return bound->included ? store.stop(option, opponent(player)) == bound->at
                           : store.no_worse(option, end, player, evaluator.work);
  });
  return ruler.mark(bound->at).set("included", bound->included).set("option", short_name(setter, evaluator));
}

// The number and its descendants for some days. Those in `path` lead to the value.
Data describe_births(const Dyadic& number, std::size_t days, const std::vector<Dyadic>& path,
                     const Ruler& ruler) {
  Data node = ruler.mark(number);
  if (std::find(path.begin(), path.end(), number) != path.end())
    node.set("day", birthday_of(number).to_string());
  Data children = Data::List{};
  for (const bool greater : {false, true}) {
    if (days > 1) children.push(describe_births(child_of(number, greater), days - 1, path, ruler));
  }
  return node.set("children", children);
}

Games option_values(const Position& position, Player player, Evaluator& evaluator) {
  constexpr std::size_t most = 500;
  const std::vector<Position> options = options_up_to(most, position, player, evaluator.work);
  if (options.size() > most) {
    fail_limit(fault("too-many-options",
                     "The number line is drawn for up to {most} options a player, and this game has more.",
                     {most}));
  }
  Games values;
  for (const Position& option : options) values.push_back(value_of(option, evaluator));
  return values;
}

Data describe_tax(const Dyadic& tax, const Ruler& ruler) {
  return Data().set("text", tax.to_string()).set("at", ruler.length(tax));
}

// Where a control of the tax comes to rest: at even steps to a little past the temperature, and at each
// corner.
Data describe_taxes(const Thermograph& graph, const Ruler& ruler) {
  if (graph.temperature.sign() <= 0) return Data::List{};
  const Dyadic step = ruler.unit().scaled(-3);
  std::set<Dyadic> taxes;
  for (Dyadic tax; tax <= graph.temperature + graph.temperature.scaled(-2); tax = tax + step)
    taxes.insert(tax);
  for (const Player player : {Player::left, Player::right}) {
    for (const Segment& piece : graph.wall(player)) taxes.insert(piece.from);
  }
  return Data::list_of(taxes, [&](const Dyadic& tax) { return describe_tax(tax, ruler); });
}

// The corners of a wall, from the foot up.
Data describe_wall(const Thermograph& graph, Player player, const Ruler& ruler) {
  return Data::list_of(graph.wall(player), [&](const Segment& piece) {
    return Data()
        .set("score", ruler.mark(player == Player::left ? piece.score : -piece.score))
        .set("tax", describe_tax(piece.from, ruler));
  });
}

}  // namespace

Data number_line_call(const Data& args, Session& session, Work& work) {
  Evaluator evaluator = session.evaluator(work);
  const Position position = position_in(args);
  const Game value = value_of(position, evaluator);
  const std::size_t days =
      std::clamp<std::uint64_t>(args.whole_or("days", most_days_drawn), 1, most_days_drawn);
  std::vector<Dyadic> path(1, evaluator.games.stop(value, Player::left));
  while (path.size() < days && path.back().sign() != 0) path.push_back(parent_of(path.back()).value_or(0));

  const Ruler ruler(path.front(), Dyadic(1, path.back().exponent()));
  Data line;
  line.set("low",
           describe_bound(option_values(position, Player::left, evaluator), Player::left, ruler, evaluator));
  line.set("high", describe_bound(option_values(position, Player::right, evaluator), Player::right, ruler,
                                  evaluator));
  if (!evaluator.games.is_number(value)) return line;
  // A short descent is drawn in a tree of four days, so that the numbers passed over can be seen.
  return line.set("births", describe_births(path.back(), std::max<std::size_t>(path.size(), 4), path, ruler));
}

Data thermograph_call(const Data& args, Session& session, Work& work) {
  Evaluator evaluator = session.evaluator(work);
  GameStore& store = evaluator.games;
  const Game value = value_of(position_in(args), evaluator);
  const Thermograph& graph = store.thermograph(value, work);
  const Ruler ruler(graph.mean, std::max(graph.temperature, Dyadic()));
  Data options = Data::List{};
  for (const Player player : {Player::left, Player::right}) {
    if (graph.temperature.sign() <= 0) break;
    Games shown = store.options(value, player);
    shown.resize(std::min(shown.size(), most_option_walls));
    for (const Game option : shown) {
      options.push(Data()
                       .set("player", key_for(player))
                       .set("value", short_name(option, evaluator))
                       .set("wall", describe_wall(store.thermograph(option, work), opponent(player), ruler)));
    }
  }
  return Data()
      .set("left", describe_wall(graph, Player::left, ruler))
      .set("right", describe_wall(graph, Player::right, ruler))
      .set("mean", graph.mean.to_string())
      .set("temperature", graph.temperature.to_string())
      .set("options", options)
      .set("taxes", describe_taxes(graph, ruler));
}

Data cooling_call(const Data& args, Session& session, Work& work) {
  Evaluator evaluator = session.evaluator(work);
  GameStore& store = evaluator.games;
  const Game value = value_of(position_in(args), evaluator);
  const Operation cooling = args.read("tax", [&](std::string_view text) {
    return operation_on(Operator::cool, value, {value_of(parse_position(text), evaluator)}, evaluator);
  });
  const Game cooled = result_of(cooling, evaluator);
  const Dyadic tax = tax_of(cooling, evaluator);
  const Thermograph& graph = store.thermograph(value, work);
  const Ruler ruler(graph.mean, std::max(graph.temperature, Dyadic()));
  const char* phase = tax == graph.temperature ? "freezing" : "frozen";
  return Data()
      .set("tax", describe_tax(tax, ruler))
      .set("phase", tax < graph.temperature ? "hot" : phase)
      .set("left", ruler.mark(store.stop(cooled, Player::left)))
      .set("right", ruler.mark(store.stop(cooled, Player::right)))
      .set("step", describe_operation_step(last_step_of(cooling, evaluator)));
}

}  // namespace grundy
