#include "impartial/amounts.hpp"

#include <cmath>
#include <cstdint>
#include <utility>

namespace grundy {
namespace {

// The modulus is below 2^63, so no sum overflows.
Heap multiply_mod(Heap a, Heap b, Heap modulus) {
  if (modulus <= UINT32_MAX) return a * b % modulus;
  Heap product = 0;
  for (; b != 0; b /= 2, a = 2 * a % modulus) {
    if (b % 2 != 0) product = (product + a) % modulus;
  }
  return product;
}

bool is_strong_probable_prime(Heap number, Heap base) {
  Heap odd = number - 1;
  while (odd % 2 == 0) odd /= 2;
  Heap power = 1;
  for (Heap rest = odd; rest != 0; rest /= 2, base = multiply_mod(base, base, number)) {
    if (rest % 2 != 0) power = multiply_mod(power, base, number);
  }
  if (power == 1) return true;
  for (; odd != number - 1; odd *= 2, power = multiply_mod(power, power, number)) {
    if (power == number - 1) return true;
  }
  return false;
}

}  // namespace

// Miller and Rabin's test. The first 12 primes as bases make it exact below 2^64, and the first 3 below
// 25,326,001.
bool is_prime(Heap number) {
  static constexpr std::uint8_t bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  if (number < 2) return false;
  for (const Heap base : bases) {
    if (number % base == 0) return number == base;
    if (number < base * base) return true;
  }
  for (const Heap base : bases) {
    if (base == 7 && number < 25'326'001) break;
    if (!is_strong_probable_prime(number, base)) return false;
  }
  return true;
}

Heap next_square(Heap number) {
  // Rounding may leave the root one too low, and never above the answer.
  auto root = static_cast<Heap>(std::sqrt(static_cast<double>(number)));
  while (root * root < number) ++root;
  return root * root;
}

Heap next_prime(Heap number) {
  while (!is_prime(number)) ++number;
  return number;
}

Heap next_fibonacci(Heap number) {
  Heap term = 1;
  for (Heap before = 1; term < number;) term += std::exchange(before, term);
  return term;
}

std::optional<Heap> next_power(Heap base, Heap number) {
  Heap power = 1;
  for (; power < number; power *= base) {
    if (power > largest_heap / base) return std::nullopt;
  }
  return power;
}

}  // namespace grundy
