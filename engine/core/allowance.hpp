// The caps on one request's longest work. Each is counted, not timed, so it is the same on every machine.
#pragma once

#include <cstddef>
#include <cstdint>

namespace grundy {

// A request has its own, as `work.kept<Allowance>()`. Tests lower it.
struct Allowance {
  // For all its heap rules together: ten minutes or so.
  std::uint64_t heap_steps = 600'000'000'000;
  // What one search may add to the tables, and what all the searches of one game may fill.
  std::size_t bytes_of_a_search = std::size_t{128} << 20U;
  std::size_t bytes_of_a_game = std::size_t{384} << 20U;
  // Within long lists of options, which cost time without costing memory.
  std::uint64_t comparisons = 20'000'000;
};

}  // namespace grundy
