// The values of heaps in order, while every move leads to one smaller heap. That needs no search and no memo,
// which would cost more than the few moves of such a game do.
#pragma once

#include <cstdint>
#include <vector>

#include "impartial/value_row.hpp"
#include "language/chooser.hpp"
#include "language/rulebook.hpp"

namespace grundy {

class FallingHeaps {
 public:
  // The book must outlive it.
  explicit FallingHeaps(const language::Rulebook& book);

  // Appends the next heap's value. False from the first heap with any other kind of move or with trouble, and
  // for a game whose moves come in runs, which the search goes through faster.
  bool step(ValueRow& values);

  [[nodiscard]] std::uint64_t steps() const { return steps_.taken; }

 private:
  // One alternative. It is for one particular heap, or for any if that is negative.
  struct Way {
    const language::Plan* plan;
    language::Whole heap;
  };

  std::vector<Way> ways_;
  bool applies_;
  language::Steps steps_;
  language::Chooser chooser_;
  std::vector<std::uint32_t> seen_;  // For each value, one more than the last heap that reached it.
};

}  // namespace grundy
