#include "language/number.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <cstring>
#include <numeric>

#include "core/text.hpp"

namespace grundy::language {
namespace {

using Ends = std::array<float, 2>;

// The least whole number has no negative, so it counts as not fitting.
bool product_fits(Whole a, Whole b, Whole& out) {
  return !__builtin_mul_overflow(a, b, &out) && out != INT64_MIN;
}
bool sum_fits(Whole a, Whole b, Whole& out) {
  return !__builtin_add_overflow(a, b, &out) && out != INT64_MIN;
}

// Past every error of rounding, and never across 0.
float rounded_down(double end) {
  const double wider = end - std::fabs(end) * 1e-6;
  if (end > FLT_MAX) return FLT_MAX;
  if (wider < -FLT_MAX) return -INFINITY;
  if (std::fabs(end) < FLT_MIN) return end < 0 ? -FLT_MIN : 0;
  return static_cast<float>(wider);
}

Ends ends_of(Whole bits) {
  Ends ends;
  std::memcpy(ends.data(), &bits, sizeof bits);
  return ends;
}

// An end of an open interval is never reached, so 0 times an infinite end is 0.
double times(double a, double b) { return a == 0 || b == 0 ? 0 : a * b; }

}  // namespace

Number Number::fraction(Whole top, Whole bottom) {
  const Whole common = bottom == 1 ? 1 : std::gcd(top, bottom);
  Number number(top / common);
  number.bottom_ = bottom / common;
  return number;
}

Number Number::between(double low, double high) {
  const Ends ends{rounded_down(low), -rounded_down(-high)};
  Number number;
  std::memcpy(&number.top_, ends.data(), sizeof ends);
  number.bottom_ = -1;
  return number;
}

double Number::low() const {
  if (!is_exact()) return ends_of(top_)[0];
  const double near = static_cast<double>(top_) / static_cast<double>(bottom_);
  return near - std::fabs(near) * 1e-12;
}

double Number::high() const { return is_exact() ? -(-*this).low() : ends_of(top_)[1]; }

bool Number::is_whole() const {
  if (bottom_ >= 0) return bottom_ == 1;
  if (high() < 1e6 && low() > -1e6 && std::floor(low()) + 1 >= high()) return false;
  throw Trouble{Trouble::overflow};
}

std::string Number::to_string() const {
  if (!is_exact()) throw Trouble{Trouble::overflow};
  return bottom_ == 1 ? cat({top_}) : cat({top_, "/", bottom_});
}

int compare(Number a, Number b) {
  Whole first = 0;
  Whole second = 0;
  if (a.is_exact() && b.is_exact() && product_fits(a.top_, b.bottom_, first) &&
      product_fits(b.top_, a.bottom_, second)) {
    return static_cast<int>(first > second) - static_cast<int>(first < second);
  }
  if (a.is_exact() && a.top_ == b.top_ && a.bottom_ == b.bottom_) return 0;
  if (a.high() <= b.low()) return -1;
  if (b.high() <= a.low()) return 1;
  throw Trouble{Trouble::overflow};
}

Number operator-(Number a) {
  if (a.bottom_ < 0) return Number::between(-a.high(), -a.low());
  a.top_ = -a.top_;
  return a;
}

Number operator+(Number a, Number b) {
  if (!a.is_defined() || !b.is_defined()) return {};
  Whole first = 0;
  Whole second = 0;
  Whole bottom = 0;
  if (a.is_exact() && b.is_exact() && product_fits(a.top_, b.bottom_, first) &&
      product_fits(b.top_, a.bottom_, second) && product_fits(a.bottom_, b.bottom_, bottom) &&
      sum_fits(first, second, first)) {
    return Number::fraction(first, bottom);
  }
  return Number::between(a.low() + b.low(), a.high() + b.high());
}

Number operator*(Number a, Number b) {
  if (!a.is_defined() || !b.is_defined()) return {};
  if ((a.is_exact() && a.top_ == 0) || (b.is_exact() && b.top_ == 0)) return 0;
  Whole top = 0;
  Whole bottom = 0;
  if (a.is_exact() && b.is_exact() && product_fits(a.top_, b.top_, top) &&
      product_fits(a.bottom_, b.bottom_, bottom)) {
    return Number::fraction(top, bottom);
  }
  const auto [least, most] = std::minmax({times(a.low(), b.low()), times(a.low(), b.high()),
                                          times(a.high(), b.low()), times(a.high(), b.high())});
  return Number::between(least, most);
}

Number operator/(Number a, Number b) {
  if (!b.is_defined()) return {};
  const int sign = compare(b, 0);
  if (sign == 0) return {};
  if (sign < 0) return -a / -b;
  if (b.is_exact()) return a * Number::fraction(b.bottom_, b.top_);
  return a * Number::between(1 / b.high(), b.low() > 0 ? 1 / b.low() : INFINITY);
}

Number power(Number base, Number exponent) {
  if (!base.is_defined() || !exponent.is_defined()) return {};
  if (!exponent.is_whole()) throw Trouble{Trouble::fractional_power};
  if (exponent.top_ < 0) return Number(1) / power(base, -exponent);
  Number result = 1;
  for (Whole rest = exponent.top_; rest > 0; rest /= 2) {
    if (rest % 2 != 0) result = result * base;
    if (rest > 1) base = base * base;
  }
  return result;
}

Number floor(Number a) {
  if (!a.is_defined()) return {};
  if (a.is_exact()) return floor_divide(a.top_, a.bottom_);
  const double below = std::floor(a.low());
  if (std::fabs(below) < 1e6 && below + 1 >= a.high()) return static_cast<Whole>(below);
  return Number::between(a.low() - 1, a.high());
}

Number modulo(Number a, Number b) {
  const Number quotient = floor(a / b);
  if (quotient.is_defined() && !quotient.is_exact()) throw Trouble{Trouble::overflow};
  return a - b * quotient;
}

Whole whole_of(Number number) {
  if (!number.is_exact()) throw Trouble{Trouble::overflow};
  return number.top();
}

Whole floor_root(Whole number) {
  auto root = static_cast<Whole>(std::sqrt(static_cast<double>(number)));
  while (root > 0 && root > number / root) --root;
  while (root + 1 <= number / (root + 1)) ++root;
  return root;
}

}  // namespace grundy::language
