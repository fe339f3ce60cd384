// The outcomes and values of all the positions in a box of numbers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tables/tabled_game.hpp"

namespace grundy {

// Its cells are counted with the last letter running fastest.
struct Region {
  static constexpr std::size_t most_cells = 1'100'000;

  // A `limit` error if there are too many.
  [[nodiscard]] std::size_t cells() const;
  void locate(std::size_t cell, language::Words& at) const;

  std::vector<Heap> from;
  std::vector<Heap> size;
};

struct RegionValues {
  // For a cell that is no position, or that was refused.
  static constexpr std::uint8_t none = 255;

  [[nodiscard]] bool has_values() const { return !values.empty(); }

  std::vector<std::uint8_t> outcomes;
  // Grundy values, or for a partizan game ids in the evaluator's store. None under misère play or with a
  // cycle.
  std::vector<std::uint32_t> values;
  std::vector<std::string> cycle;
  std::optional<Error> problem;  // Of the first cell that was refused.
};

// It lives as long as the evaluator's work.
const RegionValues& solve_region(const TabledGame& game, const Region& region, Convention convention,
                                 Evaluator& evaluator);

}  // namespace grundy
