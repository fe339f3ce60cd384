#include "impartial/endless_codes.hpp"

#include <algorithm>
#include <utility>

namespace grundy {
namespace {

using Family = HeapRule::Family;

constexpr Leaves plain = leaves_nothing | leaves_one;

// Many endless codes are rules that have a name, a quicker solver and a theorem.
HeapRule by_another_name(HeapRule rule) {
  const std::vector<Leaves>& digits = rule.digits;
  const auto block = digits.end() - static_cast<std::ptrdiff_t>(rule.base);
  if (rule.base == 1 && *block == 0) return HeapRule::code(digits);
  if (digits == std::vector<Leaves>{leaves_two, plain}) return HeapRule::named("lasker").value();
  if (digits == std::vector<Leaves>{0, plain, 0} && rule.base == 2) return HeapRule::odd_amounts();
  const auto zeros = static_cast<std::size_t>(std::count(digits.begin(), digits.end(), 0));
  if (zeros + static_cast<std::size_t>(std::count(digits.begin(), digits.end(), plain)) < digits.size())
    return rule;
  if (zeros == rule.base && digits.size() == rule.base + 1 && digits.back() == plain)
    return HeapRule::multiples_of(rule.base);
  if (rule.base > 1) return rule;
  std::vector<Run> forbidden;
  for (Heap taken = 1; taken < digits.size(); ++taken) {
    if (digits[taken] == 0) forbidden.push_back({taken, taken});
  }
  return HeapRule::all_but(std::move(forbidden));
}

}  // namespace

std::optional<HeapRule> endless_code(std::vector<Leaves> digits) {
  const std::size_t places = digits.size() - 1;
  HeapRule rule;
  rule.family = Family::repeating;
  rule.base = places == 1 ? 1 : 0;
  std::size_t most_covered = places == 1 ? 1 : 0;
  for (std::size_t block = 1; 2 * block <= places; ++block) {
    std::size_t covered = block;
    while (covered < places && digits[places - covered] == digits[places - covered + block]) ++covered;
    if (covered < 2 * block || covered <= most_covered) continue;
    most_covered = covered;
    rule.base = block;
  }
  if (rule.base == 0) return std::nullopt;
  digits.resize(digits.size() - most_covered + static_cast<std::size_t>(rule.base));
  rule.digits = std::move(digits);
  return by_another_name(std::move(rule));
}

std::vector<Leaves> digits_to_write(const HeapRule& rule) {
  std::vector<Leaves> digits = rule.digits;
  const auto block = static_cast<std::size_t>(rule.base);
  while (digits.size() < rule.digits.size() + std::max<std::size_t>(block, 2) ||
         digits.size() % block != rule.digits.size() % block || endless_code(digits) != rule) {
    digits.push_back(digits[digits.size() - block]);
  }
  return digits;
}

}  // namespace grundy
