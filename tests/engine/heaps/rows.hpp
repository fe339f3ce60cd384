// Rows of values from a chosen solver, for comparing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "core/text.hpp"
#include "impartial/solvers/solver.hpp"
#include "notation/rule_notation.hpp"

namespace grundy::testing {

using Row = std::vector<std::uint64_t>;

inline Row row_from(Solver& solver, std::size_t count) {
  ValueRow values;
  while (values.size() < count) solver.advance(values, count);
  Row row(count);
  for (std::size_t heap = 0; heap < count; ++heap) row[heap] = values[heap];
  return row;
}

inline Row plain_row(const HeapRule& rule, std::size_t count) { return row_from(*plain_solver(rule), count); }
inline Row tuned_row(const HeapRule& rule, std::size_t count) { return row_from(*tuned_solver(rule), count); }

// One rule of each family, and codes with every kind of digit.
inline std::vector<std::string> assorted_rules() {
  return {"nim",
          "sub{2,4,7}",
          "sub{3..40}",
          "allbut{2,3,5,7}",
          "allbut{1}",
          "sub{squares}",
          "sub{primes}",
          "sub{powers of 2}",
          "sub{powers of 3}",
          "sub{powers of 6}",
          "lasker",
          "grundy",
          "kayles",
          "0.137",
          "officers",
          "4.0",
          "4.12",
          "0.0",
          "0.1",
          "0.123",
          "0.3F",
          "0.F6",
          "8.0",
          "C.91",
          "0.8"};
}

// The members of {1, …, 64} that are the bits of a number, as "{1,3}".
inline std::string set_of_bits(std::uint64_t bits) {
  std::vector<std::string> members;
  for (unsigned amount = 1; bits != 0; ++amount, bits /= 2) {
    if (bits % 2 == 1) members.push_back(cat({amount}));
  }
  return cat({"{", join(members, ","), "}"});
}

inline std::string random_code(Random& random, std::uint64_t base, std::uint64_t most_places) {
  std::string code = random.below(4) == 0 ? "4." : "0.";
  for (std::uint64_t places = 1 + random.below(most_places); places > 0; --places) {
    code += std::string_view("0123456789ABCDEF")[random.below(base)];
  }
  return code;
}

}  // namespace grundy::testing
