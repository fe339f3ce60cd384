// A winning move, all the winning moves, and a whole game won against the computer.
#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "homework/answers/gist.hpp"
#include "homework/answers/move_answer.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/position_facts.hpp"
#include "homework/wording.hpp"
#include "homework/working.hpp"
#include "notation/plain_text.hpp"
#include "notation/position_notation.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

// A question is refused if its sample game is longer than the first. A real game may be slower.
constexpr std::size_t longest_sample_game = 300;
constexpr std::size_t longest_game = 2'000;
constexpr std::size_t most_replies = 8;
constexpr std::size_t longest_record = 200'000;

class MovingExercise : public Exercise {
 public:
  MovingExercise(const Question& asked, const Evaluator& solver)
      : Exercise(asked, solver), player_(question.player), convention_(question.convention) {
    position = question.read(Field::position, parse_position);
    claims_ = Claims::several;
    impartial_ = is_impartial(position);
    outcome_ = outcome_of(position, convention_, evaluator);
  }

 protected:
  [[nodiscard]] bool misere() const { return convention_ == Convention::misere; }

  std::vector<Move> winning(const Position& from, Player player, std::size_t most) {
    return first_winning_moves(from, player, convention_, most, evaluator);
  }

  // Why a legal move loses, if it does.
  std::optional<Marking> refute(const Position& from, const Move& move) {
    const Position to = after(from, move);
    const Player other = opponent(player_);
    if (!wins_moving_first(outcome_of(to, convention_, evaluator), other)) return std::nullopt;
    const std::vector<Move> replies =
        find_winning_moves(to, other, convention_, most_replies, evaluator).moves;
    if (replies.empty()) {
      return can_move(to, other, evaluator.work)
                 ? incorrect(Mistake::losing_move, say("That move loses against best play."))
                 : incorrect(Mistake::normal_for_misere, say("That makes the last move, which loses here."));
    }
    // A reply to a position that the student could have moved to would show them the answer.
    const auto discreet = std::find_if(replies.begin(), replies.end(), [&](const Move& one) {
      return !move_between(from, after(to, one), player_, evaluator.work);
    });
    const Message left = as_position(to_string(to));
    const Message reply = move_in_words(to, discreet == replies.end() ? replies[0] : *discreet);
    const Message refutation =
        impartial_ ? say("After {position}, your opponent has a winning reply: {move}.", {left, reply})
                   : say("After {position}, {player} has a winning reply: {move}.", {left, other, reply});
    if (misere() && outcome_of(to, Convention::normal, evaluator) == Outcome::previous) {
      return incorrect(Mistake::normal_for_misere,
                       paragraph({refutation, say("Your move would win under normal play.")}));
    }
    if (!misere() && impartial_ && nim_sum_of_sizes(to, evaluator) == 0) {
      return incorrect(
          Mistake::sizes_for_values,
          paragraph(
              {refutation, say("You made the nim-sum of the sizes 0, but it is the values that count.")}));
    }
    return incorrect(Mistake::losing_move, refutation);
  }

  Solution strategy() {
    Solution solution;
    solution.hint({impartial_ ? say("A winning move is a move to a P-position.")
                              : say("A winning move leaves a game in which you win by moving second: ≥ 0 for "
                                    "Left, and ≤ 0 for Right.")});
    explain_position(*this, solution);
    if (impartial_ && !misere() && places_of(position).size() > 1) {
      solution.hint(
          {say("Nim-add the total to the value of each part. That is the value which the part must move to, "
               "and it may be higher than before.")});
    }
    return solution;
  }

  Player player_;
  Convention convention_;
  bool impartial_ = false;
  Outcome outcome_{};
};

class MoveExercise final : public MovingExercise {
 public:
  MoveExercise(const Question& asked, const Evaluator& solver)
      : MovingExercise(asked, solver), all_(question.ask == "moves") {
    const std::vector<Move> found = winning(position, player_, all_ ? 10 * most_typed_moves : 1);
    winning_ = distinct_moves(position, found);
    if (winning_.size() > most_typed_moves || found.size() == 10 * most_typed_moves) {
      fail_field(ErrorCode::unsupported, "position",
                 fault("too-many-moves", "This position has too many winning moves to list."));
    }
    if (!misere()) measure_ = Measure::nimber;
    prompt = task();
    wanted = has_heaps(position) ? say("Type a move as the new position, as “20 -> 17”, or as “take 3 from "
                                       "the heap of 20”; or “none”.")
                                 : say("Type a move as the position that it leads to; or “none”.");
    if (!all_) return;
    wanted =
        has_heaps(position)
            ? say("Type each move as the new position or as “20 -> 17”, with semicolons between; or “none”.")
            : say("Type the position that each move leads to, with semicolons between; or “none”.");
  }

