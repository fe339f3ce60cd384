// A move in one part wins when the part's new value, added to the others, leaves the opponent lost.
// Where values are out of reach, each move is made, and the search says who wins what it leaves.
#include <utility>

#include "solvers/board_values.hpp"
#include "solvers/misere.hpp"
#include "solvers/part_values.hpp"
#include "solvers/sums.hpp"
#include "solvers/winner.hpp"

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

  // A move that is too hard to judge leaves a gap, and a later one may still be settled.
  void searched(const Position& position, Player player, std::optional<Error>& gap) {
    if (places_of(position).size() == 1 && ruleset_.is_impartial(board_) && add_by_nimbers(Game{})) return;
    add_each([&](const Option& option) {
      try {
        return !search_wins_first(after(position, {place_, option}), opponent(player), evaluator_);
      } catch (const Error& error) {
        if (error.code != ErrorCode::limit) throw;
        gap = error;
        return false;
      }
    });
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

template <class Find>
void find_in_parts(const Position& position, Player player, std::size_t most, WinningMoves& found,
                   Evaluator& evaluator, Find find) {
  const std::vector<Place> places = places_of(position);
  for (std::size_t i = 0; i < places.size() && found.moves.size() < most; ++i) {
    if (count_moves(position, places[i], player, 1, evaluator.work) == 0) continue;
    PartSearch part(position, places[i], player, most, found.moves, evaluator);
    try {
      find(part, i);
    } catch (const Error& error) {
      if (error.code != ErrorCode::limit) throw;
      found.gap = error;
    }
  }
}

}  // namespace

WinningMoves find_winning_moves(const Position& position, Player player, Convention convention,
                                std::size_t most, Evaluator& evaluator) {
  if (convention == Convention::misere) {
    WinningMoves found;
    MiserePosition whole(position, evaluator);
    if (!wins_moving_first(whole.outcome(), player)) return found;
    find_in_parts(position, player, most, found, evaluator,
                  [&](PartSearch& part, std::size_t i) { part.misere(whole, i); });
    return found;
  }
  // A list with a gap is kept while the other way is tried.
  std::optional<WinningMoves> partial;
  const auto checked = [&](WinningMoves found) {
    if (!found.gap || found.moves.size() == most) return found;
    if (!partial || partial->moves.size() < found.moves.size()) partial = found;
    throw Error(*found.gap);
  };
  const auto by_values = [&](Evaluator& allowed) {
    WinningMoves found;
    PartValues values(position, allowed);
    if (!wins_moving_first(values.outcome(), player)) return found;
    find_in_parts(position, player, most, found, allowed,
                  [&](PartSearch& part, std::size_t i) { part.normal(values.others(i)); });
    return checked(std::move(found));
  };
  const auto by_search = [&](Evaluator& allowed) {
    WinningMoves found;
    if (!search_wins_first(position, player, allowed)) return found;
    find_in_parts(position, player, most, found, allowed,
                  [&](PartSearch& part, std::size_t /*i*/) { part.searched(position, player, found.gap); });
    return checked(std::move(found));
  };
  try {
    return either_way(position, evaluator, by_values, by_search);
  } catch (const Error& error) {
    if (error.code != ErrorCode::limit || !partial) throw;
    return *partial;
  }
}

std::vector<Move> first_winning_moves(const Position& position, Player player, Convention convention,
                                      std::size_t most, Evaluator& evaluator) {
  WinningMoves found = find_winning_moves(position, player, convention, most, evaluator);
  if (found.gap && found.moves.size() < most) fail_limit(found.gap->cause());
  return std::move(found.moves);
}

}  // namespace grundy
