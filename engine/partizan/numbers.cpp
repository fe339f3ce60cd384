#include "partizan/numbers.hpp"

#include <algorithm>
#include <cstdint>

namespace grundy {
namespace {

bool is_under(const Dyadic& number, const std::optional<Bound>& high) {
  return !high || (high->included ? number <= high->at : number < high->at);
}

std::optional<Bound> mirrored(const std::optional<Bound>& bound) {
  if (!bound) return std::nullopt;
  return Bound{-bound->at, bound->included};
}

// The least multiple of 1/2^exponent that the lower bound allows.
Dyadic first_from(const Bound& low, std::uint32_t exponent) {
  if (low.at.exponent() <= exponent) return low.included ? low.at : low.at + Dyadic(1, exponent);
  const auto power = static_cast<std::int32_t>(exponent);
  return (low.at.scaled(power).floor() + 1).scaled(-power);
}

Dyadic simplest_positive(const Bound& low, const std::optional<Bound>& high) {
  Dyadic integer = first_from(low, 0);
  if (!high || is_under(integer, high)) return integer;
  std::uint32_t too_coarse = 0;
  std::uint32_t fine = std::max(low.at.exponent(), high->at.exponent()) + 1;
  while (fine - too_coarse > 1) {
    const std::uint32_t middle = (too_coarse + fine) / 2;
    (is_under(first_from(low, middle), high) ? fine : too_coarse) = middle;
  }
  return first_from(low, fine);
}

}  // namespace

std::optional<Dyadic> simplest_between(const std::optional<Bound>& low, const std::optional<Bound>& high) {
  if (low && high && !(low->included ? is_under(low->at, high) : low->at < high->at)) return std::nullopt;
  if (low && !is_under(0, mirrored(low))) return simplest_positive(*low, high);
  if (high && !is_under(0, high)) return -simplest_positive({-high->at, high->included}, mirrored(low));
  return Dyadic();
}

std::optional<Dyadic> option_of(const Dyadic& number, Player player) {
  const int favour = player == Player::left ? 1 : -1;
  if (number.is_integer() && number.sign() != favour) return std::nullopt;
  return number - Dyadic(favour, number.exponent());
}

Dyadic birthday_of(const Dyadic& number) {
  if (number.is_integer()) return number.abs();
  return number.abs().floor() + (std::int64_t{number.exponent()} + 1);
}

Dyadic child_of(const Dyadic& number, bool greater) {
  const int side = greater ? 1 : -1;
  const bool outwards = number.is_integer() && number.sign() != -side;
  return number + Dyadic(side, outwards ? 0 : number.exponent() + 1);
}

std::optional<Dyadic> parent_of(const Dyadic& number) {
  const std::optional<Dyadic> below = option_of(number, Player::left);
  const std::optional<Dyadic> above = option_of(number, Player::right);
  return below && (!above || birthday_of(*below) > birthday_of(*above)) ? below : above;
}

}  // namespace grundy
