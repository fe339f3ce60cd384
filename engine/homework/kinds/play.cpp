// A whole game won against the computer.
#include "core/text.hpp"
#include "homework/answers/gist.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/kinds/moving.hpp"
#include "homework/working.hpp"
#include "notation/position_notation.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

// A question is refused if its sample game is longer than the first. A real game may be slower.
constexpr std::size_t longest_sample_game = 300;
constexpr std::size_t longest_game = 2'000;
constexpr std::size_t longest_record = 200'000;

// The record holds the computer's moves too, and could be forged. So a game counts as won only if each of the
// student's moves kept the win, as it must have against the real opponent.
class PlayExercise final : public MovingExercise {
 public:
  PlayExercise(const Question& asked, const Evaluator& solver) : MovingExercise(asked, solver) {
    first = wins_moving_first(outcome_, player_) ? Starter::student : Starter::computer;
    if (first == Starter::computer && wins_moving_first(outcome_, opponent(player_))) {
      fail_field(ErrorCode::unsupported, "position",
                 fault("cannot-be-won", "{player} cannot win this game, whoever starts.", {player_}));
    }
    if (!can_move(position, starter(), evaluator.work))
      fail_field(ErrorCode::unsupported, "position", fault("game-over", "This game is over already."));
    const Message from = as_position(to_string(position));
    prompt = paragraph(
        {misere()
             ? say("Beat the computer from {position} under misère play (whoever makes the last move loses).",
                   {from})
             : say("Beat the computer from {position}.", {from}),
         impartial_ ? Message() : say("You are {player}.", {player_}),
         first == Starter::student ? say("You move first.") : say("The computer moves first.")});
    wanted = say("Play the game to its end. The answer is the position after each move, one to a line.");
    longest_answer_ = longest_record;
    control.kind = "play";
    Position now = position;
    for (Player mover = starter(); can_move(now, mover, evaluator.work); mover = opponent(mover)) {
      if (sample_.size() == longest_sample_game) {
        fail_field(ErrorCode::unsupported, "position",
                   fault("game-too-long", "This game takes over {most} moves, which is too long to set.",
                         {longest_sample_game}));
      }
      sample_.push_back(mover == player_ ? winning(now, mover, 1).at(0) : hastiest_move(now, mover));
      now = after(now, sample_.back());
    }
  }

  Solution solve() override {
    Solution solution = strategy();
    Position now = position;
    for (std::size_t i = 0; i < sample_.size(); ++i) {
      const bool own = (i % 2 == 0) == (first == Starter::student);
      if (i < most_shown) {
        const Message move = move_in_words(now, sample_[i]);
        solution.steps.push_back(own ? say("You {move}.", {move}) : say("The computer may {move}.", {move}));
      }
      now = after(now, sample_[i]);
      solution.key += cat({i == 0 ? "" : "\n", to_string(now)});
    }
    return solution;
  }

 private:
  [[nodiscard]] Player starter() const { return first == Starter::student ? player_ : opponent(player_); }

  // Heaps list their moves by the amount taken, so a late one keeps the sample game short.
  [[nodiscard]] Move hastiest_move(const Position& from, Player player) const {
    Move last;
    for (const Place place : places_of(from)) {
      std::size_t count = 0;
      for_each_move(from, place, player, evaluator.work, [&](const Move& move) {
        last = move;
        return ++count < longest_sample_game;
      });
    }
    return last;
  }

  bool is_notation(std::string_view /*answer*/) override { return true; }

  Reading read(std::string_view answer) override {
    record_ = {position};
    for (const std::string_view line : pieces_of(answer, "\n/\r/;")) {
      if (record_.size() > longest_game)
        fail_limit(fault("game-too-long", "A game can have {most, number} moves.", {longest_game}));
      record_.push_back(parse_position(line));
    }
    const std::size_t count = record_.size() - 1;
    if (can_move(record_.back(), count % 2 == 0 ? starter() : opponent(starter()), evaluator.work)) {
      fail_reading(fault("game-not-over", "This game is not over yet."));
    }
    std::vector<std::string> positions;
    for (std::size_t i = 1; i <= count; ++i) positions.push_back(to_string(record_[i]));
    const std::string game = join(positions, "; ");
    return {cat({count, ": ", game}),
            say("a game of {count, plural, one {# move} other {# moves}}: {positions}",
                {count, as_position(game)})};
  }

  Marking judge() override {
    Player mover = starter();
    for (std::size_t i = 1; i < record_.size(); ++i, mover = opponent(mover)) {
      const std::optional<Move> move = move_between(record_[i - 1], record_[i], mover, evaluator.work);
      if (!move)
        return incorrect(Mistake::illegal_move, say("Move {number} of this game is not legal.", {i}));
      if (mover != player_) continue;
      if (std::optional<Marking> refuted = refute(record_[i - 1], *move)) {
        refuted->feedback =
            paragraph({say("The game slipped away at move {number}.", {i}), refuted->feedback});
        return *refuted;
      }
    }
    return correct(say("You kept the win with every move."));
  }

  std::vector<Move> sample_;
  std::vector<Position> record_;
};

}  // namespace

std::unique_ptr<Exercise> ask_play(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<PlayExercise>(question, evaluator);
}

}  // namespace grundy
