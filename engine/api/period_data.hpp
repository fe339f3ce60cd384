// Periods, their proofs and rows of values, as results.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "api/data.hpp"
#include "impartial/nim_sequence.hpp"

namespace grundy {

// The number, or a `limit` error about `what`, such as "A heap".
std::uint64_t at_most(std::uint64_t number, std::uint64_t most, std::string_view what);

// The narrowest typed array that holds these numbers.
Data describe_values(std::vector<std::uint32_t> values);
Data describe_row(const ValueRow& row);

// A `Period` of calls/heaps.ts, without its proof.
Data describe_period(const Period& period);

// A `Proof` of calls/heaps.ts.
Data describe_proof(const NimSequence& sequence, const Period& proof);

}  // namespace grundy
