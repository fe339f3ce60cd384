// The algorithms that compute a nim-sequence. Each suits some rules, and all agree with the plain one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "impartial/heap_rule.hpp"
#include "impartial/value_row.hpp"

namespace grundy {

// Work in steps of roughly a nanosecond. It is counted, not timed, so it is the same on every machine.
using Effort = std::uint64_t;

class Solver {
 public:
  // Callers may pause after this much.
  static constexpr Effort stride = 1'000'000;

  Solver() = default;
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  virtual ~Solver() = default;

  // Appends at least one value to a row that only this solver has written, and returns what that cost.
  virtual Effort step(ValueRow& values) = 0;
  [[nodiscard]] virtual std::size_t bytes() const { return 0; }

  // Steps until there are `count` values or a stride has been spent.
  Effort advance(ValueRow& values, std::size_t count);
};

// The definition: list the options, and take the mex of their values.
std::unique_ptr<Solver> plain_solver(const HeapRule& rule);

// The fastest one for the rule.
std::unique_ptr<Solver> tuned_solver(const HeapRule& rule);

// What it chooses from, each in the file of its name.
std::unique_ptr<Solver> subtraction_solver(const HeapRule& rule);  // Also all-but games and squares.
std::unique_ptr<Solver> prime_solver();
std::unique_ptr<Solver> octal_solver(const HeapRule& rule);  // Also Grundy's game.
std::unique_ptr<Solver> hexadecimal_solver(const HeapRule& rule);

}  // namespace grundy
