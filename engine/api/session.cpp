#include "api/session.hpp"

namespace grundy {
namespace {

std::size_t bytes_of(const std::unique_ptr<Cache>& cache) { return cache ? cache->bytes() : 0; }

}  // namespace

bool Session::is_worn() const {
  const Costs& spent = budget_.spent;
  const Costs& allowed = budget_.allowed;
  return Budget::is_near(bytes_of(solved_), budget_.allowed_bytes) ||
         Budget::is_near(spent.heap_steps, allowed.heap_steps) ||
         Budget::is_near(spent.moves, allowed.moves) ||
         Budget::is_near(spent.comparisons, allowed.comparisons);
}

bool Session::is_full() const {
  return is_worn() || Budget::is_near(bytes_of(sequences_), budget_.allowed_bytes);
}

}  // namespace grundy
