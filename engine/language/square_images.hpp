// One form for all the mirror images of a board that a game's lines cannot tell apart.
#pragma once

#include <cstddef>
#include <string>

#include "language/rulebook.hpp"

namespace grundy::language {

class SquareImages {
 public:
  explicit SquareImages(const Rulebook& book);

  void make_least(std::string& squares, std::size_t& columns);

 private:
  // Rows can always be turned upside down, because columns and diagonals are read both ways.
  bool mirrors_ = true;  // Left and right.
  bool turns_ = true;    // Rows and columns.
  std::string image_;
};

}  // namespace grundy::language
