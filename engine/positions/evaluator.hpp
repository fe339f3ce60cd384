// What solvers and a ruleset's shortcuts work with: a session's caches, as one request sees them.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/cache.hpp"
#include "core/key_table.hpp"
#include "core/work.hpp"
#include "partizan/game_store.hpp"

namespace grundy {

class SequenceCache;

// The values and positions that a session has solved.
class Solved final : public Cache {
 public:
  [[nodiscard]] std::size_t bytes() const override { return tables.bytes() + games.bytes(); }

  Tables tables;
  GameStore games;
};

// Whatever takes an evaluator may pause, or end in a `limit` error.
struct Evaluator {
  Evaluator(SequenceCache& known_sequences, Solved& solved, Work& request)
      : sequences(known_sequences), games(solved.games), tables(solved.tables), work(request) {}

  SequenceCache& sequences;
  GameStore& games;
  Tables& tables;
  Work& work;
  // For one search, where a move on a large board counts once for every 32 cells. A caller that cannot keep
  // its user waiting lowers it.
  std::uint64_t most_searched_moves = 16'000'000;
};

}  // namespace grundy
