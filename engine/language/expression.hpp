// Sums and conditions on letters, as trees in one pool, and their values.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "core/message.hpp"
#include "language/number.hpp"

namespace grundy::language {

enum class Op : std::uint8_t {
  // Numbers.
  constant,
  letter,
  negate,
  floor,
  ceil,
  abs,
  floor_root,
  ceil_root,
  add,
  subtract,
  multiply,
  divide,
  power,
  mod,
  nim_sum,
  min,
  max,
  gcd,
  range,  // Only as the second operand of `within`.
  // Conditions. One about something undefined is false.
  equal,
  unequal,
  less,
  at_most,
  greater,
  at_least,
  divides,
  within,
  whole,
  even,
  odd,
  prime,
  square,
  power_of,
  negation,
  either,
  both,
};

// A place in a pool.
using Expr = std::uint32_t;
inline constexpr Expr no_expr = UINT32_MAX;

// The letters of a line are numbered, and a set of them has a bit for each.
using Letter = std::uint32_t;
using Letters = std::uint64_t;
inline constexpr Letter most_letters = 64;
constexpr Letters only(Letter letter) { return Letters{1} << letter; }

struct Node {
  Op op = Op::constant;
  Expr a = no_expr;
  Expr b = no_expr;
  Letter letter = 0;
  Number value;
  Letters letters = 0;  // All that occur in it.
  std::uint32_t size =
      1;  // Its operations, which bound the depth of every recursion and the cost of a value.
};

class Expressions {
 public:
  // A larger expression is a `limit` error.
  static constexpr std::uint32_t largest = 600;

  Expr constant(Number value);
  Expr letter(Letter letter);
  Expr make(Op op, Expr a, Expr b = no_expr);

  [[nodiscard]] const Node& operator[](Expr expr) const { return nodes_[expr]; }
  [[nodiscard]] bool is_condition(Expr expr) const { return nodes_[expr].op >= Op::equal; }

  // These take the value of each letter, and may throw `Trouble`.
  [[nodiscard]] Number value(Expr expr, const Whole* letters) const;
  [[nodiscard]] bool holds(Expr condition, const Whole* letters) const;
  // The same value where every step to it is a whole number of modest size, which is many times as quick.
  static constexpr Whole not_plain = INT64_MIN;
  [[nodiscard]] Whole plain_value(Expr expr, const Whole* letters) const {
    const Node& node = nodes_[expr];
    if (node.op == Op::letter) return letters[node.letter];
    if (node.op == Op::constant) return node.value.bottom() == 1 ? node.value.top() : not_plain;
    return plain_result(node, letters);
  }

  // As it would be typed, with a name for each letter.
  [[nodiscard]] std::string spelling(Expr expr, const std::vector<std::string>& names) const;
  [[nodiscard]] Message words(Expr condition, const std::vector<std::string>& names) const;
  // The numbers that comparisons single out, as `n = 7` and `n in 9..12` do, and `n mod 9 = 7` does not.
  [[nodiscard]] std::set<Whole> cases() const;

 private:
  [[nodiscard]] Whole plain_result(const Node& node, const Whole* letters) const;
  [[nodiscard]] bool holds_exactly(const Node& node, const Whole* letters) const;

  std::vector<Node> nodes_;
};

}  // namespace grundy::language
