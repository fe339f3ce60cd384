#include "partizan/comparisons.hpp"

#include "core/error.hpp"

namespace grundy {

void count_comparisons(std::uint64_t more, Work& work) {
  Budget& budget = work.budget();
  const std::uint64_t count = budget.spent.comparisons += more;
  const std::uint64_t most = budget.allowed.comparisons;
  if (budget.exceeds(count, most)) {
    fail_limit(fault("value-too-complicated",
                     "This value is too complicated: it needs over {most, number} comparisons of options. "
                     "Try a smaller position.",
                     {most}));
  }
  work.checkpoint({count, 0, "comparisons"});
}

}  // namespace grundy
