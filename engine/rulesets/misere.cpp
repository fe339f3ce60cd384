#include "rulesets/misere.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "impartial/heap_options.hpp"
#include "rulesets/misere_sums.hpp"

namespace grundy {
namespace {

// Quick to make, as it is made for every move. Positions that share one merely share a limit.
std::string account_of(const Position& position) {
  std::string account;
  for (const Term& term : position.terms) {
    account += term.ruleset->about().name;
    for (const Board& part : term.parts) append_key(account, part);
  }
  return account;
}

// Spares the wait for a search that cannot end in time, because one line of play alone is too long.
void refuse_long_games(const Term& term) {
  const HeapRule* rule = heap_rule_of(term);
  if (rule == nullptr || rule->family == HeapRule::Family::nim) return;
  for (const Board& heap : term.parts) {
    const Heap size = heap.numbers.front();
    if (size / std::max<Heap>(rule->reach(), 1) > most_misere_moves && count_options(*rule, size, 1) > 0) {
      fail_misere_limit();
    }
  }
}

Trees trees_of(const Position& position, std::optional<Place> skipped, MisereSums& sums) {
  Trees trees;
  for (const Place place : places_of(position)) {
    if (place != skipped) sums.add_trees(*position.terms[place.term].ruleset, board_at(position, place), trees);
  }
  return trees;
}

constexpr Outcome outcome_if(bool first_player_wins) {
  return first_player_wins ? Outcome::next : Outcome::previous;
}

}  // namespace

Outcome misere_outcome(const Position& position, Evaluator& evaluator) {
  if (!is_impartial(position)) fail_partizan();
  for (const Term& term : position.terms) refuse_long_games(term);
  MisereSums sums(account_of(position), evaluator);
  return outcome_if(sums.first_player_wins(trees_of(position, std::nullopt, sums)));
}

Outcome misere_outcome_after(const Position& position, const Move& move, Evaluator& evaluator) {
  MisereSums sums(account_of(position), evaluator);
  Trees trees = trees_of(position, move.place, sums);
  for (const Board& result : move.option.results) {
    sums.add_trees(*position.terms[move.place.term].ruleset, result, trees);
  }
  return outcome_if(sums.first_player_wins(trees));
}

std::optional<Heap> misere_winning_size(const Position& position, Place place, Evaluator& evaluator) {
  const Heap size = position.terms[place.term].ruleset->nim_heap(board_at(position, place)).value();
  MisereSums sums(account_of(position), evaluator);
  Trees trees = trees_of(position, place, sums);
  Heap target = 0;
  if (std::all_of(trees.begin(), trees.end(), is_heap)) {
    for (const Tree heap : trees) target ^= size_of_heap(heap);
    if (std::all_of(trees.begin(), trees.end(), [](Tree heap) { return size_of_heap(heap) <= 1; })) target ^= 1U;
  } else {
    trees.push_back(tree_of_heap(0));
    while (target < size && sums.first_player_wins(trees)) trees.back() = tree_of_heap(++target);
  }
  return target < size ? std::optional(target) : std::nullopt;
}

std::string misere_reason(const Position& position, Outcome outcome) {
  const bool next = outcome == Outcome::next;
  if (!can_move(position, Player::left)) return "There is no move, and in misère play the player who cannot move wins.";
  std::size_t ones = 0;
  bool large = false;
  for (const Place place : places_of(position)) {
    const std::optional<Heap> size = position.terms[place.term].ruleset->nim_heap(board_at(position, place));
    if (!size) {
      return cat({"Grundy values do not decide misère play. A search of the whole game shows that ",
                  next ? "some move leads to a P-position." : "every move leads to an N-position."});
    }
    ones += *size == 1 ? 1 : 0;
    large = large || *size > 1;
  }
  if (large) {
    return cat({"Some heap has more than one counter, so by Bouton’s rule the outcome is as in normal Nim: the "
                "nim-sum is ",
                next ? "not 0." : "0."});
  }
  return cat({"No heap has more than one counter, and the number of counters, ", ones, ", is ",
              next ? "even: the second" : "odd: the first", " player must take the last."});
}

}  // namespace grundy
