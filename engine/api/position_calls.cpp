// Positions: their values, who wins, and by which moves.
#include <algorithm>
#include <array>

#include "api/calls.hpp"
#include "api/position_data.hpp"
#include "api/session.hpp"
#include "api/value_data.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "notation/position_notation.hpp"
#include "notation/rule_notation.hpp"
#include "notation/value_writer.hpp"
#include "own/repetition.hpp"
#include "solvers/misere.hpp"
#include "solvers/summands.hpp"
#include "solvers/sums.hpp"
#include "tables/assessment.hpp"

namespace grundy {
namespace {

constexpr std::size_t most_analysed_moves = 200;
// An analysis does not wait long for the last of a large board's winning moves.
constexpr std::uint64_t most_moves_for_a_list = 2'000'000;
constexpr std::size_t longest_analysed_value = 2'000;
constexpr std::uint64_t longest_misere_row = 10'000'000;

Data outcome_call(const Data& args, Session& session, Work& work) {
  const Turn turn(args);
  Evaluator evaluator = session.evaluator(work);
  return Data().set("outcome", letter_of(outcome_with_draws(turn.position, turn.convention, evaluator)));
}

Data describe_repetition(const Repetition& repeats) {
  return Data().set("outcome", letter_of(repeats.outcome)).set("cycle", Data::list_of(repeats.cycle));
}

WinningMoves winning_moves_of(const Turn& turn, std::size_t most, Evaluator& evaluator) {
  std::optional<Repetition> repeats = repetition_of(turn.position, turn.convention, evaluator);
  if (!repeats) return find_winning_moves(turn.position, turn.player, turn.convention, most, evaluator);
  repeats->best.resize(repeats->outcome == Outcome::next ? std::min(most, repeats->best.size()) : 0);
  return {std::move(repeats->best), std::nullopt};
}

Data evaluate_call(const Data& args, Session& session, Work& work) {
  const Turn turn(args);
  Evaluator evaluator = session.evaluator(work);
  if (const std::optional<Repetition> repeats =
          repetition_of(turn.position, turn.convention, evaluator, false))
    return describe_repetition(*repeats);
  Data alone = Data().set("outcome", letter_of(outcome_of(turn.position, turn.convention, evaluator)));
  if (turn.convention == Convention::misere) return alone;
  GameStore& games = evaluator.games;
  try {
    const std::optional<Game> value = value_if_known(turn.position, evaluator);
    if (!value) return alone;
    const Thermograph& thermograph = games.thermograph(*value, work);
    Data result = Data(alone).set("value", format(*value, games, work));
    set_other_names(result, *value, evaluator);
    return result.set("mean", thermograph.mean.to_string())
        .set("temperature", thermograph.temperature.to_string())
        .set("leftStop", games.stop(*value, Player::left).to_string())
        .set("rightStop", games.stop(*value, Player::right).to_string());
  } catch (const Error& error) {
    if (error.code != ErrorCode::limit) throw;
    return alone;
  }
}

Data winning_moves_call(const Data& args, Session& session, Work& work) {
  const Turn turn(args);
  Evaluator evaluator = session.evaluator(work);
  const std::size_t room = std::min(room_for_moves(turn.position), most_moves);
  const auto [moves, gap] = winning_moves_of(turn, room + 1, evaluator);
  if (gap && moves.size() <= room) throw Error(*gap);
  if (moves.size() > room) {
    fail_limit(fault("too-many-moves", "There are more than {most, number} winning moves, too many to list.",
                     {room}));
  }
  return Data::list_of(
      moves, [&](const Move& move) { return Data().set("to", to_string(after(turn.position, move))); });
}

Data compare_call(const Data& args, Session& session, Work& work) {
  const Position a = args.read("a", parse_position);
  const Position b = args.read("b", parse_position);
  Evaluator evaluator = session.evaluator(work);
  return sign_of(compare(a, b, evaluator));
}

// A value that would fill the page is left out.
void set_value(Data& record, std::optional<Game> value, Evaluator& evaluator) {
  if (!value) return;
  const auto text = format_within(longest_analysed_value, *value, evaluator.games, evaluator.work);
  if (text) record.set("value", *text);
  const std::optional<Nimber> nimber = evaluator.games.as_nimber(*value);
  if (nimber) record.set("nimber", Data::decimal(index_of(*nimber)));
}

Data describe_steps(const Term& term, Evaluator& evaluator) {
  return Data::list_of(
      term.ruleset->explain(term.parts.front(), evaluator), [&](const ExplanationStep& step) {
        Data record = Data().tell("text", step.text).set("marks", describe_decimals(step.marks));
        if (step.board) record.set("position", to_string(Position{{board_term(term.ruleset, *step.board)}}));
        return record;
      });
}

Data analyse_repetition(const Turn& turn, const Repetition& repeats, Evaluator& evaluator) {
  const std::vector<Move> moves = winning_moves_of(turn, most_analysed_moves, evaluator).moves;
  return describe_repetition(repeats)
      .set("parts",
           Data::List{describe_place({}).set("text", to_string(turn.position)).set("steps", Data::List{})})
      .tell("reason", say("Play can go round for ever ({cycle}), so there is no value. Who wins is found by "
                          "working backwards from the end.",
                          {verbatim(join(repeats.cycle, " → "))}))
      .set("wins", repeats.outcome == Outcome::next)
      .set("winningMoves",
           Data::list_of(moves, [&](const Move& move) { return describe_move(turn.position, move); }))
      .set("complete", moves.size() < most_analysed_moves);
}

Data analyse_ending(const Data& args, const Turn& turn, Evaluator& evaluator) {
  const Position& position = turn.position;
  const bool misere = turn.convention == Convention::misere;
  const Outcome outcome = outcome_of(position, turn.convention, evaluator);
  const std::size_t room = std::min(room_for_moves(position), most_analysed_moves);
  Evaluator lister = evaluator;
  if (!misere && value_may_lag(position)) lister.most_searched_moves = most_moves_for_a_list;
  WinningMoves winning = find_winning_moves(position, turn.player, turn.convention, room + 1, lister);
  const WantedValues values(args, position, evaluator);
  const bool complete = !winning.gap && winning.moves.size() <= room;
  if (winning.moves.size() > room) winning.moves.pop_back();

  Data parts = Data::List{};
  bool all_nimbers = true;
  for (const Place place : places_of(position)) {
    const Position part = part_at(position, place);
    Data record = describe_place(place).set("text", to_string(part));
    if (!misere) set_value(record, values.of(part, evaluator), evaluator);
    all_nimbers = all_nimbers && record.has("nimber");
    // A ruleset's account is of normal play, and that of one's own game needs the value.
    const bool explained = !misere && (record.has("value") || !tries_both(part));
    parts.push(record.set("steps", explained ? describe_steps(part.terms.front(), evaluator) : Data::List{}));
  }
  Data total;
  if (!misere) set_value(total, values.of(position, evaluator), evaluator);
  Data result = Data().set("parts", parts).set("outcome", letter_of(outcome));
  if (total.has("value")) result.set("value", total.at("value"));
  if (all_nimbers && total.has("nimber")) result.set("nimber", total.at("nimber"));
  if (!misere && values.are_pending()) result.set("pending", true);
  if (misere) result.tell("reason", misere_reason(position, outcome, evaluator));
  return result.set("wins", wins_moving_first(outcome, turn.player))
      .set("winningMoves",
           Data::list_of(winning.moves, [&](const Move& move) { return describe_move(position, move); }))
      .set("complete", complete);
}

Data analyse_call(const Data& args, Session& session, Work& work) {
  const Turn turn(args);
  Evaluator evaluator = session.evaluator(work);
  return unless_it_repeats(
      turn.position, turn.convention, evaluator, [&] { return analyse_ending(args, turn, evaluator); },
      [&](const Repetition& repeats) { return analyse_repetition(turn, repeats, evaluator); });
}

Data review_call(const Data& args, Session& session, Work& work) {
  const Turn turn(args);
  const Position to = args.read("to", parse_position);
  Evaluator evaluator = session.evaluator(work);
  // Whether the player to move wins. A draw is neither that nor a loss.
  const auto mover_wins = [&](const Position& position, Player mover) -> std::optional<bool> {
    return unless_it_repeats(
        position, turn.convention, evaluator,
        [&] { return std::optional(wins_first(position, mover, turn.convention, evaluator)); },
        [](const Repetition& repeats) {
          return repeats.outcome == Outcome::draw ? std::nullopt
                                                  : std::optional(repeats.outcome == Outcome::next);
        });
  };
  const bool could_win = mover_wins(turn.position, turn.player) == true;
  const bool still_wins = mover_wins(to, opponent(turn.player)) == false;
  Data result = Data().set("couldWin", could_win).set("stillWins", still_wins);
  if (!could_win || still_wins) return result;
  const WinningMoves better = winning_moves_of(turn, 1, evaluator);
  if (!better.moves.empty()) result.set("better", describe_move(turn.position, better.moves.front()));
  return result;
}

Data misere_row_call(const Data& args, Session& session, Work& work) {
  const HeapRule rule = args.read("rule", parse_rule);
  const std::uint64_t count = std::min(args.whole("count"), longest_misere_row);
  Evaluator evaluator = session.evaluator(work);
  if (rule.family == HeapRule::Family::own)
    return own_misere_row(rule, static_cast<std::size_t>(count), evaluator);
  return misere_row(rule, static_cast<std::size_t>(count), evaluator);
}

}  // namespace

std::span<const Call> position_calls() {
  static constexpr auto calls = std::to_array<Call>({
      {"outcome", outcome_call},
      {"evaluate", evaluate_call},
      {"winningMoves", winning_moves_call},
      {"compare", compare_call},
      {"analyse", analyse_call},
      {"reviewMove", review_call},
      {"misereRow", misere_row_call},
  });
  return calls;
}

}  // namespace grundy
