// Numbers as games: their options, their birthdays, and the simplicity rule.
#pragma once

#include <optional>

#include "core/dyadic.hpp"
#include "core/outcome.hpp"

namespace grundy {

// One end of an interval of numbers.
struct Bound {
  Dyadic at;
  bool included = false;
};

// The number born first in the interval, or nothing if it is empty. A missing bound is infinite.
std::optional<Dyadic> simplest_between(const std::optional<Bound>& low, const std::optional<Bound>& high);

// The player's one option in the number's canonical form, if there is any.
std::optional<Dyadic> option_of(const Dyadic& number, Player player);

Dyadic birthday_of(const Dyadic& number);

// The tree of birthdays has 0 at its root. The children of a number are born the next day, one to each side.
Dyadic child_of(const Dyadic& number, bool greater);
std::optional<Dyadic> parent_of(const Dyadic& number);

}  // namespace grundy
