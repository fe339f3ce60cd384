#include "language/algebra.hpp"

#include <algorithm>

namespace grundy::language {
namespace {

bool is_constant(const Expressions& pool, Expr expr, Whole value) {
  const std::optional<Number> number = as_constant(pool, expr);
  return number && number->bottom() == 1 && number->top() == value;
}

std::optional<int> together(std::optional<int> a, std::optional<int> b) {
  if (!a || !b || *a * *b < 0) return std::nullopt;
  return *a != 0 ? a : b;
}

std::optional<int> opposite(std::optional<int> a) { return a ? std::optional(-*a) : std::nullopt; }

}  // namespace

std::optional<Number> as_constant(const Expressions& pool, Expr expr) {
  if (expr == no_expr) return Number(0);
  if (pool[expr].letters != 0 || pool[expr].op >= Op::range) return std::nullopt;
  try {
    const Number value = pool.value(expr, nullptr);
    if (value.is_exact()) return value;
  } catch (const Trouble&) {
    // It comes again if a move is ever tried, and then there is a position to show.
    return std::nullopt;
  }
  return std::nullopt;
}

bool is_letter(const Expressions& pool, Expr expr, Letter letter) {
  return pool[expr].op == Op::letter && pool[expr].letter == letter;
}

Expr simplified(Expressions& pool, Op op, Expr a, Expr b) {
  if (op == Op::add && a == no_expr) return b;
  if ((op == Op::add || op == Op::subtract) && b == no_expr) return a;
  if (op == Op::subtract && a == no_expr) return simplified(pool, Op::negate, b);
  if (a == no_expr || (op == Op::multiply && b == no_expr)) return no_expr;
  if (op == Op::multiply && is_constant(pool, a, 1)) return b;
  if ((op == Op::multiply || op == Op::divide) && is_constant(pool, b, 1)) return a;
  if (op == Op::divide && is_constant(pool, b, -1)) return simplified(pool, Op::negate, a);
  if (op == Op::negate && pool[a].op == Op::negate) return pool[a].a;
  if (op == Op::negate && pool[a].op == Op::subtract) return pool.make(Op::subtract, pool[a].b, pool[a].a);
  const Expr made = pool.make(op, a, b);
  const std::optional<Number> value = as_constant(pool, made);
  return value ? pool.constant(*value) : made;
}

std::optional<Linear> as_linear(Expressions& pool, Expr expr, Letter letter) {
  const Node node = pool[expr];
  if ((node.letters & only(letter)) == 0) return Linear{no_expr, expr};
  if (node.op == Op::letter) return Linear{pool.constant(1), no_expr};
  if (node.op != Op::negate && (node.op < Op::add || node.op > Op::divide)) return std::nullopt;
  const std::optional<Linear> a = as_linear(pool, node.a, letter);
  const std::optional<Linear> b = node.b == no_expr ? Linear{} : as_linear(pool, node.b, letter);
  if (!a || !b) return std::nullopt;
  if (node.op != Op::multiply && node.op != Op::divide) {
    return Linear{simplified(pool, node.op, a->slope, b->slope),
                  simplified(pool, node.op, a->offset, b->offset)};
  }
  if (b->slope == no_expr)
    return Linear{simplified(pool, node.op, a->slope, node.b), simplified(pool, node.op, a->offset, node.b)};
  if (a->slope != no_expr || node.op == Op::divide) return std::nullopt;
  return Linear{simplified(pool, node.op, node.a, b->slope), simplified(pool, node.op, node.a, b->offset)};
}

Expr substituted(Expressions& pool, Expr expr, Letter letter, Expr by) {
  if (expr == no_expr || (pool[expr].letters & only(letter)) == 0) return expr;
  const Node node = pool[expr];
  if (node.op == Op::letter) return by;
  const Expr a = substituted(pool, node.a, letter, by);
  return pool.make(node.op, a, substituted(pool, node.b, letter, by));
}

void add_conjuncts(const Expressions& pool, Expr condition, std::vector<Expr>& out) {
  if (condition == no_expr) return;
  if (pool[condition].op != Op::both) return out.push_back(condition);
  add_conjuncts(pool, pool[condition].a, out);
  add_conjuncts(pool, pool[condition].b, out);
}

bool is_never_negative(const Expressions& pool, Expr expr, Letters signless) {
  const Node& node = pool[expr];
  const auto operand = [&](Expr inner) {
    return inner == no_expr || is_never_negative(pool, inner, signless);
  };
  switch (node.op) {
    case Op::constant:
      return node.value.top() >= 0;
    case Op::letter:
      return (node.letters & signless) != 0;
    case Op::negate:
    case Op::subtract:
      return false;
    case Op::abs:
    case Op::gcd:
      return true;
    case Op::power:
      return operand(node.a);
    case Op::mod:
      return operand(node.b);
    default:
      return operand(node.a) && operand(node.b);
  }
}

bool is_always_whole(const Expressions& pool, Expr expr, Letters signless) {
  const Node& node = pool[expr];
  const auto operand = [&](Expr inner) { return inner == no_expr || is_always_whole(pool, inner, signless); };
  switch (node.op) {
    case Op::constant:
      return node.value.bottom() == 1;
    case Op::floor:
    case Op::ceil:
      return true;
    case Op::divide:
      return false;
    case Op::power:
      return operand(node.a) && is_never_negative(pool, node.b, signless);
    default:
      return operand(node.a) && operand(node.b);
  }
}

std::optional<int> trend(const Expressions& pool, Expr expr, Letter letter, Letters signless) {
  if (expr == no_expr || (pool[expr].letters & only(letter)) == 0) return 0;
  const Node& node = pool[expr];
  if (node.op == Op::letter) return 1;
  const std::optional<int> a = trend(pool, node.a, letter, signless);
  const std::optional<int> b = trend(pool, node.b, letter, signless);
  const auto signless_in = [&](Expr inner) { return is_never_negative(pool, inner, signless); };
  switch (node.op) {
    case Op::negate:
      return opposite(a);
    case Op::subtract:
      return together(a, opposite(b));
    case Op::floor:
    case Op::ceil:
    case Op::add:
    case Op::min:
    case Op::max:
      return together(a, b);
    case Op::multiply:
      if ((a == 0 || signless_in(node.b)) && (b == 0 || signless_in(node.a))) return together(a, b);
      break;
    case Op::divide:
      if (b == 0 && signless_in(node.b)) return a;
      break;
    case Op::power:
      if (b == 0 && signless_in(node.a) && signless_in(node.b)) return a;
      if (const std::optional<Number> base = as_constant(pool, node.a); base && base->top() >= base->bottom())
        return b;
      break;
    default:
      break;
  }
  return std::nullopt;
}

std::optional<Whole> constant_ceiling(Expressions& pool, Expr condition, Letter letter) {
  const Node node = pool[condition];
  if (node.op == Op::either || node.op == Op::both) {
    const std::optional<Whole> a = constant_ceiling(pool, node.a, letter);
    const std::optional<Whole> b = constant_ceiling(pool, node.b, letter);
    if (a && b) return node.op == Op::both ? std::min(*a, *b) : std::max(*a, *b);
    if (node.op == Op::either) return std::nullopt;
    return a ? a : b;
  }
  if (node.op == Op::within)
    return constant_ceiling(pool, pool.make(Op::at_most, node.a, pool[node.b].b), letter);
  if (node.op == Op::divides && is_letter(pool, node.a, letter)) {
    const std::optional<Number> multiple = as_constant(pool, node.b);
    return multiple && multiple->top() > 0 ? std::optional(multiple->top()) : std::nullopt;
  }
  if (node.op == Op::unequal || node.op > Op::at_least) return std::nullopt;
  const std::optional<Linear> gap = as_linear(pool, pool.make(Op::subtract, node.a, node.b), letter);
  const std::optional<Number> slope = gap ? as_constant(pool, gap->slope) : std::nullopt;
  const std::optional<Number> offset = gap ? as_constant(pool, gap->offset) : std::nullopt;
  if (!slope || !offset || slope->top() == 0) return std::nullopt;
  if (node.op != Op::equal && (slope->top() > 0) != (node.op <= Op::at_most)) return std::nullopt;
  const Number ceiling = floor(-*offset / *slope);
  return ceiling.is_exact() ? std::optional(ceiling.top()) : std::nullopt;
}

}  // namespace grundy::language
