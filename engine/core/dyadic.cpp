#include "core/dyadic.hpp"

#include <algorithm>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <cstdlib>

#include "core/error.hpp"
#include "core/text.hpp"

namespace grundy {
namespace {

using Integer =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

// Two numerators of this many bits add without overflow.
constexpr std::uint32_t small_bits = 62;

[[noreturn]] void fail_too_long() {
  fail_limit(
      fault("fraction-too-long",
            "A number here is too long: the limit is {most, number} binary digits, above or below the line.",
            {Dyadic::most_bits}));
}

bool fits_shifted(std::int64_t numerator, std::uint32_t shift) {
  return shift < small_bits && std::abs(numerator) < std::int64_t{1} << (small_bits - shift);
}

std::int64_t shifted(std::int64_t numerator, std::uint32_t shift) {
  return numerator * (std::int64_t{1} << shift);
}

std::string digits_of(Integer magnitude) {
  constexpr std::uint32_t billion = 1'000'000'000;
  std::string digits;
  while (magnitude >= billion) {
    Integer quotient;
    Integer remainder;
    divide_qr(magnitude, Integer(billion), quotient, remainder);
    digits.insert(0, cat({billion + static_cast<std::uint32_t>(remainder)}), 1);
    magnitude = quotient;
  }
  return cat({static_cast<std::uint32_t>(magnitude), digits});
}

}  // namespace

struct Dyadic::Big {
  Integer magnitude;

  static Integer magnitude_of(const Dyadic& number) {
    return number.big_ ? number.big_->magnitude : Integer(std::abs(number.small_));
  }

  // The numerator over 2^exponent, which is no less than the number's own denominator.
  static Integer numerator_of(const Dyadic& number, std::uint32_t exponent) {
    const Integer magnitude = magnitude_of(number) << (exponent - number.exponent_);
    return number.sign() < 0 ? -magnitude : magnitude;
  }

