// How to find every way in which the mover can choose a line's letters, without trying them all.
//
// An equation is solved for its last letter. The other letters are nested loops, and each condition is put
// with the last loop that it needs, where it narrows the range if it can and is tested if it cannot.
#pragma once

#include <cstdint>
#include <vector>

#include "language/algebra.hpp"

namespace grundy::language {

inline constexpr std::size_t most_choices = 8;

// slope × letter + offset is 0, at least 0, or more than 0.
struct Limit {
  Linear line;
  Op relation = Op::at_least;
};

struct Loop {
  // The values worth trying, of those that the limits leave.
  enum class Over : std::uint8_t { steps, divisors, squares, powers };

  Letter letter = 0;
  bool has_range = false;  // Or else it runs from 1 to one more than the position's total.
  std::vector<Limit> limits;
  Over over = Over::steps;
  Expr of = no_expr;  // What the letter divides, or is a power of.
  Whole stride = 1;   // The letter is `residue` modulo this.
  Whole residue = 0;
  std::vector<Expr> stops;  // Once one of these fails, it fails for every larger value.
  std::vector<Expr> tests;
  std::uint32_t cost = 1;  // Of one turn.
};

struct Plan {
  std::vector<Expr> tests;  // Of the position alone.
  std::vector<Loop> loops;
  // The numbers that a move leaves. The conditions make sure that each is whole and not negative.
  std::vector<Expr> outputs;
  // The choices that have no range, which must not pass the total.
  struct Watched {
    Letter letter;
    Expr value;
  };
  std::vector<Watched> watched;
  // Every condition, once the equations are solved.
  std::vector<Expr> conditions;
  // Whether the last loop has nothing to test, and moves each output by equal steps.
  bool ends_in_run = false;
  std::uint32_t cost = 1;  // Of starting, and of one move.
};

// The letters in `given` are the position's. Too many choices, or ranges that need each other, are an error.
Plan make_plan(Expressions& pool, Expr condition, std::vector<Expr> outputs, Letters given);

}  // namespace grundy::language
