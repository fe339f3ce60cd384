#include "impartial/period_proofs.hpp"

#include <algorithm>

#include "impartial/pattern_search.hpp"
#include "impartial/repeats.hpp"
#include "impartial/solvers/formulas.hpp"

namespace grundy {
namespace {

using Family = HeapRule::Family;

// The repeat as a proof, if its agreement covers the theorem's window.
std::optional<Period> certified(Period repeat, Theorem theorem, Heap window_start, Heap window_end) {
  if (repeat.status == PeriodStatus::none) return std::nullopt;
  if (repeat.preperiod > window_start || window_end + repeat.period > repeat.searched) return std::nullopt;
  repeat.status = PeriodStatus::proved;
  repeat.searched = window_end + repeat.period;
  repeat.theorem = theorem;
  repeat.window_start = window_start;
  repeat.window_end = window_end;
  return repeat;
}

// For games in which a value depends only on the `block` values before it.
std::optional<Period> prove_by_block(const ValueRow& values, std::size_t count, Theorem theorem,
                                     std::size_t block, PeriodKind kind) {
  if (count <= block) return std::nullopt;
  const Period repeat = nearest_repeat(values, count - block, count, kind);
  return certified(repeat, theorem, repeat.preperiod, repeat.preperiod + block);
}

// The window e ≤ n < te + (t − 1)p + k lies among the values just when e + p ≤ (count − k) / t.
std::optional<Period> prove_by_guy_smith(const HeapRule& rule, const ValueRow& values, std::size_t count) {
  const std::size_t t = rule.most_parts();
  const std::size_t k = std::max<std::size_t>(rule.reach(), t == 1 ? 1 : 0);
  if (count <= k) return std::nullopt;
  const Period repeat = nearest_repeat(values, (count - k) / t, count, PeriodKind::periodic);
  // With e = 0 the induction could shrink a part to nothing, which is another kind of move.
  const Heap e = std::max<Heap>(repeat.preperiod, 1);
  return certified(repeat, Theorem::guy_smith, e, t * e + (t - 1) * repeat.period + k);
}

}  // namespace

bool has_theorem(const HeapRule& rule) {
  return rule.family == Family::subtraction || rule.family == Family::all_but ||
         rule.family == Family::code || formula_period(rule);
}

std::optional<Period> prove_period(const HeapRule& rule, const ValueRow& values, std::size_t count) {
  const std::size_t a = rule.reach();
  switch (rule.family) {
    case Family::subtraction:
      return prove_by_block(values, count, Theorem::subtraction, a, PeriodKind::periodic);
    case Family::all_but:
      return prove_by_block(values, count, Theorem::all_but, 2 * a + 1, PeriodKind::arithmetic);
    case Family::code:
      return prove_by_guy_smith(rule, values, count);
    default:
      break;
  }
  const std::optional<Period> formula = formula_period(rule);
  return formula && formula->searched <= count ? formula : std::nullopt;
}

Period observe_period(const HeapRule& rule, const ValueRow& values, std::size_t count) {
  const std::size_t least_repeats = std::max<std::size_t>(count / 4, 4);
  if (count <= least_repeats) return {.searched = count};
  const bool may_rise =
      rule.family == Family::multiples || rule.family == Family::repeating || rule.family == Family::own;
  if (rule.most_parts() == 3 || rule.family == Family::lasker || (may_rise && count <= 20'001)) {
    PatternSearch search(count, least_repeats);
    while (search.step(values)) continue;
    return search.best();
  }
  const PeriodKind kind = rule.family == Family::all_but || rule.family == Family::multiples
                              ? PeriodKind::arithmetic
                              : PeriodKind::periodic;
  const Period repeat = nearest_repeat(values, count - least_repeats, count, kind);
  return repeat.preperiod + 2 * repeat.period <= count ? repeat : Period{.searched = count};
}

}  // namespace grundy
