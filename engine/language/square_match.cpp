#include "language/square_match.hpp"

#include <algorithm>
#include <cstdint>

namespace grundy::language {
namespace {

constexpr char flipped(char square) {
  if (square == 'H') return 'T';
  return square == 'T' ? 'H' : square;
}

}  // namespace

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

void list_rays(const Line& line, std::size_t rows, std::size_t columns, std::size_t cell,
               std::vector<Track>& out) {
  out.clear();
  const auto room = [](std::ptrdiff_t step, std::size_t at, std::size_t size) -> std::size_t {
    if (step == 0) return SIZE_MAX;
    return step < 0 ? at + 1 : size - at;
  };
  for (const std::ptrdiff_t down : {0, 1, -1}) {
    for (const std::ptrdiff_t right : {0, 1, -1}) {
      const bool in_row = line.across ? right != 0 : !line.has_direction() && right > 0;
      const bool off_row = right == 0 ? line.down : line.diagonally;
      if (!(down == 0 ? in_row : off_row)) continue;
      out.push_back({static_cast<std::ptrdiff_t>(cell), down * static_cast<std::ptrdiff_t>(columns) + right,
                     std::min(room(down, cell / columns, rows), room(right, cell % columns, columns)), false,
                     true});
    }
  }
}

void SquareMatch::spell(const Items& items, bool with_runs, std::string& out) const {
  out.clear();
  for (const Item& item : items) {
    if (item.kind == Item::Kind::squares) {
      const Whole times = times_of(item);
      if (times > static_cast<Whole>(longest_state)) throw Trouble{Trouble::too_long};
      for (Whole i = 0; i < times; ++i) out += item.squares;
    } else if (!with_runs) {
      out.append(run(item.index).size(), '\0');
    } else if (item.kind == Item::Kind::run) {
      out += run(item.index);
    } else {
      for (const char square : run(item.index)) out += flipped(square);
    }
  }
  steps_.take(out.size());
}

}  // namespace grundy::language
