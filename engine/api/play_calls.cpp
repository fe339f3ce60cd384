// Play: the games, a position as it is drawn, its legal moves, and the computer's choice.
#include <algorithm>
#include <array>

#include "api/calls.hpp"
#include "api/position_data.hpp"
#include "api/session.hpp"
#include "core/text.hpp"
#include "games/registry.hpp"
#include "notation/position_notation.hpp"
#include "own/repetition.hpp"
#include "solvers/opponent.hpp"

namespace grundy {
namespace {

constexpr std::size_t most_listed_in_a_part = 2'000;
constexpr std::size_t most_listed_in_all = 20'000;

Data rulesets_call(const Data& /*args*/, Session& /*session*/, Work& /*work*/) {
  return Data::list_of(all_rulesets(), [](const Rules& ruleset) {
    return describe_ruleset(*ruleset)
        .set("example", ruleset->about().example)
        .set("impartial", ruleset->is_always_impartial());
  });
}

Data describe_call(const Data& args, Session& /*session*/, Work& /*work*/) {
  return describe_position(args.read("position", parse_position));
}

Data legal_moves_call(const Data& args, Session& /*session*/, Work& work) {
  const Turn turn(args);
  std::size_t room = std::min(room_for_moves(turn.position), most_listed_in_all);
  Data moves = Data::List{};
  Data unlisted = Data::List{};
  for (const Place place : places_of(turn.position)) {
    const std::size_t most = std::min(room, most_listed_in_a_part);
    const std::size_t count = count_moves(turn.position, place, turn.player, most + 1, work);
    if (count > most) {
      unlisted.push(describe_place(place));
      continue;
    }
    room -= count;
    for_each_move(turn.position, place, turn.player, work, [&](const Move& move) {
      moves.push(describe_move(turn.position, move));
      return true;
    });
  }
  Data result = Data().set("moves", std::move(moves)).set("unlisted", std::move(unlisted));
  if (can_move(turn.position, turn.player, work)) return result;
  const Player winner = turn.convention == Convention::misere ? turn.player : opponent(turn.player);
  return result.set("winner", winner == Player::left ? "left" : "right");
}

Data make_move_call(const Data& args, Session& /*session*/, Work& work) {
  const Turn turn(args);
  const auto index = [&](std::string_view name) {
    return static_cast<std::size_t>(std::min<std::uint64_t>(args.whole(name), most_parts));
  };
  std::vector<Heap> touch;
  for (const Data& number : args.list("touch")) touch.push_back(number.as_whole("touch"));
  return describe_move(turn.position,
                       move_at(turn.position, {index("term"), index("part")}, turn.player, touch, work));
}

// Where play can repeat, only the quickest win is sure to come to an end.
std::optional<Move> best_in_turn(const Turn& turn, Random& random, const Evaluator& evaluator) {
  Evaluator hurried = evaluator;
  hurried.most_searched_moves = most_moves_in_play;
  const std::optional<Repetition> repeats = repetition_of(turn.position, turn.convention, hurried);
  if (!repeats) return best_move(turn.position, turn.player, turn.convention, random, evaluator);
  if (!repeats->best.empty()) return repeats->best.front();
  return random_move(turn.position, turn.player, random, evaluator.work);
}

Data choose_move_call(const Data& args, Session& session, Work& work) {
  const Turn turn(args);
  Random random(cat({args.has("seed") ? args.text("seed") : std::string(), "\n", to_string(turn.position)}));
  bool perfect = random.below(100) >= args.whole_or("mistakes", 0);
  std::optional<Move> move;
  try {
    move = perfect ? best_in_turn(turn, random, session.evaluator(work))
                   : random_move(turn.position, turn.player, random, work);
  } catch (const Error& error) {
    if (error.code != ErrorCode::limit && error.id != game_cycle && error.id != "cycle-in-sum") throw;
    perfect = false;
    move = plausible_move(turn.position, turn.player, random, work);
  }
  Data result = Data().set("perfect", perfect);
  if (move) result.set("move", describe_move(turn.position, *move));
  return result;
}

}  // namespace

std::span<const Call> play_calls() {
  static constexpr auto calls = std::to_array<Call>({
      {"rulesets", rulesets_call},
      {"describePosition", describe_call},
      {"legalMoves", legal_moves_call},
      {"makeMove", make_move_call},
      {"chooseMove", choose_move_call},
  });
  return calls;
}

}  // namespace grundy
