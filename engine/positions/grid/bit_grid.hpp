// Small grids as bits, in which a search finds regions and mirror images a whole grid at a time.
//
// It is the tuned twin of grid.hpp, which serves larger grids and is the tests' oracle.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/outcome.hpp"
#include "positions/board.hpp"
#include "positions/grid/grid.hpp"

namespace grundy {

// One bit a cell, row by row from the lowest bit.
using Cells = std::uint64_t;
inline constexpr std::size_t most_bit_cells = 63;

constexpr Cells first_of(Cells cells) { return cells & (0 - cells); }

struct BitGrid {
  // The live cells whose neighbour to the right is live, and those whose neighbour below is.
  [[nodiscard]] Cells pairs_across() const;
  [[nodiscard]] Cells pairs_down() const { return live & live >> columns; }

  Cells live = 0;
  Cells marked = 0;  // Some of the live cells, in a game that has two kinds.
  std::uint32_t rows = 0;
  std::uint32_t columns = 0;
};

// A game's `moves`, `components` and `negative` once more, in bits.
struct BitRules {
  // A hole, a live cell, and a marked one if the game has any.
  std::string_view letters;
  Symmetry symmetry;
  // Appends the grid that each move leaves.
  void (*moves)(const BitGrid& grid, Player player, std::vector<BitGrid>& out);
  // Null in an impartial game.
  BitGrid (*negative)(const BitGrid& region) = nullptr;
  // Null if every region of two or more cells has a move.
  bool (*is_dead)(const BitGrid& region) = nullptr;
  // Null if the components are the regions that join edge to edge.
  void (*components)(const BitGrid& grid, std::vector<BitGrid>& out) = nullptr;
};

BitGrid to_bits(const Board& grid, std::string_view letters);
Board to_board(const BitGrid& grid, std::string_view letters);

// As in grid.hpp, though another of the images may be the least.
BitGrid transposed(const BitGrid& grid);
BitGrid half_turned(const BitGrid& grid);
BitGrid least_image(const BitGrid& grid, Symmetry symmetry);
// Appends the regions that are not dead.
void append_regions(const BitGrid& grid, const BitRules& rules, std::vector<BitGrid>& out);

}  // namespace grundy
