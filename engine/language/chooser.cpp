#include "language/chooser.hpp"

namespace grundy::language {
namespace {

// No choice is further from 0. A range that goes on past this could never be gone through.
constexpr Whole farthest = Whole{1} << 61U;

Whole clamped(Number whole) {
  if (compare(whole, farthest) > 0) return farthest + 1;
  return compare(whole, -farthest) < 0 ? -farthest - 1 : whole_of(whole);
}

}  // namespace

Chooser::Range Chooser::range_of(const Loop& loop) const {
  Range range = loop.has_range ? Range{-farthest, farthest} : Range{1, total + 1};
  for (const Limit& limit : loop.limits) {
    const Whole slope = pool_.plain_value(limit.line.slope, letters.data());
    Whole offset = limit.line.offset == no_expr ? 0 : pool_.plain_value(limit.line.offset, letters.data());
    if (slope == Expressions::not_plain || offset < -farthest || offset > farthest || slope == 0 ||
        limit.relation == Op::equal) {
      narrow_exactly(limit, range);
    } else {
      if (limit.relation == Op::greater) --offset;
      if (slope > 0) range.low = std::max(range.low, slope == 1 ? -offset : -floor_divide(offset, slope));
      if (slope < 0) range.high = std::min(range.high, slope == -1 ? offset : floor_divide(offset, -slope));
    }
    if (range.low > range.high) return range;
  }
  if (range.low == -farthest || range.high == farthest) throw Trouble{Trouble::overflow};
  if (loop.stride > 1)
    range.low = loop.residue - loop.stride * floor_divide(loop.residue - range.low, loop.stride);
  return range;
}

void Chooser::narrow_exactly(const Limit& limit, Range& range) const {
  const Number slope = pool_.value(limit.line.slope, letters.data());
  const Number offset =
      limit.line.offset == no_expr ? Number(0) : pool_.value(limit.line.offset, letters.data());
  const Range nothing{1, 0};
  if (!slope.is_defined() || !offset.is_defined()) {
    range = nothing;
    return;
  }
  const bool strict = limit.relation == Op::greater;
  const bool equation = limit.relation == Op::equal;
  const int sign = compare(slope, 0);
  if (sign == 0) {
    const int side = compare(offset, 0);
    if (side < 0 || (side == 0 && strict) || (side > 0 && equation)) range = nothing;
    return;
  }
  const Number root = -offset / slope;
  if (sign > 0 || equation)
    range.low = std::max(range.low, strict ? clamped(floor(root)) + 1 : clamped(ceil(root)));
  if (sign < 0 || equation)
    range.high = std::min(range.high, strict ? clamped(ceil(root)) - 1 : clamped(floor(root)));
}

bool Chooser::list_candidates(const Loop& loop, Range range, std::vector<Whole>& out) {
  const Whole of = loop.of == no_expr ? 0 : pool_.plain_value(loop.of, letters.data());
  if (range.low < 0 || range.high - range.low < 16) return false;
  out.clear();
  if (loop.over == Loop::Over::squares) {
    const Whole last = floor_root(range.high);
    steps_.take(static_cast<std::uint64_t>(last - floor_root(range.low)) * 32);
    for (Whole root = floor_root(range.low); root <= last; ++root) out.push_back(root * root);
  } else if (loop.over == Loop::Over::powers) {
    if (of < 2) return false;
    for (out.push_back(1); out.back() <= range.high / of;) out.push_back(out.back() * of);
  } else {
    if (of < 1 || range.high - range.low < floor_root(of) / 8) return false;
    list_divisors(of, out);
  }
  std::erase_if(out, [&](Whole value) { return value < range.low || value > range.high; });
  return true;
}

void Chooser::list_divisors(Whole number, std::vector<Whole>& out) {
  out.push_back(1);
  for (Whole prime = 2; number > 1; prime += prime == 2 ? 1 : 2) {
    steps_.take(1);
    if (prime * prime > number) prime = number;
    for (const std::size_t before = out.size(); number % prime == 0; number /= prime) {
      for (std::size_t i = 0; i < before; ++i) out.push_back(out[out.size() - before] * prime);
    }
  }
  std::sort(out.begin(), out.end());
}

}  // namespace grundy::language
