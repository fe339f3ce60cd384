// Compares a formula or a condition with a region's values. That shows only that it agrees so far.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "language/formula.hpp"
#include "tables/region.hpp"

namespace grundy {

struct Comparison {
  std::vector<std::uint8_t> wrong;  // For each cell.
  std::size_t wrong_count = 0;
  std::size_t checked = 0;
  // The one with the least total, and of those the first.
  std::optional<language::Words> counterexample;
  // What is wrong there, or how far the guess agrees.
  Message verdict;
};

// The guess must be in the game's letters. The result lives as long as the evaluator's work, in which `name`
// tells one test from another.
const Comparison& test_formula(const language::Formula& formula, std::string_view name,
                               const TabledGame& game, const Region& region, Evaluator& evaluator);
const Comparison& test_condition(const language::Condition& condition, std::string_view name,
                                 const TabledGame& game, const Region& region, Convention convention,
                                 Evaluator& evaluator);

}  // namespace grundy
