// Expressions written out again, and conditions in plain words.
#include "core/text.hpp"
#include "language/expression.hpp"

namespace grundy::language {
namespace {

struct Written {
  std::string_view sign;
  int binding;  // 0 for a function.
};

constexpr int tightest = 6;

Written written(Op op) {
  switch (op) {
    case Op::nim_sum:
      return {" ⊕ ", 1};
    case Op::add:
      return {" + ", 2};
    case Op::subtract:
      return {" − ", 2};
    case Op::multiply:
      return {"×", 3};
    case Op::divide:
      return {"/", 3};
    case Op::mod:
      return {" mod ", 3};
    case Op::negate:
      return {"−", 4};
    case Op::power:
      return {"^", 5};
    case Op::floor:
      return {"floor(", 0};
    case Op::ceil:
      return {"ceil(", 0};
    case Op::abs:
      return {"abs(", 0};
    case Op::floor_root:
      return {"floor(sqrt(", 0};
    case Op::ceil_root:
      return {"ceil(sqrt(", 0};
    case Op::min:
      return {"min(", 0};
    case Op::max:
      return {"max(", 0};
    case Op::gcd:
      return {"gcd(", 0};
    default:
      return {"", 0};
  }
}

int binding_of(const Node& node) {
  if (node.op == Op::constant && node.value.bottom() != 1) return written(Op::divide).binding;
  return written(node.op).binding == 0 ? tightest : written(node.op).binding;
}

Message relation(Op op, const Message& a, const Message& b) {
  switch (op) {
    case Op::equal:
      return say("{a} is {b}", {a, b});
    case Op::unequal:
      return say("{a} is not {b}", {a, b});
    case Op::less:
      return say("{a} is less than {b}", {a, b});
    case Op::at_most:
      return say("{a} is at most {b}", {a, b});
    case Op::greater:
      return say("{a} is more than {b}", {a, b});
    case Op::at_least:
      return say("{a} is at least {b}", {a, b});
    case Op::divides:
      return say("{a} divides {b}", {a, b});
    case Op::even:
      return say("{a} is even", {a});
    case Op::odd:
      return say("{a} is odd", {a});
    case Op::prime:
      return say("{a} is prime", {a});
    case Op::square:
      return say("{a} is a square", {a});
    case Op::power_of:
      return say("{a} is a power of {b}", {a, b});
    default:
      return say("{a} is a whole number", {a});
  }
}

Message denial(Op op, const Message& a, const Message& b) {
  switch (op) {
    case Op::divides:
      return say("{a} does not divide {b}", {a, b});
    case Op::even:
      return say("{a} is not even", {a});
    case Op::odd:
      return say("{a} is not odd", {a});
    case Op::prime:
      return say("{a} is not prime", {a});
    case Op::square:
      return say("{a} is not a square", {a});
    case Op::power_of:
      return say("{a} is not a power of {b}", {a, b});
    default:
      return {};
  }
}

}  // namespace

std::string Expressions::spelling(Expr expr, const std::vector<std::string>& names) const {
  const Node& node = nodes_[expr];
  if (node.op == Op::constant) return node.value.to_string();
  if (node.op == Op::letter) return names[node.letter];
  const auto operand = [&](Expr inner, int least) {
    const std::string text = spelling(inner, names);
    return binding_of(nodes_[inner]) < least ? cat({"(", text, ")"}) : text;
  };
  const auto [sign, binding] = written(node.op);
  if (binding == 0) {
    return cat({sign, operand(node.a, 0), node.b == no_expr ? "" : cat({", ", operand(node.b, 0)}),
                sign.ends_with("sqrt(") ? "))" : ")"});
  }
  if (node.b == no_expr) return cat({sign, operand(node.a, binding)});
  return cat(
      {operand(node.a, node.op == Op::power ? tightest : binding), sign, operand(node.b, binding + 1)});
}

std::set<Whole> Expressions::cases() const {
  std::set<Whole> found;
  // An operand comes before the node that uses it.
  std::vector<bool> repeats;
  const auto add = [&](Expr side, Expr other) {
    if (nodes_[side].letters != 0 || nodes_[other].letters == 0 || repeats[other]) return;
    const Whole number = plain_value(side, nullptr);
    if (number != not_plain) found.insert(number);
  };
  for (const Node& node : nodes_) {
    repeats.push_back(node.op == Op::mod || (node.a != no_expr && repeats[node.a]) ||
                      (node.b != no_expr && repeats[node.b]));
    if (node.op == Op::within) {
      add(nodes_[node.b].a, node.a);
      add(nodes_[node.b].b, node.a);
    } else if (node.op >= Op::equal && node.op <= Op::at_least) {
      add(node.a, node.b);
      add(node.b, node.a);
    }
  }
  return found;
}

Message Expressions::words(Expr condition, const std::vector<std::string>& names) const {
  const Node& node = nodes_[condition];
  const auto text = [&](Expr expr) { return expr == no_expr ? Message() : verbatim(spelling(expr, names)); };
  if (node.op == Op::within) {
    return say("{a} is from {low} to {high}", {text(node.a), text(nodes_[node.b].a), text(nodes_[node.b].b)});
  }
  if (node.op == Op::negation) {
    const Node& denied = nodes_[node.a];
    const bool simple = denied.op < Op::negation && denied.op != Op::within;
    const Message direct = simple ? denial(denied.op, text(denied.a), text(denied.b)) : Message();
    return direct.empty() ? say("it is not so that ({condition})", {words(node.a, names)}) : direct;
  }
  if (node.op != Op::either && node.op != Op::both) return relation(node.op, text(node.a), text(node.b));

  Messages items;
  for (const Expr operand : {node.a, node.b}) {
    const Message said = words(operand, names);
    if (nodes_[operand].op == node.op) {
      items.insert(items.end(), said.parts.begin(), said.parts.end());
    } else {
      items.push_back(nodes_[operand].op > Op::negation ? say("({condition})", {said}) : said);
    }
  }
  return node.op == Op::both ? all_of(std::move(items)) : any_of(std::move(items));
}

}  // namespace grundy::language
