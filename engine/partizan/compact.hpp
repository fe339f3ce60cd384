// Values of the shape number + ups + nimber, which add and compare without a game tree.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/dyadic.hpp"
#include "core/nimber.hpp"
#include "core/outcome.hpp"

namespace grundy {

inline constexpr std::int64_t most_ups = 1'000'000'000'000'000'000;
// No list of one player's options is longer: *n has n of them.
inline constexpr std::size_t most_options = 2'000;

// A `limit` error if the count is past `most_options`.
void check_option_count(std::uint64_t count);

struct Compact {
  Dyadic number;
  std::int64_t ups = 0;  // Negative for downs.
  Nimber star{};

  [[nodiscard]] bool is_number() const { return ups == 0 && star == Nimber{}; }
  [[nodiscard]] bool is_nimber() const { return ups == 0 && number.sign() == 0; }
  bool operator==(const Compact& other) const = default;
};

Compact operator-(const Compact& value);
Compact operator+(const Compact& a, const Compact& b);
bool at_most(const Compact& a, const Compact& b);

// The options of the canonical form. More than `most_options` is a `limit` error.
std::vector<Compact> options_of(const Compact& value, Player player);

// The value whose canonical form has exactly these options, in the order of `options_of`, if it is compact
// and no number.
std::optional<Compact> compact_with(const std::vector<Compact>& left, const std::vector<Compact>& right);

Dyadic birthday_of(const Compact& value);

}  // namespace grundy
