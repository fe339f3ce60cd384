#include "solvers/misere.hpp"

#include <algorithm>

#include "impartial/heap_options.hpp"

namespace grundy {
namespace {

Message by_bouton(bool large, std::size_t ones, bool next) {
  if (large) {
    return next ? say("Some heap has more than one counter, so by Bouton’s rule the outcome is as in normal "
                      "Nim: the nim-sum is not 0.")
                : say("Some heap has more than one counter, so by Bouton’s rule the outcome is as in normal "
                      "Nim: the nim-sum is 0.");
  }
  return next ? say("No heap has more than one counter, and the number of counters, {count}, is even: the "
                    "second player must take the last.",
                    {ones})
              : say("No heap has more than one counter, and the number of counters, {count}, is odd: the "
                    "first player must take the last.",
                    {ones});
}

Message by_ferguson(bool large, std::size_t ones, bool next) {
  Message verdict =
      say("No value is above 1, so by Bouton’s rule the next player wins just when the number of ones is "
          "even. It is {count}.",
          {ones});
  if (large) {
    verdict = next ? say("Some value is above 1, so by Bouton’s rule the outcome is as in normal play: the "
                         "nim-sum is not 0.")
                   : say("Some value is above 1, so by Bouton’s rule the outcome is as in normal play: the "
                         "nim-sum is 0.");
  }
  return paragraph({say("By Ferguson’s theorem, a heap of a subtraction game acts in misère play as the Nim "
                        "heap of its Grundy value."),
                    verdict});
}

constexpr Outcome outcome_if(bool first_player_wins) {
  return first_player_wins ? Outcome::next : Outcome::previous;
}

}  // namespace

void refuse_long_games(const Term& term, Evaluator& evaluator) {
  const HeapRule* rule = heap_rule_of(term);
  if (rule == nullptr) return;
  for (const Board& heap : term.parts) {
    if (term.ruleset->misere_heap(heap, evaluator)) continue;
    const Heap size = heap.numbers.front();
    if (size / std::max<Heap>(rule->reach(), 1) > most_misere_moves && count_options(*rule, size, 1) > 0) {
      fail_misere_limit();
    }
  }
}

MiserePosition::MiserePosition(const Position& position, Evaluator& evaluator)
    : work_(evaluator.work), sums_(to_string(position), evaluator), starts_(1, 0) {
  if (!is_impartial(position)) fail_partizan();
  for (const Term& term : position.terms) refuse_long_games(term, evaluator);
  for (const Place place : places_of(position)) {
    sums_.add_trees(*position.terms[place.term].ruleset, board_at(position, place), trees_);
    starts_.push_back(trees_.size());
  }
}

Trees MiserePosition::trees_without(std::size_t part) const {
  Trees rest = trees_;
  rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(starts_[part]),
             rest.begin() + static_cast<std::ptrdiff_t>(starts_[part + 1]));
  return rest;
}

Outcome MiserePosition::outcome() { return outcome_if(sums_.first_player_wins(trees_)); }

Outcome MiserePosition::outcome_after(std::size_t part, const Ruleset& ruleset,
                                      const std::vector<Board>& results) {
  Trees trees = trees_without(part);
  for (const Board& result : results) sums_.add_trees(ruleset, result, trees);
  return outcome_if(sums_.first_player_wins(trees));
}

std::optional<Heap> MiserePosition::winning_size(std::size_t part, const Ruleset& ruleset,
                                                 const Board& board) {
  Trees trees = trees_without(part);
  Tree sum = 0;
  Tree bits = 0;
  for (const Tree tree : trees) {
    sum ^= tree;
    bits |= tree;
  }
  if (is_heap(bits)) return size_of_heap(sum) ^ (size_of_heap(bits) <= 1 ? 1U : 0U);
  // No option of a heap has more moves than the heap, and no value is above the number of moves.
  const std::size_t moves = count_moves(ruleset, board, Player::left, most_moves, work_);
  trees.push_back(tree_of_heap(0));
  for (Heap size = 0; size <= moves || moves == most_moves; trees.back() = tree_of_heap(++size)) {
    if (!sums_.first_player_wins(trees)) return size;
  }
  return std::nullopt;
}

Message misere_reason(const Position& position, Outcome outcome, Evaluator& evaluator) {
  const bool next = outcome == Outcome::next;
  if (!can_move(position, Player::left, evaluator.work))
    return say("There is no move, and in misère play the player who cannot move wins.");
  std::size_t ones = 0;
  bool large = false;
  bool plain_nim = true;
  for (const Place place : places_of(position)) {
    const Ruleset& ruleset = *position.terms[place.term].ruleset;
    const std::optional<Heap> size = ruleset.misere_heap(board_at(position, place), evaluator);
    if (!size) {
      return paragraph(
          {say("Grundy values do not decide misère play of this game."),
           next ? say("A search of the whole game shows that some move leads to a P-position.")
                : say("A search of the whole game shows that every move leads to an N-position.")});
    }
    ones += *size == 1 ? 1 : 0;
    large = large || *size > 1;
    plain_nim = plain_nim && ruleset.nim_heap(board_at(position, place));
  }
  return plain_nim ? by_bouton(large, ones, next) : by_ferguson(large, ones, next);
}

}  // namespace grundy