  // sign × magnitude / 2^exponent.
  static Dyadic reduced(int sign, Integer magnitude, std::int64_t exponent) {
    if (magnitude.is_zero()) return {};
    const std::int64_t shift = std::min<std::int64_t>(exponent, lsb(magnitude));
    if (exponent - shift > most_bits || static_cast<std::int64_t>(msb(magnitude)) - shift >= most_bits) {
      fail_too_long();
    }
    if (shift < 0) {
      magnitude <<= static_cast<std::uint32_t>(-shift);
    } else {
      magnitude >>= static_cast<std::uint32_t>(shift);
    }
    Dyadic number;
    number.exponent_ = static_cast<std::uint32_t>(exponent - shift);
    number.small_ = sign;
    if (msb(magnitude) < small_bits) {
      number.small_ *= static_cast<std::int64_t>(static_cast<std::uint64_t>(magnitude));
    } else {
      number.big_ = std::make_shared<const Big>(Big{std::move(magnitude)});
    }
    return number;
  }
};

Dyadic::Dyadic() = default;
Dyadic::Dyadic(const Dyadic& other) = default;
Dyadic::Dyadic(Dyadic&& other) noexcept = default;
Dyadic& Dyadic::operator=(const Dyadic& other) = default;
Dyadic& Dyadic::operator=(Dyadic&& other) noexcept = default;
Dyadic::~Dyadic() = default;

Dyadic::Dyadic(std::int64_t numerator, std::uint32_t exponent) {
  if (numerator == 0) return;
  const auto bits = static_cast<std::uint64_t>(numerator);
  const std::uint64_t magnitude = numerator < 0 ? 0 - bits : bits;
  if (magnitude >> small_bits != 0 || exponent > most_bits) {
    *this = Big::reduced(numerator < 0 ? -1 : 1, magnitude, exponent);
    return;
  }
  const std::uint32_t shift = std::min<std::uint32_t>(exponent, std::countr_zero(bits));
  small_ = numerator >> shift;
  exponent_ = exponent - shift;
}

Dyadic Dyadic::from_digits(std::string_view digits) {
  constexpr std::size_t at_once = 18;
  Dyadic number;
  for (std::size_t start = 0; start < digits.size(); start += at_once) {
    std::int64_t part = 0;
    std::int64_t scale = 1;
    for (const char digit : digits.substr(start, at_once)) {
      part = part * 10 + (digit - '0');
      scale *= 10;
    }
    number = number.sign() == 0 ? part : number * scale + part;
  }
  return number;
}

std::optional<std::int64_t> Dyadic::to_integer() const {
  if (big_ || exponent_ != 0) return std::nullopt;
  return small_;
}

double Dyadic::approximate() const {
  const int power = -static_cast<int>(exponent_);
  if (!big_) return std::ldexp(static_cast<double>(small_), power);
  const auto dropped = static_cast<std::uint32_t>(msb(big_->magnitude) + 1 - small_bits);
  const auto top = static_cast<std::uint64_t>(big_->magnitude >> dropped);
  return sign() * std::ldexp(static_cast<double>(top), power + static_cast<int>(dropped));
}

std::string Dyadic::to_string() const {
  std::string above = big_ ? cat({sign() < 0 ? "-" : "", digits_of(big_->magnitude)}) : cat({small_});
  if (exponent_ == 0) return above;
  if (exponent_ < small_bits) return cat({above, "/", shifted(1, exponent_)});
  return cat({above, "/", digits_of(Integer(1) << exponent_)});
}

std::uint64_t Dyadic::hash() const {
  constexpr std::uint64_t odd = 0x9E37'79B9'7F4A'7C15;
  std::uint64_t hash = static_cast<std::uint64_t>(small_) * odd + exponent_;
  if (!big_) return hash;
  const auto& limbs = big_->magnitude.backend();
  for (std::size_t i = 0; i < limbs.size(); ++i) hash = std::rotl(hash ^ limbs.limbs()[i], 29) * odd;
  return hash;
}

std::size_t Dyadic::bytes() const { return big_ ? sizeof(Big) + msb(big_->magnitude) / 8 : 0; }

Dyadic Dyadic::floor() const {
  if (exponent_ == 0) return *this;
  if (!big_) return small_ >> std::min(exponent_, small_bits);
  const Dyadic towards_zero = Big::reduced(sign(), big_->magnitude >> exponent_, 0);
  return sign() < 0 ? towards_zero - 1 : towards_zero;
}

Dyadic Dyadic::scaled(std::int32_t power) const {
  const std::int64_t exponent = std::int64_t{exponent_} - power;
  if (!big_ && exponent >= 0) return {small_, static_cast<std::uint32_t>(exponent)};
  return Big::reduced(sign(), Big::magnitude_of(*this), exponent);
}

std::optional<Dyadic> Dyadic::divided_by(const Dyadic& divisor) const {
  if (divisor.sign() == 0) return std::nullopt;
  const Integer below = Big::magnitude_of(divisor);
  const auto twos = static_cast<std::uint32_t>(lsb(below));
  Integer quotient;
  Integer remainder;
  divide_qr(Big::magnitude_of(*this), below >> twos, quotient, remainder);
  if (!remainder.is_zero()) return std::nullopt;
  return Big::reduced(sign() * divisor.sign(), quotient, std::int64_t{exponent_} + twos - divisor.exponent_);
}

Dyadic Dyadic::operator-() const {
  Dyadic negative = *this;
  negative.small_ = -small_;
  return negative;
}

Dyadic Dyadic::operator+(const Dyadic& other) const {
  const std::uint32_t common = std::max(exponent_, other.exponent_);
  const std::uint32_t mine = common - exponent_;
  const std::uint32_t theirs = common - other.exponent_;
  if (!big_ && !other.big_ && fits_shifted(small_, mine) && fits_shifted(other.small_, theirs)) {
    return {shifted(small_, mine) + shifted(other.small_, theirs), common};
  }
  const Integer total = Big::numerator_of(*this, common) + Big::numerator_of(other, common);
  return Big::reduced(total.sign(), total.sign() < 0 ? -total : total, common);
}

Dyadic Dyadic::operator-(const Dyadic& other) const { return *this + -other; }

Dyadic Dyadic::operator*(const Dyadic& other) const {
  return Big::reduced(sign() * other.sign(), Big::magnitude_of(*this) * Big::magnitude_of(other),
                      std::int64_t{exponent_} + other.exponent_);
}

int Dyadic::compare(const Dyadic& other) const {
  if (!big_ && !other.big_ && exponent_ == other.exponent_) {
    return small_ < other.small_ ? -1 : static_cast<int>(small_ > other.small_);
  }
  if (sign() != other.sign() || sign() == 0) return sign() - other.sign();
  const std::uint32_t common = std::max(exponent_, other.exponent_);
  const std::uint32_t mine = common - exponent_;
  const std::uint32_t theirs = common - other.exponent_;
  if (!big_ && !other.big_ && fits_shifted(small_, mine) && fits_shifted(other.small_, theirs)) {
    const std::int64_t gap = shifted(small_, mine) - shifted(other.small_, theirs);
    return gap < 0 ? -1 : static_cast<int>(gap > 0);
  }
  return Big::numerator_of(*this, common).compare(Big::numerator_of(other, common));
}

}  // namespace grundy
