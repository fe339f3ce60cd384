// Who wins a position under normal play, by a search that needs no value of its large parts.
//
// Its tables are the request's own, so what it can reach never depends on what a session has cached.
#pragma once

#include <optional>
#include <vector>

#include "core/error.hpp"
#include "positions/evaluator.hpp"
#include "positions/position.hpp"
#include "solvers/summands.hpp"

namespace grundy {

// All the searches of a request share `most_searched_moves`, past which this is a `limit` error.
bool search_wins_first(const Position& position, Player player, Evaluator& evaluator);
// The same, if the request's searches so far have settled it.
std::optional<bool> settled_wins_first(const Position& position, Player player, Evaluator& evaluator);

// One way to an answer, and the evaluator with its allowance.
struct Try {
  bool searches;
  Evaluator evaluator;
};

// In the order that suits the position.
std::vector<Try> tries_for(const Position& position, const Evaluator& evaluator);
// Whether a position that had this refusal of its value is merely too large for one.
bool search_may_succeed(const Position& position, const Error& refusal);

// Answers by the first try that meets no limit. If all do, the refusal is that of the first full one.
template <class ByValues, class BySearch>
auto either_way(const Position& position, const Evaluator& evaluator, ByValues by_values,
                BySearch by_search) {
  std::optional<Error> refusal;
  for (auto [searches, allowed] : tries_for(position, evaluator)) {
    try {
      return searches ? by_search(allowed) : by_values(allowed);
    } catch (const Error& error) {
      if (error.code != ErrorCode::limit) throw;
      if (!refusal && allowed.most_searched_moves == evaluator.most_searched_moves) refusal = error;
      if (!searches && !search_may_succeed(position, error)) throw Error(refusal.value_or(error));
    }
  }
  throw Error(refusal.value());
}

}  // namespace grundy
