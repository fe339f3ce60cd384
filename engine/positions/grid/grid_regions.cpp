// The regions and mirror images of a grid of any size.
#include <algorithm>
#include <array>
#include <utility>

#include "core/grid_reading.hpp"
#include "positions/grid/grid.hpp"

namespace grundy {
namespace {

void turn_upside_down(Board& grid) {
  char* top = grid.cells.data();
  for (char* bottom = top + grid.cells.size() - grid.columns; top < bottom; bottom -= grid.columns) {
    for (std::size_t column = 0; column < grid.columns; ++column) std::swap(*top++, bottom[column]);
  }
}

void mirror_to_least(Board& grid) {
  const auto columns = static_cast<std::ptrdiff_t>(grid.columns);
  const auto rows = static_cast<std::ptrdiff_t>(grid.rows());
  const char* top = grid.cells.data();
  const char* bottom = top + (rows - 1) * columns;
  GridReading least{top, columns, 1};
  for (const GridReading& other :
       {GridReading{top + columns - 1, columns, -1}, GridReading{bottom, -columns, 1},
        GridReading{bottom + columns - 1, -columns, -1}}) {
    if (reads_before(other, least, rows, columns)) least = other;
  }
  // Reversing the cells mirrors the grid both ways.
  if (least.across < 0) std::reverse(grid.cells.begin(), grid.cells.end());
  if ((least.across < 0) != (least.down < 0)) turn_upside_down(grid);
}

struct Square {
  std::uint16_t row;
  std::uint16_t column;
};

}  // namespace

Board transposed(const Board& grid) {
  Board turned{{}, grid.cells, grid.rows()};
  const char* cell = grid.cells.data();
  for (std::size_t row = 0; row < turned.columns; ++row) {
    for (std::size_t column = 0; column < grid.columns; ++column)
      turned.cells[column * turned.columns + row] = *cell++;
  }
  return turned;
}

Board least_image(Board grid, Symmetry symmetry) {
  if (symmetry == Symmetry::none) return grid;
  const bool turns = symmetry == Symmetry::mirrors_and_turns;
  if (turns && grid.rows() > grid.columns) grid = transposed(grid);
  mirror_to_least(grid);
  if (turns && grid.rows() == grid.columns) {
    Board turned = transposed(grid);
    mirror_to_least(turned);
    if (turned.cells < grid.cells) return turned;
  }
  return grid;
}

void append_regions(const Board& grid, char hole, Symmetry symmetry, std::vector<Board>& out) {
  const std::size_t rows = grid.rows();
  const std::size_t columns = grid.columns;
  std::array<char, most_cells> unseen;
  std::array<Square, most_cells> region;
  std::copy(grid.cells.begin(), grid.cells.end(), unseen.begin());
  std::size_t size = 0;
  const auto reach = [&](std::size_t row, std::size_t column) {
    if (std::exchange(unseen[row * columns + column], hole) == hole) return;
    region[size++] = {static_cast<std::uint16_t>(row), static_cast<std::uint16_t>(column)};
  };

  for (std::size_t first = 0; first < grid.cells.size(); ++first) {
    if (unseen[first] == hole) continue;
    const std::size_t top = first / columns;
    std::size_t bottom = top;
    std::size_t left = columns;
    std::size_t right = 0;
    size = 0;
    reach(top, first % columns);
    for (std::size_t i = 0; i < size; ++i) {
      const std::size_t row = region[i].row;
      const std::size_t column = region[i].column;
      bottom = std::max(bottom, row);
      left = std::min(left, column);
      right = std::max(right, column);
      if (row > top) reach(row - 1, column);
      if (row + 1 < rows) reach(row + 1, column);
      if (column > 0) reach(row, column - 1);
      if (column + 1 < columns) reach(row, column + 1);
    }
    if (size < 2) continue;

    const std::size_t width = right - left + 1;
    Board cropped{{}, std::string((bottom - top + 1) * width, hole), width};
    char* cells = cropped.cells.data();
    for (std::size_t i = 0; i < size; ++i) {
      const Square square = region[i];
      cells[(square.row - top) * width + square.column - left] =
          grid.cells[square.row * columns + square.column];
    }
    out.push_back(least_image(std::move(cropped), symmetry));
  }
}

}  // namespace grundy
