// The simplest pattern that fits a finite sequence: the least preperiod + period with two whole periods seen,
// and any saltus seen twice.
// On a tie periodic comes before arithmetic and arithmetic before sapp, and then the shorter period.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "impartial/period.hpp"
#include "impartial/value_row.hpp"

namespace grundy {

class PatternSearch {
 public:
  // Among the first `count` values, at least `least_repeats`, and never fewer than two, must follow from
  // earlier ones.
  PatternSearch(std::size_t count, std::size_t least_repeats);

  // Tries the next period, and says whether there was one to try.
  bool step(const ValueRow& values);
  [[nodiscard]] std::size_t periods_tried() const { return period_; }
  [[nodiscard]] const Period& best() const { return best_; }

 private:
  void find_runs(const ValueRow& values);

  // For each place, the run of equal values that it is in.
  std::vector<std::uint32_t> run_starts_;
  std::vector<std::uint32_t> run_ends_;
  std::size_t count_;
  std::size_t latest_end_;  // The largest preperiod + period that is still of interest.
  std::size_t period_ = 0;
  // The places that spoiled the last period to be scanned. One odd value tends to spoil many periods.
  std::array<std::size_t, 3> suspects_{};
  Period best_;
};

}  // namespace grundy
