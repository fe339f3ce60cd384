#include "positions/grid/grid.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace grundy {
namespace {

Board filled(std::size_t rows, std::size_t columns, std::string_view pattern) {
  Board grid{{}, {}, columns};
  for (std::size_t cell = 0; cell < rows * columns; ++cell) {
    grid.cells += pattern[(cell / columns + cell % columns) % pattern.size()];
  }
  return grid;
}

void check_size(Arguments& arguments, Heap cells) {
  if (cells == 0)
    arguments.fail(ErrorCode::syntax, fault("empty-board", "A board needs at least one row and one column."));
  if (cells > most_cells) {
    arguments.fail(ErrorCode::limit, fault("board-too-large",
                                           "A board can have at most {most, number} squares.", {most_cells}));
  }
}

}  // namespace

Board parse_grid(Arguments& arguments, std::string_view letters, const Message& legend,
                 std::string_view pattern) {
  if (const std::optional<Arguments::Size> size = arguments.size(most_cells)) {
    check_size(arguments, size->rows * size->columns);
    return filled(static_cast<std::size_t>(size->rows), static_cast<std::size_t>(size->columns), pattern);
  }
  const std::string text = arguments.picture(cat({letters, "|"}), legend);
  Board grid{{}, {}, std::min(text.find('|'), text.size())};
  for (std::size_t start = 0, row = 1; start <= text.size(); ++row) {
    const std::size_t length = std::min(text.find('|', start), text.size()) - start;
    if (length != grid.columns) {
      arguments.fail_at(start, start + length,
                        fault("uneven-rows",
                              "The rows must be equally long, but row 1 has length {first} and row {row} has "
                              "length {length}.",
                              {grid.columns, row, length}));
    }
    grid.cells.append(text, start, length);
    start += length + 1;
  }
  check_size(arguments, grid.cells.size());
  return grid;
}

std::string format_grid(const Board& grid, std::string_view pattern) {
  if (grid == filled(grid.rows(), grid.columns, pattern)) return cat({grid.rows(), "x", grid.columns});
  return cat({"\"", join(rows_of(grid), "|"), "\""});
}

std::size_t count_blocks(const Board& grid, char hole) {
  const auto is_live_pair = [&](std::size_t cell) {
    return grid.cells[cell - 1] != hole && grid.cells[cell] != hole;
  };
  std::size_t blocks = 0;
  for (std::size_t cell = grid.columns; cell < grid.cells.size(); ++cell) {
    if (cell % grid.columns != 0 && is_live_pair(cell) && is_live_pair(cell - grid.columns)) ++blocks;
  }
  return blocks;
}

void refuse_wide_region(const Board& region, char hole) {
  // Every position of a search comes here, and no smaller rectangle holds too many blocks.
  if (region.cells.size() < 36) return;
  const std::size_t blocks = count_blocks(region, hole);
  if (blocks > most_blocks) {
    fail_limit(fault("search-too-large",
                     "This position is too large to solve: a search takes at most {most} blocks of 2 by 2 "
                     "squares, overlaps included, and this board has {blocks}. Try a smaller one.",
                     {most_blocks, blocks}));
  }
}

}  // namespace grundy
