// A position as the search for its winner takes it: the few boards that must be searched, and one value.
#pragma once

#include <cstddef>
#include <vector>

#include "core/key_table.hpp"
#include "positions/evaluator.hpp"
#include "positions/position.hpp"

namespace grundy {

// One component, or several that their game has joined.
struct Summand {
  Rules ruleset;
  Board board;
  bool negated = false;
  Estimate estimate;
};

struct Summands {
  std::vector<Summand> boards;
  Game beside{};
};

// The greatest size of any component, leaving out boards whose winner a theorem gives.
Size greatest_size(const Position& position);
// Whether the estimate of some board asks for that.
bool tries_both(const Position& position);
// Either of those: its winner may be known long before its value.
bool value_may_lag(const Position& position);

// `given_up` names the games whose values have met a limit in this request. They are not tried again.
Summands summands_of(const Position& position, KeyTable& given_up, Evaluator& evaluator);

}  // namespace grundy
