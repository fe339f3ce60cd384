// The value of a position with its reasons: who wins and how, and the working down to the canonical form.
#include <algorithm>
#include <array>

#include "api/calls.hpp"
#include "api/position_data.hpp"
#include "api/value_data.hpp"
#include "core/error.hpp"
#include "notation/operations.hpp"
#include "notation/value_writer.hpp"
#include "partizan/temperature.hpp"
#include "partizan/working.hpp"
#include "solvers/summands.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

std::string_view kind_of(Game game, const GameStore& store) {
  if (store.is_number(game)) return "number";
  if (store.as_nimber(game)) return "nimber";
  const Dyadic stop = store.stop(game, Player::left);
  if (stop != store.stop(game, Player::right)) return "hot";
  return stop.sign() == 0 ? "infinitesimal" : "tepid";
}

Data describe_valued(const Position& position, std::optional<Game> value, Evaluator& evaluator) {
  return Data().set("text", to_string(position)).set("value", value ? short_name(*value, evaluator) : Data());
}

// Of the winning moves, one that the working keeps: an option of the canonical form, or else one that no
// other dominates. It is the first, where the value is long or all are alike.
std::optional<Move> best_winning_move(const Position& position, Player player, std::optional<Game> value,
                                      Evaluator& evaluator) {
  GameStore& store = evaluator.games;
  const bool compares = value && !is_impartial(position) && greatest_size(position) < Size::large &&
                        !short_name(*value, evaluator).is_null();
  const std::vector<Move> moves =
      find_winning_moves(position, player, Convention::normal, compares ? most_working_options : 1, evaluator)
          .moves;
  if (moves.size() < 2) return moves.empty() ? std::nullopt : std::optional(moves.front());
  // The options of a long nimber are too many to list.
  const std::optional<Compact> compact = store.as_compact(*value);
  const bool is_listed = !compact || index_of(compact->star) <= most_working_options;
  const Games kept = is_listed ? store.options(*value, player) : Games();
  const Move* best = nullptr;
  Game best_value{};
  for (const Move& move : moves) {
    const std::optional<Game> to = value_in_reach(after(position, move), evaluator);
    if (!to) break;
    if (std::find(kept.begin(), kept.end(), *to) != kept.end()) return move;
    if (best != nullptr && (*to == best_value || !store.no_worse(*to, best_value, player, evaluator.work)))
      continue;
    best = &move;
    best_value = *to;
  }
  return best != nullptr ? *best : moves.front();
}

Data describe_start(const Position& position, Outcome outcome, Player player, std::optional<Game> whole,
                    Evaluator& evaluator) {
  const bool wins = wins_moving_first(outcome, player);
  Data start = Data().set("wins", wins);
  try {
    start.set("stuck", !wins && !can_move(position, player, evaluator.work));
    if (!wins) return start;
    if (const std::optional<Move> move = best_winning_move(position, player, whole, evaluator)) {
      const Position to = after(position, *move);
      const std::optional<Game> value =
          whole || !value_may_lag(to) ? value_in_reach(to, evaluator) : std::nullopt;
      start.set("move", describe_valued(to, value, evaluator).tell("words", move_in_words(position, *move)));
    }
  } catch (const Error& error) {
    // Who wins is known, even where the moves are too many to look through.
    if (error.code != ErrorCode::limit) throw;
  }
  return start;
}

Data describe_facts(Game game, Evaluator& evaluator) {
  GameStore& store = evaluator.games;
  const Thermograph& graph = store.thermograph(game, evaluator.work);
  return Data()
      .set("kind", kind_of(game, store))
      .set("birthday", store.birthday(game, evaluator.work).to_string())
      .set("leftStop", store.stop(game, Player::left).to_string())
      .set("rightStop", store.stop(game, Player::right).to_string())
      .set("mean", graph.mean.to_string())
      .set("temperature", graph.temperature.to_string());
}

