#include "impartial/repeats.hpp"

namespace grundy {
namespace {

// The least n0 such that G(n + period) = G(n) + saltus for n0 ≤ n < count − period.
std::size_t start_of_agreement(const ValueRow& values, std::size_t count, std::size_t period,
                               std::uint32_t saltus) {
  std::size_t n = count - period;
  while (n > 0 && values[n - 1 + period] == values[n - 1] + saltus) --n;
  return n;
}

// Karp and Rabin's search, backwards. The hash only proposes shifts: each is then compared value by value.
template <class Letter>
Period search(const ValueRow& values, std::size_t start, std::size_t count, PeriodKind kind, Letter letter) {
  constexpr std::uint64_t base = 0x9E3779B97F4A7C15;
  const std::size_t end = kind == PeriodKind::arithmetic ? count - 1 : count;
  std::uint64_t wanted = 0;
  std::uint64_t weight = 1;
  for (std::size_t n = end; n > start; --n, weight *= base) wanted = wanted * base + letter(n - 1);

  std::uint64_t hash = wanted;
  for (std::size_t shift = 1; shift <= start; ++shift) {
    hash = hash * base + (letter(start - shift) - weight * letter(end - shift));
    if (hash != wanted || values[start] < values[start - shift]) continue;
    const std::uint32_t saltus = kind == PeriodKind::arithmetic ? values[start] - values[start - shift] : 0;
    const std::size_t preperiod = start_of_agreement(values, count, shift, saltus);
    if (preperiod + shift > start) continue;
    return {.status = PeriodStatus::observed,
            .kind = saltus == 0 ? PeriodKind::periodic : kind,
            .preperiod = preperiod,
            .period = shift,
            .saltus = saltus,
            .searched = count};
  }
  return {.searched = count};
}

}  // namespace

Period nearest_repeat(const ValueRow& values, std::size_t start, std::size_t count, PeriodKind kind) {
  if (start >= count) return {.searched = count};
  if (kind == PeriodKind::periodic && values.width() == 1) {
    const auto* cells = values.cells<std::uint8_t>();
    return search(values, start, count, kind, [cells](std::size_t n) { return cells[n]; });
  }
  return search(values, start, count, kind, [&](std::size_t n) {
    return kind == PeriodKind::arithmetic ? values[n + 1] - values[n] : values[n];
  });
}

}  // namespace grundy
