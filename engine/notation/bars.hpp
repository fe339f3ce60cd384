// Turns options with runs of bars between them into nested braces: {3||2|1} is {3|{2|1}}.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "notation/scanner.hpp"
#include "partizan/form.hpp"

namespace grundy {

// Some options, and the run of bars that follows them: none after the last.
struct Stretch {
  std::vector<Form> options;
  std::size_t bars = 0;
  Scanner::Mark bars_at = 0;
};

// Whether there is a bar at this level of brackets, outside any board in quotes.
bool bar_follows(const Scanner& in);

// The longest run of bars divides Left's options from Right's. The stretches were read from `start` on,
// inside `depth` brackets, and their options are moved from.
Form nest_by_bars(Scanner& in, std::span<Stretch> all, Scanner::Mark start, std::size_t depth);

[[noreturn]] void fail_too_deep(const Scanner& in, Scanner::Mark at);

}  // namespace grundy
