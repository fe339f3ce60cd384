// What can be seen from the form of an expression, whatever its letters stand for.
#pragma once

#include <optional>
#include <vector>

#include "language/expression.hpp"

namespace grundy::language {

// slope × letter + offset, where neither holds the letter. A part that is missing is 0.
struct Linear {
  Expr slope = no_expr;
  Expr offset = no_expr;
};

// As `make`, but it works out constants, and a missing operand of a sum or a product is 0.
Expr simplified(Expressions& pool, Op op, Expr a, Expr b = no_expr);
// It is undefined just where the expression is.
std::optional<Linear> as_linear(Expressions& pool, Expr expr, Letter letter);
Expr substituted(Expressions& pool, Expr expr, Letter letter, Expr by);
// Appends the conditions that `and` joins.
void add_conjuncts(const Expressions& pool, Expr condition, std::vector<Expr>& out);

[[nodiscard]] std::optional<Number> as_constant(const Expressions& pool, Expr expr);
[[nodiscard]] bool is_letter(const Expressions& pool, Expr expr, Letter letter);

// These hold wherever the expression is defined, if the letters in `signless` are never negative.
[[nodiscard]] bool is_never_negative(const Expressions& pool, Expr expr, Letters signless);
[[nodiscard]] bool is_always_whole(const Expressions& pool, Expr expr, Letters signless);
// 1 if it never falls as the letter rises, -1 if it never rises, and 0 if it lacks the letter. In each case
// the letter has no bearing on whether it is defined.
[[nodiscard]] std::optional<int> trend(const Expressions& pool, Expr expr, Letter letter, Letters signless);

// A number that the letter cannot exceed where the condition holds.
std::optional<Whole> constant_ceiling(Expressions& pool, Expr condition, Letter letter);

}  // namespace grundy::language
