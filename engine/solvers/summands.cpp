#include "solvers/summands.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "solvers/board_values.hpp"

namespace grundy {
namespace {

// For the value of a large board that is not the largest.
constexpr std::uint64_t most_moves_for_a_value = 2'000'000;

bool cancel(const Summand& a, const Summand& b) {
  const Ruleset& ruleset = *a.ruleset;
  if (a.estimate.bulk != b.estimate.bulk || a.board != b.board) return false;
  return (a.negated != b.negated || ruleset.is_impartial(a.board)) && ruleset.always_ends() &&
         ruleset.key() == b.ruleset->key();
}

// With its sign in its board, where the game can put it there.
Summand summand_of(const Rules& ruleset, Board board, bool negated) {
  if (std::optional<Board> negative = negated ? ruleset->negative(board) : std::nullopt) {
    board = std::move(*negative);
    negated = false;
  }
  const Estimate estimate = ruleset->estimate(board);
  return {ruleset, std::move(board), negated, estimate};
}

void add_or_cancel(std::vector<Summand>& summands, Summand summand) {
  if (summand.estimate.outcome == Outcome::previous) return;
  Summand twin = summand;
  if (std::optional<Board> negative = summand.ruleset->negative(summand.board)) {
    twin.board = std::move(*negative);
    twin.negated = true;
  }
  const auto opposite = std::find_if(summands.begin(), summands.end(),
                                     [&](const Summand& other) { return cancel(twin, other); });
  if (opposite != summands.end()) {
    summands.erase(opposite);
  } else {
    summands.push_back(std::move(summand));
  }
}

std::optional<Game> affordable_value(const Summand& summand, KeyTable& given_up, Evaluator evaluator) {
  const Size size = summand.estimate.size;
  const bool may_fail = size == Size::unknown || size == Size::large;
  if (size >= Size::vast || (may_fail && given_up.find(summand.ruleset->key()))) return std::nullopt;
  if (size == Size::large) {
    evaluator.most_searched_moves = std::min(evaluator.most_searched_moves, most_moves_for_a_value);
  }
  try {
    return value_if_known(*summand.ruleset, summand.board, evaluator);
  } catch (const Error& error) {
    if (error.code != ErrorCode::limit) throw;
    return std::nullopt;
  }
}

void join(std::vector<Summand>& summands) {
  while (summands.size() > 1) {
    const Summand& last = summands.back();
    Summand& before = summands[summands.size() - 2];
    if (last.negated || before.negated || last.ruleset->key() != before.ruleset->key()) return;
    std::optional<Board> both = last.ruleset->joined(before.board, last.board);
    if (!both) return;
    before = summand_of(last.ruleset, std::move(*both), false);
    summands.pop_back();
  }
}

}  // namespace

Size greatest_size(const Position& position) {
  Size greatest = Size::unknown;
  std::vector<Board> components;
  for (const Term& term : position.terms) {
    if (!is_board(term)) continue;
    for (const Board& board : term.parts) {
      if (term.ruleset->estimate(board).size < Size::large || term.ruleset->outcome_alone(board)) continue;
      components.clear();
      term.ruleset->components(board, components);
      for (const Board& component : components) {
        const Estimate estimate = term.ruleset->estimate(component);
        if (estimate.outcome != Outcome::previous) greatest = std::max(greatest, estimate.size);
      }
    }
  }
  return greatest;
}

bool tries_both(const Position& position) {
  return std::any_of(position.terms.begin(), position.terms.end(), [](const Term& term) {
    return is_board(term) && std::any_of(term.parts.begin(), term.parts.end(), [&](const Board& board) {
             return term.ruleset->estimate(board).tries_both;
           });
  });
}

bool value_may_lag(const Position& position) {
  return greatest_size(position) >= Size::large || tries_both(position);
}

Summands summands_of(const Position& position, KeyTable& given_up, Evaluator& evaluator) {
  GameStore& games = evaluator.games;
  Summands found;
  const auto add_value = [&](Game value, bool negated) {
    found.beside = negated ? games.difference(found.beside, value, evaluator.work)
                           : games.sum(found.beside, value, evaluator.work);
  };
  std::vector<Summand> summands;
  for (const Term& term : position.terms) {
    for (const Board& board : term.parts) {
      if (!is_board(term)) {
        add_value(value_of(*term.ruleset, board, evaluator), term.negated);
      } else if (term.ruleset->outcome_alone(board) != Outcome::previous) {
        std::vector<Board> components;
        term.ruleset->components(board, components);
        for (Board& component : components) {
          add_or_cancel(summands, summand_of(term.ruleset, std::move(component), term.negated));
        }
      }
    }
  }

  const auto largest =
      std::max_element(summands.begin(), summands.end(), [](const Summand& a, const Summand& b) {
        return std::pair(a.estimate.size, a.estimate.bulk) < std::pair(b.estimate.size, b.estimate.bulk);
      });
  std::vector<std::string> failed;
  for (const Summand& summand : summands) {
    const bool tried = &summand != &*largest || summand.estimate.size < Size::large;
    if (const auto value = tried ? affordable_value(summand, given_up, evaluator) : std::nullopt) {
      add_value(*value, summand.negated);
      continue;
    }
    found.boards.push_back(summand);
    if (tried) failed.push_back(summand.ruleset->key());
  }
  // Only now, as a pause must not change what is tried.
  for (const std::string& key : failed) given_up.add(key);
  join(found.boards);
  return found;
}

}  // namespace grundy
