// The moves from a heap to a given value, which is what a winning move is. A period makes huge heaps cheap.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "impartial/nim_sequence.hpp"

namespace grundy {

// The first `most` such options, in the order of `for_each_option`. It pauses only while it computes values.
std::vector<HeapOption> first_options_with_value(NimSequence& sequence, Heap heap, Nimber value,
                                                 std::uint64_t most, Work& work);

// The values of all the options. It looks at every option, so the heap must be of a size that can be
// computed.
std::vector<Run> values_of_options(NimSequence& sequence, Heap heap, Work& work);

}  // namespace grundy
