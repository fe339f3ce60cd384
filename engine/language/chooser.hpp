// Carries out a plan: it visits each legal choice of a line's letters, in one position.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "language/plan.hpp"

namespace grundy::language {

// The work of listing moves, in steps of about one operation.
struct Steps {
  // For the moves of one position: about half a second.
  static constexpr std::uint64_t most_at_once = 100'000'000;

  void begin_position() { stop = taken + most_at_once; }
  void take(std::uint64_t more) {
    taken += more;
    if (taken > stop) throw Trouble{Trouble::too_slow};
  }

  std::uint64_t taken = 0;
  std::uint64_t stop = most_at_once;
};

class Chooser {
 public:
  Chooser(const Expressions& pool, Steps& steps) : pool_(pool), steps_(steps) {}

  // Calls `visit(count)` with `letters` set. If `in_runs`, a count above 1 stands for that many choices, from
  // this one on, in which the last loop's letter goes up by its stride.
  template <class Visit>
  void each(const Plan& plan, bool in_runs, const Visit& visit) {
    steps_.take(plan.cost);
    if (!all_hold(plan.tests)) return;
    if (plan.loops.empty()) return visit(1);
    turn(plan, 0, in_runs && plan.ends_in_run, visit);
  }

  bool allows(const Plan& plan) {
    bool found = false;
    each(plan, true, [&](Whole /*count*/) { found = true; });
    return found;
  }

  // One that does not fit is an overflow.
  [[nodiscard]] Whole value(Expr expr) const {
    const Whole plain = pool_.plain_value(expr, letters.data());
    return plain != Expressions::not_plain ? plain : whole_of(pool_.value(expr, letters.data()));
  }

  // A choice with no range that has passed the total is trouble, and is then the `culprit`.
  void check_bounded(const Plan& plan, Letter& culprit) const {
    for (const Plan::Watched& each : plan.watched) {
      if (value(each.value) <= total) continue;
      culprit = each.letter;
      throw Trouble{Trouble::unbounded_choice};
    }
  }

  [[nodiscard]] const Expressions& pool() const { return pool_; }

  std::array<Whole, most_letters> letters{};
  Whole total = 0;

 private:
  struct Range {
    Whole low;
    Whole high;
  };

  [[nodiscard]] bool all_hold(const std::vector<Expr>& conditions) const {
    for (const Expr condition : conditions) {
      if (!pool_.holds(condition, letters.data())) return false;
    }
    return true;
  }

  [[nodiscard]] Range range_of(const Loop& loop) const;
  void narrow_exactly(const Limit& limit, Range& range) const;
  // Some values in the range, in order, with all the legal ones among them. False if all are as quick to try.
  bool list_candidates(const Loop& loop, Range range, std::vector<Whole>& out);
  void list_divisors(Whole number, std::vector<Whole>& out);

  template <class Visit>
  void turn(const Plan& plan, std::size_t level, bool in_runs, const Visit& visit) {
    const Loop& loop = plan.loops[level];
    const bool last = level + 1 == plan.loops.size();
    const Range range = range_of(loop);
    steps_.take(4 * loop.limits.size());
    if (range.low > range.high) return;
    Whole& letter = letters[loop.letter];
    if (last && in_runs) {
      letter = range.low;
      steps_.take(plan.cost);
      return visit(loop.stride == 1 ? range.high - range.low + 1
                                    : (range.high - range.low) / loop.stride + 1);
    }
    std::vector<Whole>& listed = candidates_[level];
    const bool from_list = loop.over != Loop::Over::steps && list_candidates(loop, range, listed);
    const Whole count =
        from_list ? static_cast<Whole>(listed.size()) : (range.high - range.low) / loop.stride + 1;
    for (Whole i = 0; i < count; ++i) {
      letter = from_list ? listed[static_cast<std::size_t>(i)] : range.low + i * loop.stride;
      steps_.take(loop.cost);
      if (!all_hold(loop.stops)) return;
      if (!all_hold(loop.tests)) continue;
      if (last) {
        steps_.take(plan.cost);
        visit(1);
      } else {
        turn(plan, level + 1, in_runs, visit);
      }
    }
  }

  const Expressions& pool_;
  Steps& steps_;
  std::array<std::vector<Whole>, most_choices> candidates_;
};

}  // namespace grundy::language
