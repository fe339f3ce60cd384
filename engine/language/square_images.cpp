#include "language/square_images.hpp"

#include <utility>

#include "core/grid_reading.hpp"
#include "language/placements.hpp"

namespace grundy::language {

SquareImages::SquareImages(const Rulebook& book) : turns_(rewrites_in_place(book)) {
  for (const Line& line : book.lines) {
    if (!line.on_squares) continue;
    const bool one_square = line.pattern.size() == 1 && line.pattern[0].squares.size() == 1 &&
                            line.pattern[0].number == no_expr && !line.from_edge && !line.to_edge &&
                            rewrites_in_place(book);
    mirrors_ = mirrors_ && (one_square || line.has_direction());
    turns_ = turns_ && (one_square || (line.has_direction() && line.across == line.down));
  }
}

void SquareImages::make_least(std::string& squares, std::size_t& columns) {
  if (squares.size() < 2) return;
  const auto width = static_cast<std::ptrdiff_t>(columns);
  const auto height = static_cast<std::ptrdiff_t>(squares.size()) / width;
  const bool lies_down = turns_ && height > width;
  const std::ptrdiff_t new_rows = lies_down ? width : height;
  const std::ptrdiff_t new_columns = lies_down ? height : width;

  GridReading least{nullptr, 0, 0};
  const auto consider = [&](const GridReading& reading) {
    if (least.corner == nullptr || reads_before(reading, least, new_rows, new_columns)) least = reading;
  };
  for (const std::ptrdiff_t down : {width, -width}) {
    for (const std::ptrdiff_t across : {1, -1}) {
      if ((across < 0 && !mirrors_) || (down < 0 && height == 1)) continue;
      const char* corner =
          squares.data() + (down < 0 ? (height - 1) * width : 0) + (across < 0 ? width - 1 : 0);
      if (!lies_down) consider({corner, down, across});
      if (turns_ && height >= width) consider({corner, across, down});
    }
  }
  if (least.down == width && least.across == 1 && !lies_down && least.corner == squares.data()) return;
  image_.resize(squares.size());
  char* next = image_.data();
  for (std::ptrdiff_t row = 0; row < new_rows; ++row) {
    for (std::ptrdiff_t column = 0; column < new_columns; ++column)
      *next++ = least.corner[row * least.down + column * least.across];
  }
  std::swap(squares, image_);
  columns = static_cast<std::size_t>(new_columns);
}

}  // namespace grundy::language
