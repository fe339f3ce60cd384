// A guess at the values or the P-positions of a game, in the game's own letters.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "language/expression.hpp"

namespace grundy::language {

// Reading fails with a syntax error. Using either fails with a `limit` error where a number overflows.
// Their `slow_steps` are the tests for primes on large numbers, each of which costs thousands of other steps.

// An expression, or pieces such as `n + 1 where n is odd; n`. It may start with `G(n) =`.
class Formula {
 public:
  Formula(std::string_view text, std::vector<std::string> letters);

  // By the first piece that applies. Undefined if none does, or if that one divides by 0.
  [[nodiscard]] Number value(std::span<const Whole> at) const;
  // As it was read, with brackets where they matter.
  [[nodiscard]] Message words() const;
  [[nodiscard]] std::set<Whole> cases() const { return pool_.cases(); }
  [[nodiscard]] std::size_t slow_steps(std::span<const Whole> at) const;

 private:
  struct Piece {
    Expr value;
    Expr condition;
  };

  std::vector<std::string> letters_;
  Expressions pool_;
  std::vector<Piece> pieces_;
};

class Condition {
 public:
  Condition(std::string_view text, std::vector<std::string> letters);

  [[nodiscard]] bool holds(std::span<const Whole> at) const;
  // As in "n + 1 is a power of 2".
  [[nodiscard]] Message words() const { return pool_.words(condition_, letters_); }
  [[nodiscard]] std::set<Whole> cases() const { return pool_.cases(); }
  [[nodiscard]] std::size_t slow_steps(std::span<const Whole> at) const;

 private:
  std::vector<std::string> letters_;
  Expressions pool_;
  Expr condition_;
};

// "x = 3, y = 5".
std::string spell_values(const std::vector<std::string>& letters, std::span<const Whole> at);

}  // namespace grundy::language
