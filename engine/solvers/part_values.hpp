// The value of each part of a position, and the sums of those values that play asks about.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "positions/evaluator.hpp"
#include "positions/position.hpp"

namespace grundy {

// Parts are counted as in `places_of`. A sum that needs a value which is not known is a `limit` error.
class PartValues {
 public:
  PartValues(const Position& position, Evaluator& evaluator);

  [[nodiscard]] const std::vector<Place>& places() const { return places_; }
  // The first part whose ruleset can tell only who wins it.
  [[nodiscard]] std::optional<std::size_t> unknown() const;

  Game total() { return others(places_.size()); }
  // The sum of all parts but this one.
  Game others(std::size_t skipped);
  // It compares the last summand with the others, which spares the largest sum.
  Outcome outcome();

 private:
  Game sum_not_compact(std::size_t skipped);

  struct Part {
    std::optional<Game> value;  // With the term's sign.
    bool compact = false;
  };

  const Position& position_;
  Evaluator& evaluator_;
  std::vector<Place> places_;
  std::vector<Part> parts_;
  // Numbers, ups and nimbers add and subtract for nothing, so they are gathered before any tree is touched.
  Compact compact_sum_;
  std::vector<std::size_t> not_compact_;
};

}  // namespace grundy
