// What the games of an example must meet: "G is N, H is N, G + H is P", "G > 0, G < *2", "G is misère N".
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "positions/evaluator.hpp"
#include "positions/position.hpp"

namespace grundy {

// Each is about who wins a sum, as G > H is about G − H.
struct Need {
  struct Use {
    std::size_t game;  // An index into `Needs::names`.
    bool negated;
  };

  [[nodiscard]] Position sum_of(const std::vector<Position>& games) const;
  [[nodiscard]] bool holds(const std::vector<Position>& games, Evaluator& evaluator) const;

  std::vector<Use> uses;
  Position rest;
  std::uint8_t outcomes = 0;  // A bit for each that will do.
  Convention convention = Convention::normal;
  Message words;
};

struct Needs {
  // A need is under the usual convention unless it says "misère" or "normal".
  Needs(std::string_view text, Convention usual);

  std::vector<std::string> names;  // Of G, H and K, those that occur.
  std::vector<Need> all;
};

}  // namespace grundy