  Solution solve() override {
    Solution solution = strategy();
    std::vector<std::string> keys;
    for (const Move& move : winning_) {
      keys.push_back(to_string(after(position, move)));
      solution.steps.push_back(
          paragraph({say("To win, {move}.", {move_in_words(position, move)}), reason_for(move)}));
    }
    solution.key = keys.empty() ? "none" : join(keys, "; ");
    if (keys.empty()) solution.steps.emplace_back(say("So there is no winning move."));
    return solution;
  }

 private:
  [[nodiscard]] Message task() const {
    const Message from = as_position(to_string(position));
    if (misere()) {
      return all_ ? say("Find every winning move from {position} under misère play (whoever makes the last "
                        "move loses), or say that there is none.",
                        {from})
                  : say("Find a winning move from {position} under misère play (whoever makes the last move "
                        "loses), or say that there is none.",
                        {from});
    }
    if (impartial_) {
      return all_ ? say("Find every winning move from {position}, or say that there is none.", {from})
                  : say("Find a winning move from {position}, or say that there is none.", {from});
    }
    return all_ ? say("Find every winning move for {player} from {position}, or say that there is none.",
                      {player_, from})
                : say("Find a winning move for {player} from {position}, or say that there is none.",
                      {player_, from});
  }

  Message reason_for(const Move& move) {
    const Position to = after(position, move);
    if (impartial_) return say("{position} is a P-position.", {as_position(to_string(to))});
    return say(
        "{position} has the value {value}, where {player} loses by moving first.",
        {as_position(to_string(to)), brief_value(value_of(to, evaluator), evaluator), opponent(player_)});
  }

  Reading read(std::string_view answer) override {
    typed_ = read_moves_answer(answer, position, player_, evaluator);
    if (typed_.empty()) return {"∅", say("no winning move")};
    // Each is sorted and has no repeats, so that the order in which the moves were typed leaves no trace.
    std::set<std::string> keys;
    std::map<std::string, Message> shown;
    for (const TypedMove& typed : typed_) {
      keys.insert(typed.reading.key);
      shown.emplace(typed.reading.said.english(), typed.reading.said);
    }
    Reading all;
    for (const std::string& key : keys) all.key += cat({"[", key, "]"});
    for (const auto& [english, move] : shown) {
      all.said = all.said.empty() ? move : say("{moves}; {move}", {all.said, move});
    }
    return all;
  }

  // After a move, a remark on who wins may be about the position that it leaves.
  std::optional<Outcome> implied_outcome() override {
    return typed_.empty() && impartial_ ? std::optional(Outcome::previous) : std::nullopt;
  }

  Marking judge() override {
    std::vector<std::string> keys;
    for (const TypedMove& typed : typed_) {
      if (!typed.move) {
        return incorrect(Mistake::illegal_move,
                         paragraph({say("“{move}” is not legal.", {typed.reading.said}), typed.objection}));
      }
      if (std::optional<Marking> refuted = refute(position, *typed.move)) return *refuted;
      keys.push_back(key_of(after(position, *typed.move)));
    }
    if (winning_.empty()) return correct(say("No move wins from here."));
    if (keys.empty()) {
      return incorrect(Mistake::move_left_out,
                       say("There is a winning move. Look at who wins what each move leaves."));
    }
    if (!all_) return correct(reason_for(*typed_[0].move));

    std::vector<Move> missed;
    for (const Move& move : winning_) {
      if (std::find(keys.begin(), keys.end(), key_of(after(position, move))) == keys.end())
        missed.push_back(move);
    }
    if (missed.empty()) return correct(say("Each of these wins, and no other move does."));
    Messages feedback{say("What you give wins, but there is more.")};
    if (places_of(position).size() > 1) {
      feedback.push_back(
          say("Look again at {part}.", {as_position(to_string(part_at(position, missed[0].place)))}));
    }
    if (!misere() && raising_moves(position, missed, evaluator) == missed.size()) {
      feedback.push_back(say("A winning move need not lower the value of its part."));
      return incorrect(Mistake::must_lower, paragraph(feedback));
    }
    return incorrect(Mistake::move_left_out, paragraph(feedback));
  }

  bool all_;
  std::vector<Move> winning_;
  std::vector<TypedMove> typed_;
};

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

  Reading read(std::string_view answer) override {
    record_ = {position};
    const std::string lines = replaced(replaced(answer, "\r", "\n"), ";", "\n");
    for (const std::string_view line : split(lines, "\n")) {
      if (trimmed(line).empty()) continue;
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

std::unique_ptr<Exercise> ask_move(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<MoveExercise>(question, evaluator);
}

std::unique_ptr<Exercise> ask_play(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<PlayExercise>(question, evaluator);
}

}  // namespace grundy
