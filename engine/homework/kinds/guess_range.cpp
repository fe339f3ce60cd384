#include "homework/kinds/guess_range.hpp"

#include <algorithm>
#include <optional>

#include "notation/scanner.hpp"

namespace grundy {
namespace {

using language::Whole;

// Marks hang on the range, so these never change.
constexpr Heap most_cells = 1U << 14U;
// Under misère play, each sum that a splitting move leaves must be searched as a whole.
constexpr Heap most_misere_cells = 32;
constexpr Heap most_moves_in_all = 1U << 22U;

// An exception is a position below this, or below a quarter of the range. Several cases beyond are a list.
constexpr Heap latest_exception = 256;
constexpr std::size_t fewest_listed_cases = 4;

Heap largest_number_in(std::string_view text) {
  Heap largest = 0;
  Heap number = 0;
  for (const char letter : text) {
    number = is_digit(letter) ? std::min(10 * number + static_cast<Heap>(letter - '0'), most_cells) : 0;
    largest = std::max(largest, number);
  }
  return largest;
}

}  // namespace

Heap widest_side(const AskedRegion& asked, Convention convention, Work& work) {
  const std::optional<HeapRule> rule = asked.heap_rule();
  const bool splits = rule ? rule->splits() : asked.game.own && asked.game.own->book().splits;
  for (Heap side = least_side;; side *= 2) {
    Heap cells = 1;
    for (std::size_t i = 0; i < asked.game.all_letters.size(); ++i) cells *= 2 * side;
    if (cells > (splits && convention == Convention::misere ? most_misere_cells : most_cells)) return side;
    const auto most = static_cast<std::size_t>(most_moves_in_all / cells);
    for (const Heap short_of : {0, 1}) {
      language::Words corner;
      for (const Heap from : asked.region.from)
        corner.push_back(static_cast<Whole>(from + 2 * side - short_of));
      if (!asked.game.has(corner)) continue;
      if (count_moves(asked.game.position(corner), {}, Player::left, most + 1, work) > most) return side;
    }
  }
}

bool is_list_of_cases(const std::set<Whole>& cases, const AskedRegion& asked, std::string_view rule) {
  const Heap side = asked.region.size[0] - 1;
  const Heap margin = std::max(std::min(side / 4, latest_exception), 2 * largest_number_in(rule));
  const Heap from = *std::max_element(asked.region.from.begin(), asked.region.from.end());
  return cases.size() >= fewest_listed_cases &&
         *cases.rbegin() > static_cast<Whole>(from + std::min(margin, side / 2));
}

}  // namespace grundy
