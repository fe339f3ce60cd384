// A move in one part wins when the part's new value, added to the others, leaves the opponent lost.
#include <utility>

#include "solvers/board_values.hpp"
#include "solvers/misere.hpp"
#include "solvers/part_values.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

// Adds the winning moves in one part to a list, until the list is long enough.
class PartSearch {
 public:
  PartSearch(const Position& position, Place place, Player player, std::size_t most, std::vector<Move>& moves,
             Evaluator& evaluator)
      : place_(place),
        term_(position.terms[place.term]),
        ruleset_(*term_.ruleset),
        board_(term_.parts[place.part]),
        role_(role_in(term_, player)),
        most_(most),
        moves_(moves),
        evaluator_(evaluator),
        games_(evaluator.games) {}

  void normal(Game others) {
    // Left wins by moving to this value or more, and Right by moving to this value or less.
    const Game goal = term_.negated ? others : games_.negative(others, evaluator_.work);
    if (ruleset_.is_impartial(board_) && add_by_nimbers(goal)) return;
    // The wins that a theorem gives come first, because a search of the other moves may reach its limit.
    if (goal == Game{} && ruleset_.outcome_alone(board_)) {
      add_each([&](const Option& option) {
        return option.results.size() == 1 && ruleset_.outcome_alone(option.results[0]) == Outcome::previous;
      });
      if (moves_.size() == most_) return;
    }
    add_each([&](const Option& option) { return leaves_enough(option, goal); });
  }

  void misere(MiserePosition& whole, std::size_t part) {
    if (!ruleset_.misere_heap(board_, evaluator_)) {
      add_each([&](const Option& option) {
        return whole.outcome_after(part, ruleset_, option.results) == Outcome::previous;
      });
    } else if (const std::optional<Heap> size = whole.winning_size(part, ruleset_, board_)) {
      // Each option acts as the Nim heap of its normal value.
      normal(games_.nimber(Nimber{*size}));
    }
  }

 private:
  bool meets(Game value, Game goal) {
    return role_ == Player::left ? games_.at_most(goal, value, evaluator_.work)
                                 : games_.at_most(value, goal, evaluator_.work);
  }

  bool leaves_enough(const Option& option, Game goal) {
    if (goal == Game{} && option.results.size() == 1) {
      if (const std::optional<Outcome> outcome = ruleset_.outcome_alone(option.results.front())) {
        return !wins_moving_first(*outcome, opponent(role_));
      }
    }
    Game value{};
    for (const Board& result : option.results) {
      value = games_.sum(value, value_of(ruleset_, result, evaluator_), evaluator_.work);
    }
    return meets(value, goal);
  }

  // Where at most two nimbers meet the goal, a huge heap need not try every move. Returns whether that is so.
  bool add_by_nimbers(Game goal) {
    // No nimber makes up for a stop on the wrong side of 0.
    if (games_.stop(goal, role_).sign() == (role_ == Player::left ? 1 : -1)) return true;
    // Against ups and *m, all nimbers but *m and *m + * fare alike.
    const std::optional<Compact> compact = games_.as_compact(goal);
    if (!compact || meets(games_.nimber(nim_sum(compact->star, Nimber{2})), goal)) return false;
    for (const Nimber target : {compact->star, nim_sum(compact->star, Nimber{1})}) {
      if (moves_.size() == most_ || !meets(games_.nimber(target), goal)) continue;
      const auto options = ruleset_.moves_to(board_, target, most_ - moves_.size(), evaluator_);
      if (!options) return false;
      for (const Option& option : *options) add(option);
    }
    return true;
  }

  void add_each(Visitor<Option> wins) {
    try_moves(ruleset_, board_, role_, evaluator_.work, [&](const Option& option) {
      if (wins(option)) add(option);
      return moves_.size() < most_;
    });
  }

  void add(const Option& option) {
    Key key;
    for (const Board& result : option.results) add_board(key, result);
    if (moves_.size() < most_ && seen_.add(key.bytes())) moves_.push_back({place_, option});
  }

  Place place_;
  const Term& term_;
  const Ruleset& ruleset_;
  const Board& board_;
  Player role_;
  std::size_t most_;
  std::vector<Move>& moves_;
  Evaluator& evaluator_;
  GameStore& games_;
  KeyTable seen_;
};

}  // namespace

WinningMoves find_winning_moves(const Position& position, Player player, Convention convention,
                                std::size_t most, Evaluator& evaluator) {
  WinningMoves found;
  if (!wins_moving_first(outcome_of(position, convention, evaluator), player)) return found;
  std::optional<PartValues> values;
  std::optional<MiserePosition> misere;
  if (convention == Convention::normal) {
    values.emplace(position, evaluator);
  } else {
    misere.emplace(position, evaluator);
  }

  const std::vector<Place> places = places_of(position);
  for (std::size_t i = 0; i < places.size() && found.moves.size() < most; ++i) {
    if (count_moves(position, places[i], player, 1, evaluator.work) == 0) continue;
    PartSearch part(position, places[i], player, most, found.moves, evaluator);
    try {
      if (values) {
        part.normal(values->others(i));
      } else if (misere) {
        part.misere(*misere, i);
      }
    } catch (const Error& error) {
      if (error.code != ErrorCode::limit) throw;
      found.gap = error;
    }
  }
  return found;
}

std::vector<Move> first_winning_moves(const Position& position, Player player, Convention convention,
                                      std::size_t most, Evaluator& evaluator) {
  WinningMoves found = find_winning_moves(position, player, convention, most, evaluator);
  if (found.gap && found.moves.size() < most) fail_limit(found.gap->cause());
  return std::move(found.moves);
}

}  // namespace grundy
