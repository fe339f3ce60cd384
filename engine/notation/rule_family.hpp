// A family of subtraction or all-but games in one or two letters: `sub{1,a,b}`, `allbut{a,2a+1}`,
// `sub{2..n^2}`.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "impartial/heap_rule.hpp"
#include "notation/scanner.hpp"

namespace grundy {

class RuleFamily {
 public:
  using Arguments = std::array<Heap, 2>;

  explicit RuleFamily(std::string_view text);

  // In the order in which they first appear.
  [[nodiscard]] const std::string& letters() const { return letters_; }
  // The game for these values of the letters, or an error that says why there is none.
  [[nodiscard]] HeapRule member(const Arguments& arguments) const;

 private:
  // A product. The terms of one amount are consecutive, and amounts 2i and 2i + 1 are the ends of a range.
  struct Term {
    std::size_t amount = 0;
    std::int64_t coefficient = 1;
    std::array<unsigned, 2> exponents{};
  };

  void read_amount(Scanner& in);
  void read_factor(Scanner& in, Term& term);

  bool all_but_ = false;
  std::string letters_;
  std::vector<Term> terms_;
  std::size_t amounts_ = 0;
};

}  // namespace grundy
