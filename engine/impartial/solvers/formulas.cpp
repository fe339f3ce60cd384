#include "impartial/solvers/formulas.hpp"

namespace grundy {
namespace {

using Family = HeapRule::Family;

Period proved(Theorem theorem, Heap preperiod, Heap period, std::uint64_t saltus) {
  return {.status = PeriodStatus::proved,
          .kind = saltus == 0 ? PeriodKind::periodic : PeriodKind::arithmetic,
          .preperiod = preperiod,
          .period = period,
          .saltus = saltus,
          .searched = preperiod + 2 * period,
          .theorem = theorem,
          .window_start = preperiod,
          .window_end = preperiod + period};
}

}  // namespace

std::optional<Period> formula_period(const HeapRule& rule) {
  if (rule.family == Family::nim) return proved(Theorem::nim, 0, 1, 1);
  if (rule.family == Family::lasker) return proved(Theorem::lasker, 1, 4, 4);
  if (rule.family == Family::multiples) return proved(Theorem::multiples, 0, rule.base, 1);
  if (rule.family == Family::odd) return proved(Theorem::odd, 0, 2, 0);
  if (rule.family == Family::powers)
    return proved(Theorem::powers, 0, rule.base % 2 == 0 ? rule.base + 1 : 2, 0);
  return std::nullopt;
}

std::uint64_t formula_value(const HeapRule& rule, Heap heap) {
  if (rule.family == Family::multiples) return heap / rule.base;
  if (rule.family == Family::odd) return heap % 2;
  if (rule.family == Family::powers) {
    const Heap residue = heap % (rule.base + 1);
    return rule.base % 2 == 0 && residue == rule.base ? 2 : residue % 2;
  }
  if (rule.family == Family::lasker && heap % 4 == 3) return heap + 1;
  if (rule.family == Family::lasker && heap % 4 == 0 && heap > 0) return heap - 1;
  return heap;
}

}  // namespace grundy
