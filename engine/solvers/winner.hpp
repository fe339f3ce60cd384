// Who wins a position under normal play, by a search that needs no value of its large parts.
//
// Its tables are the request's own, so what it can reach never depends on what a session has cached.
#pragma once

#include <optional>

#include "core/error.hpp"
#include "positions/evaluator.hpp"
#include "positions/position.hpp"
#include "solvers/summands.hpp"

namespace grundy {

// All the searches of a request share `most_searched_moves`, past which this is a `limit` error.
bool search_wins_first(const Position& position, Player player, Evaluator& evaluator);
// The same, if the request's searches so far have settled it.
std::optional<bool> settled_wins_first(const Position& position, Player player, Evaluator& evaluator);

// Whether a position that had this refusal of its value is merely too large for one.
bool search_may_succeed(const Position& position, const Error& refusal);

// Answers in the way that suits the position, and in the other if that meets a limit. If both do, the refusal
// is that of the first.
template <class ByValues, class BySearch>
auto either_way(const Position& position, ByValues by_values, BySearch by_search) {
  const bool search_first = greatest_size(position) >= Size::large;
  std::optional<Error> refusal;
  for (const bool search : {search_first, !search_first}) {
    try {
      return search ? by_search() : by_values();
    } catch (const Error& error) {
      if (error.code != ErrorCode::limit) throw;
      if (!refusal) refusal = error;
      if (!search && !search_may_succeed(position, error)) break;
    }
  }
  throw Error(refusal.value());
}

}  // namespace grundy
