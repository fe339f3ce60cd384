// What games on a grid of squares share: their notation, their regions and their symmetries.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"
#include "positions/arguments.hpp"
#include "positions/board.hpp"

namespace grundy {

inline constexpr std::size_t most_cells = 1'024;

// Rows of `letters` with | between them, or a size such as 2x4. A size is filled from `pattern`, which
// repeats along each row and each column: "." for an empty board, "xo" for a chequered one.
Board parse_grid(Arguments& arguments, std::string_view letters, const Message& legend,
                 std::string_view pattern);
std::string format_grid(const Board& grid, std::string_view pattern);

// Room to move is measured in blocks of 2 by 2 cells that are not `hole`, because a long thin region is easy.
std::size_t count_blocks(const Board& grid, char hole);
// No value is sought with more room than this, which spares the wait for a search that could only fail.
inline constexpr std::size_t most_blocks = 24;
void refuse_wide_region(const Board& region, char hole);

enum class Symmetry : std::uint8_t { none, mirrors, mirrors_and_turns };

Board transposed(const Board& grid);
// The same board for a grid and all its images.
Board least_image(Board grid, Symmetry symmetry);

// Appends each region of two or more cells that join edge to edge and are not `hole`, cropped, as its least
// image.
void append_regions(const Board& grid, char hole, Symmetry symmetry, std::vector<Board>& out);

}  // namespace grundy
