// The value of one board: by a theorem where its ruleset has one, and else by a search with a table.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/cache.hpp"
#include "core/key_table.hpp"
#include "core/work.hpp"
#include "partizan/game_store.hpp"
#include "rulesets/ruleset.hpp"

namespace grundy {

class SequenceCache;

// The values and positions that a session has solved.
class Solved final : public Cache {
 public:
  Tables tables;
  GameStore games;

  [[nodiscard]] std::size_t bytes() const override { return tables.bytes() + games.bytes(); }
};

// One search tries no more moves than this. A move on a large board counts once for every 32 cells.
inline constexpr std::uint64_t most_searched_moves = 16'000'000;

// One request's view of a session. Whatever takes an evaluator may pause, or end in a `limit` error.
class Evaluator {
 public:
  Evaluator(SequenceCache& known_sequences, Solved& solved, Work& request)
      : sequences(known_sequences), games(solved.games), tables(solved.tables), work(request) {}

  // For an impartial board only.
  Nimber nimber(const Ruleset& ruleset, const Board& board);
  Game value(const Ruleset& ruleset, const Board& board);
  // Nothing where the ruleset can tell only who wins.
  std::optional<Game> value_if_known(const Ruleset& ruleset, const Board& board);

  SequenceCache& sequences;
  GameStore& games;
  Tables& tables;
  Work& work;
  // A caller that cannot keep its user waiting lowers this.
  std::uint64_t patience = most_searched_moves;
};

}  // namespace grundy
