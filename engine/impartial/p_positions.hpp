// Which single heaps are P-positions: the period of the outcomes, which may be shorter than that of the
// values.
#pragma once

#include <vector>

#include "core/message.hpp"
#include "impartial/nim_sequence.hpp"

namespace grundy {

// A heap is a P-position if its residue is listed and it is not `missing`, or if it is `extra`.
struct PPositions {
  [[nodiscard]] bool contains(Heap heap) const;

  Heap preperiod = 0;  // The least, for the outcomes: every exception is below it.
  Heap period = 1;     // The least, for the outcomes.
  std::vector<Heap> residues;
  std::vector<Heap> extra;
  std::vector<Heap> missing;
};

// The P-positions that follow from a period of the sequence. They are as sure as the period is, whose status
// must not be `none`.
PPositions p_positions(const NimSequence& sequence, const Period& period);

// "0, 2 or 4 mod 9", "the even heaps", "only 0", "1 mod 3, except 4 and 7, and also 0". Long lists are cut.
Message p_positions_in_words(const PPositions& positions);
// The same with every number listed.
Message p_positions_in_full(const PPositions& positions);

}  // namespace grundy
