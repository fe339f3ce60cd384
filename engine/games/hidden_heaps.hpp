// Games that are Nim in disguise: some numbers on the board are heaps, and a move that raises one is undone.
#pragma once

#include <vector>

#include "positions/ruleset.hpp"

namespace grundy {

struct HiddenHeaps {
  [[nodiscard]] Nimber value() const;
  // `why` says which the heaps are, and why they alone count.
  [[nodiscard]] std::vector<ExplanationStep> working(const Board& board, const Message& why) const;

  std::vector<Heap> sizes;
  std::vector<Heap> marks;  // Where they are: squares, or steps.
};

}  // namespace grundy
