// A winning move, or all the winning moves.
#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "homework/answers/gist.hpp"
#include "homework/answers/move_answer.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/kinds/moving.hpp"
#include "homework/position_facts.hpp"
#include "homework/wording.hpp"
#include "notation/plain_text.hpp"
#include "notation/position_notation.hpp"
#include "solvers/summands.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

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
    if (question.hidden) {
      hide();
      return;
    }
    control.kind = "move";
    control.several = all_;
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
      keys.push_back(text_after(move));
      solution.steps.push_back(
          paragraph({say("To win, {move}.", {move_in_words(position, move)}), reason_for(move)}));
    }
    solution.key = keys.empty() ? "none" : join(keys, "; ");
    if (keys.empty()) solution.steps.emplace_back(say("So there is no winning move."));
    return solution;
  }

 private:
  // A hidden position goes by its numbers, or by its picture, without the name of its game.
  [[nodiscard]] std::string text_after(const Move& move) const {
    const Position to = after(position, move);
    std::string text = to_string(to);
    if (!question.hidden) return text;
    if (has_heaps(to)) return cat({"(", numbers_text(heap_sizes(to)), ")"});
    for (const Term& term : to.terms) {
      if (!is_written_value(term)) text = replaced(text, term.ruleset->name(), "");
    }
    return text;
  }

  void hide() {
    wanted = paragraph(
        {has_heaps(position)
             ? say("Type a move as all the numbers after it, as “(2, 17)”, or as “20 -> 17”; or “none”.")
             : say("Type a move as the position that it leads to; or “none”."),
         all_ ? say("Put a semicolon between one answer and the next.") : Message()});
    for (const Move& move : winning_) {
      const auto typed =
          if_readable([&] { return read_moves_answer(text_after(move), position, player_, evaluator); });
      if (typed && typed->size() == 1 && typed->front().move &&
          key_of(after(position, *typed->front().move)) == key_of(after(position, move)))
        continue;
      fail_field(
          ErrorCode::unsupported, "hidden",
          fault("cannot-be-hidden", "A move in this position cannot be typed without naming its game."));
    }
  }

  // The moves, if each line is a whole position just as a board sends it. No English is looked for in that.
  std::optional<std::vector<TypedMove>> sent_by_board(std::string_view answer) {
    std::vector<TypedMove> moves;
    for (const std::string_view line : pieces_of(answer, "\n/\r/;")) {
      const std::optional<Position> to = if_readable([&] { return parse_position(line); });
      if (!to || to_string(*to) != line || to->terms.size() < position.terms.size() ||
          moves.size() == most_typed_moves)
        return std::nullopt;
      const std::optional<Move> move = move_between(position, *to, player_, evaluator.work);
      if (!move) return std::nullopt;
      moves.push_back(legal_move(position, *move));
    }
    return moves.empty() ? std::nullopt : std::optional(moves);
  }

  bool is_notation(std::string_view answer) override { return sent_by_board(answer).has_value(); }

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
    // One move seldom brings a vast board's value within reach.
    const std::optional<Game> value =
        greatest_size(position) < Size::vast ? value_in_reach(to, evaluator) : std::nullopt;
    if (!value) {
      return say("In {position}, {player} loses by moving first.",
                 {as_position(to_string(to)), opponent(player_)});
    }
    return say("{position} has the value {value}, where {player} loses by moving first.",
               {as_position(to_string(to)), brief_value(*value, evaluator), opponent(player_)});
  }

  Reading read(std::string_view answer) override {
    try {
      std::optional<std::vector<TypedMove>> sent = sent_by_board(answer);
      typed_ = sent ? *sent : read_moves_answer(answer, position, player_, evaluator);
    } catch (Error& error) {
      if (question.hidden) error.reword(say("I cannot read this as a move."));
      throw;
    }
    if (typed_.empty()) return {"∅", say("no winning move")};
    // Each is sorted and has no repeats, so that the order in which the moves were typed leaves no trace.
    std::set<std::string> keys;
    std::map<std::string, Message> shown;
    for (const TypedMove& typed : typed_) {
      keys.insert(typed.reading.key);
      const Message said = question.hidden
                               ? verbatim(typed.move ? text_after(*typed.move) : std::string(trimmed(answer)))
                               : typed.reading.said;
      shown.emplace(said.english(), said);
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

}  // namespace

std::unique_ptr<Exercise> ask_move(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<MoveExercise>(question, evaluator);
}

}  // namespace grundy
