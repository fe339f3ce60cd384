#include "positions/grid/bit_grid.hpp"

#include <algorithm>
#include <bit>

namespace grundy {
namespace {

constexpr Cells first_cells(std::uint32_t count) { return (Cells{1} << count) - 1; }

Cells left_column(const BitGrid& grid) {
  Cells column = 1;
  for (std::uint32_t span = grid.columns; span < grid.rows * grid.columns; span *= 2)
    column |= column << span;
  return column & first_cells(grid.rows * grid.columns);
}

// Reverses each half of the word by itself. In a half, `count` cells are in use.
Cells halves_reversed(Cells cells, std::uint32_t count) {
  const auto exchange = [&](Cells mask, unsigned span) {
    cells = (cells & mask) << span | (cells >> span & mask);
  };
  exchange(0x5555'5555'5555'5555U, 1);
  exchange(0x3333'3333'3333'3333U, 2);
  exchange(0x0F0F'0F0F'0F0F'0F0FU, 4);
  exchange(0x00FF'00FF'00FF'00FFU, 8);
  exchange(0x0000'FFFF'0000'FFFFU, 16);
  return cells >> (32 - count);
}

Cells reversed(Cells cells, std::uint32_t count) {
  return std::rotl(halves_reversed(cells, 32), 32) >> (64 - count);
}

// Moves the live and the marked cells alike, and both at once where they fit in the halves of one word.
// `move` is given the cells, and the first bit of each half that is in use.
template <class Move>
BitGrid rearranged(const BitGrid& grid, std::uint32_t rows, std::uint32_t columns, Move move) {
  if (rows * columns > 32)
    return {move(grid.live, 1), grid.marked == 0 ? 0 : move(grid.marked, 1), rows, columns};
  const Cells both = move(grid.marked << 32U | grid.live, Cells{1} << 32U | 1U);
  return {both & first_cells(32), both >> 32U, rows, columns};
}

BitGrid upside_down(const BitGrid& grid) {
  return rearranged(grid, grid.rows, grid.columns, [&](Cells cells, Cells firsts) {
    const Cells row = firsts * first_cells(grid.columns);
    Cells image = 0;
    for (std::uint32_t i = 0; i < grid.rows; ++i, cells >>= grid.columns)
      image = image << grid.columns | (cells & row);
    return image;
  });
}

BitGrid lesser(const BitGrid& a, const BitGrid& b) {
  return (a.live != b.live ? a.live < b.live : a.marked < b.marked) ? a : b;
}

BitGrid least_mirror_image(const BitGrid& grid) {
  const std::uint32_t count = grid.rows * grid.columns;
  const BitGrid flipped = upside_down(grid);
  if (count > 32) return lesser(lesser(grid, half_turned(grid)), lesser(flipped, half_turned(flipped)));
  // With an image in one word, the least is chosen without a branch.
  const Cells plain = grid.live << 32U | grid.marked;
  const Cells other = flipped.live << 32U | flipped.marked;
  const Cells least = std::min(std::min(plain, halves_reversed(plain, count)),
                               std::min(other, halves_reversed(other, count)));
  return {least >> 32U, least & first_cells(32), grid.rows, grid.columns};
}

// The region must be connected, so that no row inside it is empty.
BitGrid cropped(Cells region, const BitGrid& grid) {
  Cells live = region;
  Cells marked = region & grid.marked;
  for (; (live & first_cells(grid.columns)) == 0; live >>= grid.columns) marked >>= grid.columns;
  Cells used_columns = 0;
  std::uint32_t rows = 0;
  for (Cells rest = live; rest != 0; rest >>= grid.columns, ++rows) used_columns |= rest;
  used_columns &= first_cells(grid.columns);
  if (used_columns == first_cells(grid.columns)) return {live, marked, rows, grid.columns};
  const auto left = static_cast<std::uint32_t>(std::countr_zero(used_columns));

  BitGrid small{0, 0, 0, 64 - static_cast<std::uint32_t>(std::countl_zero(used_columns)) - left};
  const Cells row = first_cells(small.columns);
  for (live >>= left, marked >>= left; live != 0; live >>= grid.columns, marked >>= grid.columns) {
    const std::uint32_t start = small.rows++ * small.columns;
    small.live |= (live & row) << start;
    small.marked |= (marked & row) << start;
  }
  return small;
}

}  // namespace

Cells BitGrid::pairs_across() const { return live & (live & ~left_column(*this)) >> 1U; }

BitGrid to_bits(const Board& grid, std::string_view letters) {
  BitGrid bits{0, 0, static_cast<std::uint32_t>(grid.rows()), static_cast<std::uint32_t>(grid.columns)};
  Cells cell = 1;
  for (const char letter : grid.cells) {
    if (letter != letters[0]) bits.live |= cell;
    if (letter != letters[0] && letter != letters[1]) bits.marked |= cell;
    cell <<= 1U;
  }
  return bits;
}

Board to_board(const BitGrid& grid, std::string_view letters) {
  Board board{{}, std::string(std::size_t{grid.rows} * grid.columns, letters[0]), grid.columns};
  char* cells = board.cells.data();
  for (Cells rest = grid.live; rest != 0; rest &= rest - 1) {
    cells[std::countr_zero(rest)] = letters[(grid.marked & first_of(rest)) != 0 ? 2 : 1];
  }
  return board;
}

BitGrid transposed(const BitGrid& grid) {
  return rearranged(grid, grid.columns, grid.rows, [&](Cells cells, Cells firsts) {
    Cells image = 0;
    for (std::uint32_t row = 0; row < grid.rows; ++row) {
      for (std::uint32_t to = row; to < grid.rows * grid.columns; to += grid.rows, cells >>= 1U) {
        image |= (cells & firsts) << to;
      }
    }
    return image;
  });
}

BitGrid half_turned(const BitGrid& grid) {
  const std::uint32_t count = grid.rows * grid.columns;
  return {reversed(grid.live, count), reversed(grid.marked, count), grid.rows, grid.columns};
}

BitGrid least_image(const BitGrid& grid, Symmetry symmetry) {
  if (symmetry == Symmetry::none) return grid;
  if (symmetry == Symmetry::mirrors || grid.rows < grid.columns) return least_mirror_image(grid);
  const BitGrid turned = least_mirror_image(transposed(grid));
  return grid.rows > grid.columns ? turned : lesser(turned, least_mirror_image(grid));
}

void append_regions(const BitGrid& grid, const BitRules& rules, std::vector<BitGrid>& out) {
  if (rules.components != nullptr) return rules.components(grid, out);
  const Cells across = grid.pairs_across();
  const Cells down = grid.pairs_down();
  // The first cell of a region has a neighbour after it, so single cells are never visited.
  for (Cells unseen = across | down; unseen != 0;) {
    Cells region = first_of(unseen);
    for (Cells before = 0; region != before;) {
      before = region;
      // Adding a cell to a run of pairs carries along to its right end.
      region |= ((region & across) + across) ^ across;
      region |= (region >> 1U & across) | (region & down) << grid.columns | (region >> grid.columns & down);
    }
    unseen &= ~region;
    const BitGrid small = cropped(region, grid);
    if (rules.is_dead == nullptr || !rules.is_dead(small)) out.push_back(least_image(small, rules.symmetry));
  }
}

}  // namespace grundy
