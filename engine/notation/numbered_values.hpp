// Reads a sequence that comes with its heaps: "n value" on each line, or a row of heaps above a row of
// values.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "impartial/value_row.hpp"

namespace grundy {

// The values alone. Nothing if the text is no such list, and an error at the line where one goes wrong.
std::optional<ValueRow> read_numbered_values(std::string_view text, std::uint64_t largest);

}  // namespace grundy
