// Exact fractions whose denominator is a power of 2: the numbers that short games can equal.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace grundy {

// Always in lowest terms. Any result past `most_bits`, above or below the line, is a `limit` error.
class Dyadic {
 public:
  static constexpr std::uint32_t most_bits = 40'000;

  Dyadic();
  // numerator / 2^exponent.
  Dyadic(std::int64_t numerator, std::uint32_t exponent = 0);
  Dyadic(const Dyadic& other);
  Dyadic(Dyadic&& other) noexcept;
  Dyadic& operator=(const Dyadic& other);
  Dyadic& operator=(Dyadic&& other) noexcept;
  ~Dyadic();

  // The whole number with these decimal digits.
  static Dyadic from_digits(std::string_view digits);

  [[nodiscard]] int sign() const { return small_ < 0 ? -1 : static_cast<int>(small_ > 0); }
  // The denominator is 2^exponent.
  [[nodiscard]] std::uint32_t exponent() const { return exponent_; }
  [[nodiscard]] bool is_integer() const { return exponent_ == 0; }
  // Nothing for a fraction, or for an integer of more than 62 bits.
  [[nodiscard]] std::optional<std::int64_t> to_integer() const;
  // Close enough to draw with.
  [[nodiscard]] double approximate() const;
  // "3", "-5/4".
  [[nodiscard]] std::string to_string() const;
  [[nodiscard]] std::uint64_t hash() const;
  // The memory held outside the object itself.
  [[nodiscard]] std::size_t bytes() const;

  [[nodiscard]] Dyadic floor() const;
  [[nodiscard]] Dyadic abs() const { return sign() < 0 ? -*this : *this; }
  // This number times 2^power.
  [[nodiscard]] Dyadic scaled(std::int32_t power) const;
  // Nothing if the divisor is 0 or the quotient is not dyadic.
  [[nodiscard]] std::optional<Dyadic> divided_by(const Dyadic& divisor) const;

  Dyadic operator-() const;
  Dyadic operator+(const Dyadic& other) const;
  Dyadic operator-(const Dyadic& other) const;
  Dyadic operator*(const Dyadic& other) const;
  bool operator==(const Dyadic& other) const { return compare(other) == 0; }
  std::strong_ordering operator<=>(const Dyadic& other) const { return compare(other) <=> 0; }

 private:
  struct Big;
  [[nodiscard]] int compare(const Dyadic& other) const;

  std::int64_t small_ = 0;  // The numerator if it has at most 62 bits, and otherwise its sign.
  std::uint32_t exponent_ = 0;
  std::shared_ptr<const Big> big_;
};

}  // namespace grundy
