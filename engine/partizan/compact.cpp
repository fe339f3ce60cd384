#include "partizan/compact.hpp"

#include <cstdlib>

#include "core/error.hpp"
#include "core/text.hpp"
#include "partizan/numbers.hpp"

namespace grundy {
namespace {

constexpr Nimber star_one{1};

}  // namespace

void check_option_count(std::uint64_t count) {
  if (count <= most_options) return;
  fail_limit(
      fault("too-many-options",
            "This needs a game with {count, number} options for one player, and the limit is {most, number}.",
            {count, most_options}));
}

Compact operator-(const Compact& value) { return {-value.number, -value.ups, value.star}; }

Compact operator+(const Compact& a, const Compact& b) {
  const std::int64_t ups = a.ups + b.ups;
  if (std::abs(ups) > most_ups)
    fail_limit(fault("too-many-ups", "A value can hold at most 10^18 ups or downs."));
  return {a.number + b.number, ups, nim_sum(a.star, b.star)};
}

bool at_most(const Compact& a, const Compact& b) {
  if (a.number != b.number) return a.number < b.number;
  const std::int64_t lead = b.ups - a.ups;
  const Nimber star = nim_sum(a.star, b.star);
  // One up exceeds every nimber but *, and two ups exceed them all.
  return lead > 1 || (lead == 1 && star != star_one) || (lead == 0 && star == Nimber{});
}

std::vector<Compact> options_of(const Compact& value, Player player) {
  std::vector<Compact> options;
  const auto add_nimbers_below = [&](std::uint64_t count) {
    check_option_count(count);
    for (std::uint64_t n = 0; n < count; ++n) options.push_back({value.number, 0, Nimber{n}});
  };
  const std::int64_t one_up = value.ups > 0 ? 1 : -1;
  if (value.is_number()) {
    if (const auto option = option_of(value.number, player)) options.push_back({*option});
  } else if (value.ups == 0) {
    add_nimbers_below(index_of(value.star));
  } else if ((value.ups > 0) == (player == Player::left)) {
    // ↑* = {0,*|0} is the one exception to n·↑ + *m = {0 | (n−1)·↑ + * + *m}.
    add_nimbers_below(value.ups == one_up && value.star == star_one ? 2 : 1);
  } else {
    options.push_back({value.number, value.ups - one_up, nim_sum(value.star, star_one)});
  }
  return options;
}

std::optional<Compact> compact_with(const std::vector<Compact>& left, const std::vector<Compact>& right) {
  if (left.empty() || right.empty()) return std::nullopt;
  for (const Compact& guess : {Compact{left[0].number, 0, Nimber{left.size()}},
                               right[0] + Compact{0, 1, star_one}, left[0] + Compact{0, -1, star_one}}) {
    const bool sized = guess.ups != 0 || index_of(guess.star) == left.size();
    if (sized && options_of(guess, Player::left) == left && options_of(guess, Player::right) == right) {
      return guess;
    }
  }
  return std::nullopt;
}

Dyadic birthday_of(const Compact& value) {
  const auto days = [](std::uint64_t count) { return Dyadic::from_digits(cat({count})); };
  const std::uint64_t star = index_of(value.star);
  if (value.ups == 0) return birthday_of(value.number) + days(star);
  // The longest line of play takes off one up a move, adding * each time, and then counts down a nimber.
  const auto ups = static_cast<std::uint64_t>(std::abs(value.ups));
  const std::uint64_t last_star = star ^ (ups & 1U);
  return birthday_of(value.number) + days(ups) + days(last_star == 0 ? 1 : last_star);
}

}  // namespace grundy
