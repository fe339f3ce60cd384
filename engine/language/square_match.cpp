#include "language/square_match.hpp"

#include <algorithm>

namespace grundy::language {

void list_tracks(const Line& line, std::size_t rows, std::size_t columns, std::vector<Track>& out) {
  out.clear();
  const auto width = static_cast<std::ptrdiff_t>(columns);
  const auto add = [&](std::size_t row, std::size_t column, std::ptrdiff_t step, std::size_t length,
                       bool is_row) {
    const Track track{static_cast<std::ptrdiff_t>(row * columns + column), step, length, is_row};
    out.push_back(track);
    if (line.has_direction() && length > 0)
      out.push_back({static_cast<std::ptrdiff_t>(track.cell(length - 1)), -step, length, is_row});
  };
  for (std::size_t row = 0; (line.across || !line.has_direction()) && row < rows; ++row)
    add(row, 0, 1, columns, true);
  for (std::size_t column = 0; line.down && column < columns; ++column) add(0, column, width, rows, false);
  if (!line.diagonally || columns == 0) return;
  for (std::size_t column = 0; column < columns; ++column) {
    add(0, column, width + 1, std::min(rows, columns - column), false);
    add(0, column, width - 1, std::min(rows, column + 1), false);
  }
  for (std::size_t row = 1; row < rows; ++row) {
    add(row, 0, width + 1, std::min(rows - row, columns), false);
    add(row, columns - 1, width - 1, std::min(rows - row, columns), false);
  }
}

}  // namespace grundy::language
