// Lines that rewrite squares where they stand, laid out once in every way that they fit a board of one size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "language/mover.hpp"

namespace grundy::language {

struct Placements {
  struct Square {
    std::uint16_t cell;
    char before;
    char after;
  };
  // The squares that one placement reads.
  struct Placement {
    // For a ban: whether it may stop a move on account of this square of the move.
    [[nodiscard]] bool heeds(const Square& square) const {
      return !line->another || square.after != square.before;
    }

    std::uint32_t from;
    std::uint32_t to;
    const Line* line;
    std::uint16_t last_cell;  // Where a second step would start.
  };

  [[nodiscard]] std::span<const Square> operator[](const Placement& placement) const {
    return {squares.data() + placement.from, placement.to - placement.from};
  }
  [[nodiscard]] bool fits(const Placement& placement, const char* board) const {
    for (const Square& square : (*this)[placement]) {
      if (board[square.cell] != square.before) return false;
    }
    return true;
  }

  std::vector<Square> squares;
  std::vector<Placement> moves;
  std::vector<Placement> bans;
  // For each cell, the bans that read it.
  std::vector<std::vector<std::uint32_t>> bans_at;
};

// Whether a line, or every line, leaves its runs unread and in place, and changes no length.
bool is_in_place(const Expressions& pool, const Line& line);
bool rewrites_in_place(const Rulebook& book);

// For such a game, with each step of a move on its own. Nothing if there are too many, or if a condition runs
// into trouble.
std::optional<Placements> lay_out(const Rulebook& book, std::size_t rows, std::size_t columns);

}  // namespace grundy::language
