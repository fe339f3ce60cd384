#include "impartial/pattern_search.hpp"

#include <algorithm>

namespace grundy {

PatternSearch::PatternSearch(std::size_t count, std::size_t least_repeats)
    : count_(count),
      latest_end_(count - std::min(count, std::max<std::size_t>(least_repeats, 2))),
      best_{.searched = count} {}

void PatternSearch::find_runs(const ValueRow& values) {
  run_starts_.resize(count_);
  run_ends_.resize(count_);
  for (std::uint32_t n = 0; n < count_; ++n) {
    run_starts_[n] = n > 0 && values[n] == values[n - 1] ? run_starts_[n - 1] : n;
  }
  for (auto end = static_cast<std::uint32_t>(count_); end > 0; end = run_starts_[end - 1]) {
    std::fill(run_ends_.begin() + run_starts_[end - 1], run_ends_.begin() + end, end);
  }
}

bool PatternSearch::step(const ValueRow& values) {
  const std::size_t period = ++period_;
  if (period > latest_end_ || 2 * period > count_) return false;

  if (run_starts_.empty()) find_runs(values);
  // Nothing changes while the three values that `fits` reads stay within their runs, so it can skip ahead.
  const auto next = [&](std::size_t n) {
    std::size_t skip = count_;
    for (std::size_t at = n; at <= n + 2 * period && at < count_; at += period) {
      skip = std::min<std::size_t>(skip, run_ends_[at] - at);
    }
    return n + skip;
  };
  const auto first_alike = [&](std::size_t n) {
    std::size_t skip = n;
    for (std::size_t at = n; at <= n + 2 * period; at += period) {
      skip = std::min<std::size_t>(skip, at - (at < count_ ? run_starts_[at] : count_));
    }
    return n - skip;
  };

  const auto rise = [&](std::size_t n) { return std::int64_t{values[n + period]} - values[n]; };
  std::int64_t saltus = 0;
  bool some_level = false;
  const auto fits = [&](std::size_t n) {
    const std::int64_t here = rise(n);
    if (here < 0 || (n + 2 * period < count_ && here != rise(n + period))) return false;
    if (here > 0 && saltus > 0 && here != saltus) return false;
    saltus = std::max(saltus, here);
    some_level = some_level || here == 0;
    return true;
  };

  // Going forwards from the latest start that could win meets first whatever ended the best pattern so far.
  std::size_t start = std::min(latest_end_, count_ - period) - period;
  for (const std::size_t suspect : suspects_) {
    for (const std::size_t n : {suspect - std::min(suspect, period), suspect}) {
      if (n >= start && n + period < count_ && !fits(n)) return true;
    }
  }
  for (std::size_t n = start; n + period < count_; n = next(n)) {
    if (fits(n)) continue;
    suspects_ = {n, n + period, n + 2 * period};
    return true;
  }
  while (start > 0 && fits(start - 1)) start = first_alike(start - 1);

  // Any value is some amount above an earlier one, so one rise shows no saltus.
  std::size_t rises = 0;
  for (std::size_t n = start; saltus > 0 && rises < 2 && n + period < count_; n = next(n)) {
    if (rise(n) > 0) rises += next(n) - n;
  }
  if (rises == 1) return true;

  PeriodKind kind = PeriodKind::periodic;
  if (saltus > 0) kind = some_level ? PeriodKind::sapp : PeriodKind::arithmetic;
  if (best_.status == PeriodStatus::none || start + period < latest_end_ || kind < best_.kind) {
    latest_end_ = start + period;
    best_ = {.status = PeriodStatus::observed,
             .kind = kind,
             .preperiod = start,
             .period = period,
             .saltus = static_cast<std::uint64_t>(saltus),
             .searched = count_};
  }
  return true;
}

}  // namespace grundy
