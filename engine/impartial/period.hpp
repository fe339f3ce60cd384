// What is known about how a sequence repeats, and on what grounds.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/nimber.hpp"

namespace grundy {

enum class PeriodStatus : std::uint8_t { proved, observed, none };

// For n from the preperiod on, G(n + period) − G(n) is always 0, always the saltus, or (sapp) one or the
// other according to the residue of n.
enum class PeriodKind : std::uint8_t { periodic, arithmetic, sapp };

// Each is stated and proved, or credited, in docs/periods.md.
enum class Theorem : std::uint8_t {
  none,
  subtraction,
  guy_smith,
  all_but,
  nim,
  lasker,
  powers,
  multiples,
  odd
};

struct Period {
  PeriodStatus status = PeriodStatus::none;
  PeriodKind kind = PeriodKind::periodic;
  Heap preperiod = 0;
  Heap period = 0;
  std::uint64_t saltus = 0;
  // The claim rests on heaps 0 to searched − 1.
  Heap searched = 0;
  Theorem theorem = Theorem::none;
  // The theorem asks for G(n + period) = G(n) + saltus where window_start ≤ n < window_end.
  Heap window_start = 0;
  Heap window_end = 0;
};

std::string_view name_of(PeriodStatus status);
std::string_view name_of(PeriodKind kind);
std::string_view name_of(Theorem theorem);

}  // namespace grundy
