// Positions and moves as requests name them and results give them: see web/src/engine/calls/positions.ts.
#pragma once

#include <vector>

#include "api/data.hpp"
#include "positions/evaluator.hpp"
#include "positions/position.hpp"

namespace grundy {

struct Turn {
  explicit Turn(const Data& args);

  Position position;
  Player player = Player::left;
  Convention convention;
};

Data describe_ruleset(const Ruleset& ruleset);
Data describe_position(const Position& position);
Data describe_place(Place place);
Data describe_decimals(const std::vector<Heap>& numbers);
Data describe_move(const Position& position, const Move& move);

// How many moves can be listed, when each comes with the whole position that it leaves.
std::size_t room_for_moves(const Position& position);

// With `winnerFirst`, a call leaves out values that would keep a reader waiting for a winner that is known.
// It then sets `pending` if they are worth asking for.
class WantedValues {
 public:
  // The request must have found the winner.
  WantedValues(const Data& args, const Position& position, Evaluator evaluator);

  std::optional<Game> of(const Position& position, Evaluator& evaluator) const;
  [[nodiscard]] bool are_slow() const { return put_off_ >= Size::large; }
  [[nodiscard]] bool are_pending() const { return put_off_ == Size::large; }

 private:
  Size put_off_ = Size::unknown;
};

}  // namespace grundy
