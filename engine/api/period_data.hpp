// Periods and their proofs, as results.
#pragma once

#include "api/data.hpp"
#include "impartial/nim_sequence.hpp"

namespace grundy {

// A `Period` of calls/heaps.ts, without its proof.
// The `maxHeap` of a request.
Heap max_heap_of(const Data& args, Heap usual);

Data describe_period(const Period& period);

// A `Proof` of calls/heaps.ts.
Data describe_proof(const NimSequence& sequence, const Period& proof);

}  // namespace grundy
