// Numbers that a request gives, and rows of them as results.
#pragma once

#include <cstdint>
#include <vector>

#include "api/data.hpp"
#include "core/message.hpp"
#include "impartial/value_row.hpp"

namespace grundy {

// The number, or a `limit` error about `what`, such as "A heap".
std::uint64_t within_limit(std::uint64_t number, std::uint64_t most, const Message& what);

// The narrowest typed array that holds these numbers.
Data describe_values(std::vector<std::uint32_t> values);
Data describe_row(const ValueRow& row);

}  // namespace grundy
