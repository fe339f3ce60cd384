// The positions that a question ranges over, in a game whose positions are named by a few numbers.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "homework/exercise.hpp"
#include "tables/region.hpp"

namespace grundy {

class AskedRegion {
 public:
  // It reads `rule` and `from`. A game with a `start` line goes by the numbers that one types, unless its
  // whole tuple alone has the count of letters that is `preferred`.
  explicit AskedRegion(const Question& question, std::size_t preferred = 0);

  // A number for each letter, from a field that gives them all, or one for all.
  [[nodiscard]] std::vector<Heap> numbers_in(const Question& question, Field field, Heap most) const;
  [[nodiscard]] bool is_impartial() const { return game.rules->is_always_impartial(); }
  [[nodiscard]] std::optional<HeapRule> heap_rule() const;
  [[nodiscard]] std::vector<Term> games() const { return {{game.shown, {}, false}}; }

  // "wythoff(a, b)".
  [[nodiscard]] Message name() const;
  // "a from 0 to 3 and b from 0 to 5".
  [[nodiscard]] Message range() const;
  [[nodiscard]] language::Words at(std::size_t cell) const;
  // "7", "(3, 5)".
  [[nodiscard]] std::string name_of(std::size_t cell) const;
  // The cells, from the least total of their numbers on.
  [[nodiscard]] std::vector<std::size_t> smallest_first() const;
  // A cell's value, in the notation that an answer has.
  [[nodiscard]] std::string value_text(const RegionValues& truth, std::size_t cell,
                                       Evaluator& evaluator) const;
  [[nodiscard]] Message first_p_positions(const RegionValues& truth) const;

  TabledGame game;
  std::vector<std::string> letters;
  Region region;  // Whoever asks gives it its size.
};

// A sentence to follow a prompt under misère play, and else nothing.
Message misere_note(const Question& question);
// How outcomes are found by hand.
Message backwards_hint(const Question& question);
// Fails if play can repeat, because then there are no values.
void require_values(const RegionValues& truth);

}  // namespace grundy
