// Reads positions: heaps, values and boards, joined by + and -. `to_string` in positions/position.hpp writes
// them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "notation/scanner.hpp"
#include "partizan/form.hpp"
#include "positions/position.hpp"

namespace grundy {

// Heaps, values and boards in one position.
inline constexpr std::size_t most_parts = 10'000;

Position parse_position(std::string_view text);

// The `GuestReader` for heaps and boards. A guest's value is `value_of(parse_position(text), evaluator)`.
std::optional<std::string> read_guest(Scanner& scanner);
// A position as it is written, operations and all.
Form parse_position_form(std::string_view text);
// The terms of a form that was read with `read_guest`.
Position position_of(Form form);

}  // namespace grundy