Data summary_call(const Data& args, Session& session, Work& work) {
  Evaluator evaluator = session.evaluator(work);
  const Position position = position_in(args);
  const Outcome outcome = outcome_of(position, Convention::normal, evaluator);
  Data summary =
      Data()
          .set("text", to_string(position))
          .set("outcome", letter_of(outcome))
          .set("hasBoard", !std::all_of(position.terms.begin(), position.terms.end(), is_written_value));
  const WantedValues values(args, position, evaluator);
  if (values.are_slow()) summary.set("pending", true);
  const std::optional<Game> value = values.of(position, evaluator);
  if (value) {
    const std::optional<std::string> name = format_within(longest_value, *value, evaluator.games, work);
    summary.set("value", name ? Data(*name) : Data()).set("facts", describe_facts(*value, evaluator));
    set_other_names(summary, *value, evaluator);
    if (!is_quickly_named(*value, evaluator)) summary.set("isLong", true);
  }
  if (const std::optional<Form> form = sole_operation_of(position)) {
    const Data operands = Data::list_of(form->left, [](const Form& operand) { return format(operand); });
    summary.set("operation", Data().set("name", form->text).set("operands", operands));
  }
  summary.set("impartial", is_impartial(position)).set("isTree", is_drawn_as_trees(position));
  std::size_t hot_parts = 0;
  summary.set("parts", Data::list_of(listed_parts(position), [&](const Position& part) {
                const std::optional<Game> own = values.of(part, evaluator);
                if (own && is_hot(*own, evaluator.games)) ++hot_parts;
                return describe_valued(part, own, evaluator);
              }));
  summary.set("hotParts", hot_parts);
  for (const Player player : {Player::left, Player::right}) {
    // A winning move on a large board is a further search, which the winner does not wait for.
    summary.set(key_for(player), values.are_slow()
                                     ? Data().set("wins", wins_moving_first(outcome, player))
                                     : describe_start(position, outcome, player, value, evaluator));
  }
  return summary;
}

// Numbers the values that a working mentions, so that each name crosses once.
class Names {
 public:
  Data id(Game game) {
    const auto place = std::find(games_.begin(), games_.end(), game) - games_.begin();
    if (static_cast<std::size_t>(place) == games_.size()) games_.push_back(game);
    return place;
  }
  Data ids(const Games& games) {
    return Data::list_of(games, [&](Game game) { return id(game); });
  }
  Data all(Evaluator& evaluator) const {
    return Data::list_of(games_, [&](Game game) { return short_name(game, evaluator); });
  }

 private:
  Games games_;
};

Data describe_step(const WorkingStep& step, Names& names) {
  constexpr std::array kinds{"repeated", "dominated", "reversible", "number", "canonical"};
  Data data = Data().set("kind", kinds.at(static_cast<std::size_t>(step.kind)));
  data.set("left", names.ids(step.left));
  data.set("right", names.ids(step.right));
  if (step.struck.empty()) return data;
  data.set("player", key_for(step.player)).set("struck", Data::list_of(step.struck));
  if (step.kind == WorkingStep::Kind::dominated) data.set("by", step.by);
  if (step.kind == WorkingStep::Kind::reversible) {
    data.set("reply", names.id(step.reply));
    data.set("replacements", names.ids(step.replacements));
  }
  return data;
}

Data working_call(const Data& args, Session& session, Work& work) {
  Evaluator evaluator = session.evaluator(work);
  const Position position = position_in(args);
  Data working;
  Games left;
  Games right;
  for (const Player player : {Player::left, Player::right}) {
    const std::vector<Position> options = options_up_to(most_working_options, position, player, work);
    if (options.size() > most_working_options) {
      fail_limit(fault("working-too-long",
                       "The working is shown for up to {most} options a player, and this game has more.",
                       {most_working_options}));
    }
    for (const Position& option : options)
      (player == Player::left ? left : right).push_back(value_of(option, evaluator));
    working.set(key_for(player),
                Data::list_of(options, [](const Position& option) { return to_string(option); }));
  }
  Names names;
  working.set("steps", Data::list_of(working_of(left, right, evaluator.games, work),
                                     [&](const WorkingStep& step) { return describe_step(step, names); }));
  working.set("value", names.id(evaluator.games.make(left, right, work)));
  return working.set("names", names.all(evaluator));
}

}  // namespace

std::span<const Call> value_calls() {
  static constexpr auto calls = std::to_array<Call>({{"valueSummary", summary_call},
                                                     {"valueWorking", working_call},
                                                     {"numberLine", number_line_call},
                                                     {"thermograph", thermograph_call},
                                                     {"cooling", cooling_call},
                                                     {"gameTree", game_tree_call}});
  return calls;
}

}  // namespace grundy
