#include "homework/kinds/moving.hpp"

#include <algorithm>

#include "homework/position_facts.hpp"
#include "homework/working.hpp"
#include "notation/position_notation.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

constexpr std::size_t most_replies = 8;

}  // namespace

MovingExercise::MovingExercise(const Question& asked, const Evaluator& solver)
    : Exercise(asked, solver), player_(question.player), convention_(question.convention) {
  position = question.read(Field::position, parse_position);
  claims_ = Claims::several;
  impartial_ = is_impartial(position);
  outcome_ = outcome_of(position, convention_, evaluator);
}

std::vector<Move> MovingExercise::winning(const Position& from, Player player, std::size_t most) {
  return first_winning_moves(from, player, convention_, most, evaluator);
}

std::optional<Marking> MovingExercise::refute(const Position& from, const Move& move) {
  const Position to = after(from, move);
  const Player other = opponent(player_);
  if (!wins_first(to, other, convention_, evaluator)) return std::nullopt;
  const std::vector<Move> replies = find_winning_moves(to, other, convention_, most_replies, evaluator).moves;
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

Solution MovingExercise::strategy() {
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

}  // namespace grundy
