#include "homework/mex_mistakes.hpp"

#include <algorithm>

#include "core/nimber.hpp"

namespace grundy {

std::uint64_t mex_under(Mistake mistake, const Values& values) {
  if (mistake == Mistake::largest_plus_one && !values.empty()) {
    return *std::max_element(values.begin(), values.end()) + 1;
  }
  std::vector<Nimber> nimbers;
  for (const std::uint64_t value : values) nimbers.push_back(Nimber{value});
  if (mistake == Mistake::counted_from_one) nimbers.push_back(Nimber{});
  return index_of(mex(nimbers));
}

Mistake mex_mistake(const Values& values, std::uint64_t answer) {
  if (std::find(values.begin(), values.end(), answer) != values.end()) return Mistake::option_left_out;
  for (const Mistake habit : mex_habits) {
    if (mex_under(habit, values) == answer) return habit;
  }
  return Mistake::not_least;
}

Message advice_on(Mistake mistake) {
  switch (mistake) {
    case Mistake::option_left_out:
      return say(
          "One of the options has that very value, so the mex cannot be it. Have you counted every move?");
    case Mistake::largest_plus_one:
      return say(
          "That is the largest value plus one. The mex is the least one that is missing, so look for a gap.");
    case Mistake::counted_from_one:
      return say("That is the least positive number that is missing. Where does the search for a mex begin?");
    case Mistake::ordinary_sum:
      return say(
          "That comes of adding values in the ordinary way. Nim-add them: in binary, with no carries.");
    case Mistake::sizes_for_values:
      return say(
          "That comes of using the sizes of the heaps. A heap’s value need not be its size, except in Nim.");
    default:
      return say("That number is missing, but so is a smaller one. The mex is the least.");
  }
}

}  // namespace grundy
