#include "language/expression.hpp"

#include <algorithm>
#include <numeric>

#include "core/error.hpp"
#include "impartial/amounts.hpp"

namespace grundy::language {
namespace {

// Whether the number lies within 2^bits of 0.
constexpr bool fits(Whole number, unsigned bits) {
  return static_cast<std::uint64_t>(number) + (std::uint64_t{1} << bits) < std::uint64_t{2} << bits;
}

bool is_power(Whole number, Whole base) {
  if (number == 1 || number == base) return true;
  if (fits(base, 1) && base != -2) return false;
  while (number != 0 && number % base == 0) number /= base;
  return number == 1;
}

bool holds_of_order(Op op, int order) {
  switch (op) {
    case Op::equal:
      return order == 0;
    case Op::unequal:
      return order != 0;
    case Op::less:
      return order < 0;
    case Op::at_most:
      return order <= 0;
    case Op::greater:
      return order > 0;
    default:
      return order >= 0;
  }
}

bool holds_of_wholes(Op op, Whole a, Whole b) {
  switch (op) {
    case Op::divides:
      return a == 0 ? b == 0 : b % a == 0;
    case Op::whole:
      return true;
    case Op::even:
      return a % 2 == 0;
    case Op::odd:
      return a % 2 != 0;
    case Op::prime:
      return a > 0 && is_prime(static_cast<Heap>(a));
    case Op::square:
      return a >= 0 && floor_root(a) * floor_root(a) == a;
    case Op::power_of:
      return is_power(a, b);
    default:
      return holds_of_order(op, static_cast<int>(a > b) - static_cast<int>(a < b));
  }
}

Number root_of(Op op, Number a) {
  if (compare(a, 0) < 0) return {};
  if (op == Op::floor_root) return floor_root(whole_of(floor(a)));
  const Whole above = whole_of(ceil(a));
  return above == 0 ? 0 : floor_root(above - 1) + 1;
}

Number of_wholes(Op op, Number a, Number b) {
  if (!a.is_whole() || !b.is_whole()) return {};
  const Whole result = op == Op::gcd ? std::gcd(a.top(), b.top()) : a.top() ^ b.top();
  if (result == INT64_MIN) throw Trouble{Trouble::overflow};
  return result;
}

}  // namespace

Expr Expressions::constant(Number value) {
  nodes_.push_back({.value = value});
  return static_cast<Expr>(nodes_.size() - 1);
}

Expr Expressions::letter(Letter letter) {
  nodes_.push_back({.op = Op::letter, .letter = letter, .value = {}, .letters = only(letter)});
  return static_cast<Expr>(nodes_.size() - 1);
}

Expr Expressions::make(Op op, Expr a, Expr b) {
  Node node{.op = op, .a = a, .b = b, .value = {}};
  for (const Expr operand : {a, b}) {
    if (operand == no_expr) continue;
    node.letters |= nodes_[operand].letters;
    node.size += nodes_[operand].size;
  }
  if (node.size > largest || nodes_.size() > 200'000) {
    fail_limit(fault("expression-too-long",
                     "A line is too complicated: an expression can have at most {most} parts.", {largest}));
  }
  nodes_.push_back(node);
  return static_cast<Expr>(nodes_.size() - 1);
}

Number Expressions::value(Expr expr, const Whole* letters) const {
  const Node& node = nodes_[expr];
  if (node.op == Op::constant) return node.value;
  if (node.op == Op::letter) return letters[node.letter];
  const Number a = value(node.a, letters);
  const Number b = node.b == no_expr ? Number(0) : value(node.b, letters);
  if (!a.is_defined() || !b.is_defined()) return {};
  switch (node.op) {
    case Op::negate:
      return -a;
    case Op::floor:
      return floor(a);
    case Op::ceil:
      return ceil(a);
    case Op::abs:
      return compare(a, 0) < 0 ? -a : a;
    case Op::floor_root:
    case Op::ceil_root:
      return root_of(node.op, a);
    case Op::add:
      return a + b;
    case Op::subtract:
      return a - b;
    case Op::multiply:
      return a * b;
    case Op::divide:
      return a / b;
    case Op::power:
      return power(a, b);
    case Op::mod:
      return modulo(a, b);
    case Op::min:
      return compare(a, b) < 0 ? a : b;
    case Op::max:
      return compare(a, b) < 0 ? b : a;
    default:
      return of_wholes(node.op, a, b);
  }
}

Whole Expressions::plain_result(const Node& node, const Whole* letters) const {
  const bool rounds = node.op == Op::floor || node.op == Op::ceil;
  const Node& inner = rounds && nodes_[node.a].op == Op::divide ? nodes_[node.a] : node;
  const Whole a = plain_value(inner.a, letters);
  const Whole b = inner.b == no_expr ? 1 : plain_value(inner.b, letters);
  if (!fits(a, 61) || !fits(b, 61)) return not_plain;
  switch (node.op) {
    case Op::add:
      return a + b;
    case Op::subtract:
      return a - b;
    case Op::negate:
      return -a;
    case Op::multiply:
      return fits(a, 31) && fits(b, 31) ? a * b : not_plain;
    case Op::divide:
      return b != 0 && a % b == 0 ? a / b : not_plain;
    case Op::floor:
      return b == 0 ? not_plain : floor_divide(a, b);
    case Op::ceil:
      return b == 0 ? not_plain : -floor_divide(-a, b);
    case Op::mod:
      return b == 0 ? not_plain : a - b * floor_divide(a, b);
    case Op::power:
      return a == 2 && b >= 0 && b < 61 ? Whole{1} << b : not_plain;
    case Op::abs:
      return std::max(a, -a);
    case Op::nim_sum:
      return a ^ b;
    case Op::min:
      return std::min(a, b);
    case Op::max:
      return std::max(a, b);
    case Op::gcd:
      return std::gcd(a, b);
    default:
      return not_plain;
  }
}

bool Expressions::holds(Expr condition, const Whole* letters) const {
  const Node& node = nodes_[condition];
  switch (node.op) {
    case Op::negation:
      return !holds(node.a, letters);
    case Op::either:
      return holds(node.a, letters) || holds(node.b, letters);
    case Op::both:
      return holds(node.a, letters) && holds(node.b, letters);
    case Op::within:
      return holds_exactly(node, letters);
    default:
      break;
  }
  const Whole a = plain_value(node.a, letters);
  const Whole b = node.b == no_expr ? 0 : plain_value(node.b, letters);
  return a == not_plain || b == not_plain ? holds_exactly(node, letters) : holds_of_wholes(node.op, a, b);
}

bool Expressions::holds_exactly(const Node& node, const Whole* letters) const {
  const Number a = value(node.a, letters);
  if (!a.is_defined()) return false;
  if (node.op == Op::within) {
    const Number low = value(nodes_[node.b].a, letters);
    const Number high = value(nodes_[node.b].b, letters);
    return low.is_defined() && high.is_defined() && compare(low, a) <= 0 && compare(a, high) <= 0 &&
           a.is_whole();
  }
  const Number b = node.b == no_expr ? Number(0) : value(node.b, letters);
  if (!b.is_defined()) return false;
  if (node.op <= Op::at_least) return holds_of_order(node.op, compare(a, b));
  // A number too large to hold divides no smaller one but 0.
  if (node.op == Op::divides && !a.is_exact()) return (b / a).is_whole() && compare(b, 0) == 0;
  return a.is_whole() && b.is_whole() && holds_of_wholes(node.op, a.top(), b.top());
}

}  // namespace grundy::language
