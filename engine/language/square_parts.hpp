// Cuts a board into parts that play can never connect, for games that rewrite squares where they stand.
//
// For each cell it finds every character that the cell might ever hold, and perhaps more. A cell is live if
// it might change. A move or a ban that might ever fit joins all the live cells that it reads. A part is one
// class of live cells, with the fixed cells that bear on them, and walls everywhere else. The two steps of a
// move count as two moves, and the cell where they meet as live.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "language/placements.hpp"

namespace grundy::language {

class SquareParts {
 public:
  explicit SquareParts(const Rulebook& book);

  // Whether the lines allow this at all.
  [[nodiscard]] bool applies() const { return wall_ != '\0'; }
  // Whether a move may span a run of squares. A single row then seldom falls apart.
  [[nodiscard]] bool reaches_far() const { return reaches_far_; }
  // Finds the parts, and gives their number. No ban but a `never another` may fit the board as it is.
  std::size_t find(const Placements& laid, std::string_view board);
  // Writes one of them, cropped where the lines name no edge, and gives its columns.
  std::size_t write(std::size_t part, std::size_t columns, std::string& out);

 private:
  using Characters = std::uint32_t;
  using Placement = Placements::Placement;

  [[nodiscard]] Characters bit(char square) const { return bits_[static_cast<unsigned char>(square)]; }
  [[nodiscard]] bool is_live(std::size_t cell) const { return class_[cell] != fixed; }
  [[nodiscard]] bool might_fit(const Placement& placement) const;
  [[nodiscard]] const Placement* lasting_ban_on(const Placement& move) const;
  void note_characters(const Line& line);
  void spread();
  std::uint16_t root_of(std::uint16_t cell);
  void join(const Placement& placement);
  void keep(const Placement& placement);

  static constexpr std::uint16_t fixed = UINT16_MAX;

  std::array<Characters, 256> bits_{};
  Characters read_ = 0;        // Those that some pattern has.
  Characters changeable_ = 0;  // Those that some move rewrites.
  char wall_ = '\0';
  bool crops_ = true;
  bool reaches_far_ = false;

  const Placements* laid_ = nullptr;
  std::string_view board_;
  std::vector<Characters> possible_;
  std::vector<std::uint16_t> class_;  // A forest of the live cells.
  std::vector<std::uint16_t> roots_;
  std::vector<const Placement*> waiting_;
  std::vector<const Placement*> active_;
  struct Blocked {
    const Placement* move;
    const Placement* ban;
  };
  std::vector<Blocked> blocked_;
  std::vector<std::uint8_t> kept_;
};

}  // namespace grundy::language
