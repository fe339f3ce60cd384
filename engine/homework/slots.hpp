// Fills the slots of a template: [3..9], [2..20 by 2], [kayles or officers], [n=3..9], and then [n] or [n+1].
//
// Posted sheets hang on the order and the number of the choices made here: never change either.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "homework/arithmetic.hpp"
#include "homework/question.hpp"

namespace grundy {

inline constexpr std::size_t most_slots = 200;

struct Choice {
  std::uint64_t index = 0;
  std::uint64_t count = 0;  // 0 for an empty range, such as [a..3] when a is 4.
};
using Choices = std::vector<Choice>;

struct Variant {
  Question question;
  NamedSlots names;
  Choices choices;
  std::vector<std::int64_t> numbers;  // What each range gave, in order.
  bool possible = true;               // False if it met an empty range.
};

// Fills one question after those that gave `before`, whose names and choices it carries on. It draws from
// `random`, or if that is null it follows `given`, and takes the first of each choice after those.
Variant variant_after(Variant before, const Question& pattern, Random* random, const Choices& given);
// Steps to the next combination, as an odometer does. False after the last.
bool advance(Choices& choices);

}  // namespace grundy
