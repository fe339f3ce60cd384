#include "homework/answers/genus_answer.hpp"

#include <array>
#include <cstddef>
#include <string>

#include "core/error.hpp"
#include "core/nimber.hpp"
#include "core/text.hpp"
#include "homework/answers/clauses.hpp"
#include "homework/answers/gist.hpp"
#include "homework/answers/phrase.hpp"
#include "notation/plain_text.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

constexpr std::size_t most_typed_exponents = 100;
constexpr std::string_view raised_digits = "⁰/¹/²/³/⁴/⁵/⁶/⁷/⁸/⁹";

constexpr auto tameness_words = std::to_array<Sense>({
    {'T', "tame/not wild/isnt wild"},
    {'W', "wild/not tame/isnt tame"},
    {Sense::filler, "a/game/position/g"},
});

// "3¹⁴" as "3^14".
std::string with_caret(std::string_view typed) {
  std::size_t start = 0;
  while (start < typed.size() && length_of_prefix(typed.substr(start), raised_digits) == 0) ++start;
  if (start == typed.size()) return std::string(typed);
  return std::string(typed.substr(0, start)) + "^" +
         rewritten(typed.substr(start), "⁰=0/¹=1/²=2/³=3/⁴=4/⁵=5/⁶=6/⁷=7/⁸=8/⁹=9");
}

[[noreturn]] void fail_genus() { fail_reading(fault("genus-expected", "I cannot find one genus in this.")); }

std::uint64_t number_in(std::string_view digits) {
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) fail_genus();
  return Scanner(digits).whole(say("a value"), largest_heap);
}

}  // namespace

GenusAnswer read_genus_answer(std::string_view answer) {
  const std::string gist = lower_case(gist_of(with_caret(answer)));
  std::string_view text = trimmed(std::string_view(gist).substr(gist.rfind('=') + 1));
  text.remove_prefix(length_of_prefix(text, "the genus is/its genus is/genus is/genus:/genus/it is"));
  const std::size_t caret = text.find('^');
  if (caret == std::string_view::npos) fail_genus();
  const std::uint64_t grundy = number_in(trimmed(text.substr(0, caret)));

  const std::string list = replaced(trimmed(text.substr(caret + 1), " {}()[].,"), ",", " ");
  std::vector<std::uint64_t> typed;
  if (contains(list, " ") || list == cat({grundy})) {
    for (const std::string_view item : split(list, " ")) {
      if (!item.empty()) typed.push_back(number_in(item));
    }
  } else {
    // From 8 on, one of the two exponents that repeat has two digits.
    if (grundy > 7 && list.size() > 1) fail_genus();
    for (const char& digit : list) typed.push_back(number_in({&digit, 1}));
  }
  if (typed.empty() || typed.size() > most_typed_exponents) fail_genus();
  // The short names 0¹ and 1⁰. No genus goes on from them by nim-adding 2.
  if (grundy < 2 && typed.size() == 1 && typed.front() == (grundy ^ 1U))
    return {genus_of_heap(grundy), typed};
  std::vector<std::uint64_t> exponents = typed;
  exponents.push_back(typed.back() ^ 2U);
  return {make_genus(grundy, exponents), typed};
}

bool read_tame_answer(std::string_view answer) {
  const Phrase phrase(conclusion_of(gist_of(answer)), tameness_words);
  if (phrase.shape != "T" && phrase.shape != "W")
    fail_reading(fault("tameness-expected", "I cannot tell whether this says tame or wild."));
  return phrase.shape == "T";
}

}  // namespace grundy
