// The numbers of the rule language: exact fractions, with room for what is undefined or does not fit.
//
// A choice k may run far past the point where 2^k fits, and n - 2^k is then plainly no move. So a result that
// does not fit is kept as an open interval, and only a question that the interval leaves open is an overflow.
#pragma once

#include <cstdint>
#include <string>

namespace grundy::language {

using Whole = std::int64_t;

// No `Error`: whoever knows the line and the position makes it one.
enum class Trouble : std::uint8_t {
  overflow,
  fractional_power,
  unbounded_choice,
  too_slow,
  grid_resized,
  too_long
};

class Number {
 public:
  // Undefined, like the result of dividing by 0. Arithmetic passes that on.
  constexpr Number() = default;
  constexpr Number(Whole whole) : top_(whole), bottom_(1) {}

  [[nodiscard]] bool is_defined() const { return bottom_ != 0; }
  [[nodiscard]] bool is_exact() const { return bottom_ > 0; }
  [[nodiscard]] bool is_whole() const;
  // Of an exact number, in lowest terms.
  [[nodiscard]] Whole top() const { return top_; }
  [[nodiscard]] Whole bottom() const { return bottom_; }
  // "3", "-5/4". It must be defined.
  [[nodiscard]] std::string to_string() const;

  // -1, 0 or 1. Both must be defined.
  friend int compare(Number a, Number b);
  friend Number operator-(Number a);
  friend Number operator+(Number a, Number b);
  friend Number operator-(Number a, Number b) { return a + -b; }
  friend Number operator*(Number a, Number b);
  friend Number operator/(Number a, Number b);
  friend Number power(Number base, Number exponent);
  friend Number floor(Number a);
  friend Number ceil(Number a) { return -floor(-a); }

 private:
  static Number fraction(Whole top, Whole bottom);
  static Number between(double low, double high);
  [[nodiscard]] double low() const;
  [[nodiscard]] double high() const;

  Whole top_ = 0;     // Or the interval's ends, as two floats.
  Whole bottom_ = 0;  // -1 for an interval.
};

// It has the sign of b, so -1 mod 3 is 2.
Number modulo(Number a, Number b);
// The value of a whole number. One that does not fit is an overflow.
Whole whole_of(Number number);
// The largest whole number whose square is at most this.
Whole floor_root(Whole number);

constexpr Whole floor_divide(Whole a, Whole b) { return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0); }

}  // namespace grundy::language
