#include "language/expression_reader.hpp"

#include <array>
#include <optional>
#include <utility>

namespace grundy::language {
namespace {

using Kind = Token::Kind;
using Mark = Tokens::Mark;
using Named = std::pair<std::string_view, Op>;

constexpr std::size_t deepest = 40;

constexpr auto comparisons = std::to_array<Named>({{"=", Op::equal},
                                                   {"!=", Op::unequal},
                                                   {"<", Op::less},
                                                   {"<=", Op::at_most},
                                                   {">", Op::greater},
                                                   {">=", Op::at_least}});
constexpr auto properties = std::to_array<Named>({{"even", Op::even},
                                                  {"odd", Op::odd},
                                                  {"prime", Op::prime},
                                                  {"square", Op::square},
                                                  {"whole", Op::whole}});
constexpr auto functions =
    std::to_array<Named>({{"abs", Op::abs}, {"min", Op::min}, {"max", Op::max}, {"gcd", Op::gcd}});
constexpr auto products = std::to_array<Named>({{"*", Op::multiply}, {"/", Op::divide}, {"mod", Op::mod}});

template <std::size_t count>
std::optional<Op> accept_any(Tokens& in, const std::array<Named, count>& names) {
  for (const auto& [name, op] : names) {
    if (in.accept(name)) return op;
  }
  return std::nullopt;
}

bool sees_function(const Tokens& in) {
  for (const std::string_view name :
       {"floor", "ceil", "abs", "min", "max", "gcd", "sqrt", "length", "count", "⌊", "⌈"}) {
    if (in.sees(name)) return true;
  }
  return false;
}

Fault ambiguous_product() {
  return fault("ambiguous-product", "This can be read in two ways. Use brackets, as in n/(2k) or (n/2)*k.");
}

}  // namespace

Expr ExpressionReader::number() { return typed(&ExpressionReader::nim_sum, false); }

Expr ExpressionReader::condition() { return typed(&ExpressionReader::conjunction, true); }

Expr ExpressionReader::typed(Level level, bool as_condition) {
  const Mark start = in_.mark();
  return checked((this->*level)(), start, as_condition);
}

// Brackets may hold a sum or a condition, so each level passes on either, and operators check their operands.
Expr ExpressionReader::checked(Expr expr, Mark start, bool as_condition) {
  if (pool_.is_condition(expr) == as_condition) return expr;
  if (!as_condition)
    in_.fail_from(start, fault("number-expected", "This is a condition, and a number is needed here."));
  in_.fail_from(start,
                fault("condition-expected",
                      "This is a number, and a condition is needed here, such as k < 3 or k is even."));
}

bool ExpressionReader::accept_joiner(Op op) {
  if (op == Op::both) return in_.accept(", and") || in_.accept(",") || in_.accept("and");
  return in_.accept(op == Op::either ? "or" : "xor");
}

Expr ExpressionReader::joined(Op op, Level level) {
  const bool of_conditions = op != Op::nim_sum;
  const Mark start = in_.mark();
  Expr left = (this->*level)();
  for (Mark end = in_.mark(); accept_joiner(op); end = in_.mark()) {
    const Mark after = in_.mark();
    in_.rewind(end);
    checked(left, start, of_conditions);
    in_.rewind(after);
    left = pool_.make(op, left, typed(level, of_conditions));
  }
  return left;
}

void ExpressionReader::descend() {
  if (++depth_ <= deepest) return;
  fail_limit(fault("expression-too-deep", "An expression can be at most {most} levels deep.", {deepest}),
             in_.span_from(in_.mark()));
}

Expr ExpressionReader::negation() {
  if (!in_.accept("not")) return comparison();
  descend();
  const Expr denied = typed(&ExpressionReader::negation, true);
  --depth_;
  return pool_.make(Op::negation, denied);
}

Expr ExpressionReader::comparison() {
  const Mark start = in_.mark();
  Expr left = nim_sum();
  const auto subject = [&] { return checked(left, start, false); };
  if (in_.accept("is not") || in_.accept("not")) return pool_.make(Op::negation, property(subject()));
  if (in_.accept("is") || in_.sees("in")) return property(subject());
  if (const bool denied = in_.accept("does not divide"); denied || in_.accept("divides")) {
    const Expr divisor = subject();
    const Expr divides = pool_.make(Op::divides, divisor, number());
    return denied ? pool_.make(Op::negation, divides) : divides;
  }
  Expr chain = no_expr;
  while (const std::optional<Op> op = accept_any(in_, comparisons)) {
    const Expr before = subject();
    left = number();
    const Expr link = pool_.make(*op, before, left);
    chain = chain == no_expr ? link : pool_.make(Op::both, chain, link);
  }
  return chain == no_expr ? left : chain;
}

Expr ExpressionReader::property(Expr subject) {
  if (in_.accept("in")) return range_for(subject);
  static_cast<void>(in_.accept("a") || in_.accept("an"));
  if (in_.accept("power of")) return pool_.make(Op::power_of, subject, number());
  if (in_.accept("multiple of")) return pool_.make(Op::divides, number(), subject);
  if (const std::optional<Op> op = accept_any(in_, properties)) return pool_.make(*op, subject);
  in_.fail(fault(
      "property-expected",
      "After “is”, write even, odd, prime, square, a power of 2 or a multiple of 3. To compare, write =."));
}

Expr ExpressionReader::range_for(Expr subject) {
  const Expr low = number();
  if (!in_.accept("..") && !in_.accept("...")) in_.fail(fault("range-expected", "Write a range as 2..9."));
  return pool_.make(Op::within, subject, pool_.make(Op::range, low, number()));
}

Expr ExpressionReader::sum() {
  const Mark start = in_.mark();
  Expr left = product();
  while (in_.sees("+") || in_.sees("-")) {
    checked(left, start, false);
    const Op op = in_.next().text == "+" ? Op::add : Op::subtract;
    left = pool_.make(op, left, typed(&ExpressionReader::product, false));
  }
  return left;
}

Expr ExpressionReader::product() {
  const Mark start = in_.mark();
  Expr left = adjoining();
  while (const std::optional<Op> op = accept_any(in_, products)) {
    checked(left, start, false);
    const bool divides = *op == Op::divide;
    left = pool_.make(
        *op, left, typed(divides ? &ExpressionReader::signed_factor : &ExpressionReader::adjoining, false));
    if (divides && sees_adjoining()) in_.fail(ambiguous_product());
  }
  return left;
}

// As in 2k, 2(a + b) and (a + 1)b. Two letters need a sign between them, so that a stray word is no factor.
bool ExpressionReader::sees_adjoining() const {
  Tokens& in = in_;
  const Mark here = in.mark();
  in.rewind(here - 1);
  const Token& before = in.next();
  const bool touches = before.to == in.peek().from;
  if (in.sees("(")) return true;
  if (sees_function(in)) return before.kind != Kind::word;
  return touches && in.peek().kind == Kind::word && !is_keyword(in.peek().text);
}

Expr ExpressionReader::adjoining() {
  const Mark start = in_.mark();
  Expr left = signed_factor();
  while (sees_adjoining()) {
    checked(left, start, false);
    left = pool_.make(Op::multiply, left, typed(&ExpressionReader::power, false));
  }
  return left;
}

Expr ExpressionReader::signed_factor() {
  descend();
  const Expr factor =
      in_.accept("-") ? pool_.make(Op::negate, typed(&ExpressionReader::signed_factor, false)) : power();
  --depth_;
  return factor;
}

Expr ExpressionReader::power() {
  const Mark start = in_.mark();
  const Expr base = atom();
  if (!in_.sees("^") && !in_.sees("²") && !in_.sees("³")) return base;
  checked(base, start, false);
  if (!in_.accept("^")) return pool_.make(Op::power, base, pool_.constant(in_.next().text == "²" ? 2 : 3));
  const Expr exponent = typed(&ExpressionReader::signed_factor, false);
  if (sees_adjoining()) {
    in_.fail(
        fault("ambiguous-power", "This can be read in two ways. Use brackets, as in 2^(2k) or (2^2)*k."));
  }
  return pool_.make(Op::power, base, exponent);
}

Expr ExpressionReader::atom() {
  if (in_.peek().kind == Kind::number) return numeral();
  if (in_.accept("(")) {
    const Expr inside = conjunction();
    in_.expect(")");
    return inside;
  }
  if (in_.accept("⌊")) return rounded(Op::floor, "⌋");
  if (in_.accept("⌈")) return rounded(Op::ceil, "⌉");
  if (const bool down = in_.accept("floor"); down || in_.accept("ceil")) {
    in_.expect("(");
    return rounded(down ? Op::floor : Op::ceil, ")");
  }
  if (const std::optional<Op> op = accept_any(in_, functions)) return function(*op);
  if (in_.sees("length") || in_.sees("count")) return pool_.letter(scope_.measure(in_));
  if (in_.sees("sqrt"))
    in_.fail(fault("inexact-root", "Arithmetic is exact, so write floor(sqrt(n)) or ceil(sqrt(n))."));
  if (in_.peek().kind == Kind::word && !is_keyword(in_.peek().text)) return pool_.letter(scope_.letter(in_));
  if (in_.at_line_end())
    in_.fail(fault("line-unfinished", "The line stops too soon: a number or a letter must follow."));
  in_.fail(fault("term-expected", "Expected a number or a letter here, not “{text}”.", {in_.quoted()}));
}

Expr ExpressionReader::rounded(Op op, std::string_view closing) {
  const Mark start = in_.mark();
  const bool root = in_.accept("sqrt (");
  const Expr inside = number();
  if (root && !(in_.accept(")") && in_.sees(closing))) {
    in_.fail_from(start,
                  fault("inexact-root", "Arithmetic is exact, so write floor(sqrt(n)) or ceil(sqrt(n))."));
  }
  in_.expect(closing);
  if (!root) return pool_.make(op, inside);
  return pool_.make(op == Op::floor ? Op::floor_root : Op::ceil_root, inside);
}

Expr ExpressionReader::function(Op op) {
  in_.expect("(");
  Expr result = number();
  if (op == Op::abs) {
    result = pool_.make(op, result);
  } else {
    in_.expect(",");
    do {
      result = pool_.make(op, result, number());
    } while (in_.accept(","));
  }
  in_.expect(")");
  return result;
}

Expr ExpressionReader::numeral() {
  const Mark start = in_.mark();
  Number digits = 0;
  Number scale = 1;
  bool past_point = false;
  for (const char digit : in_.next().text) {
    if (past_point) scale = scale * 10;
    if (digit != '.') digits = digits * 10 + (digit - '0');
    past_point = past_point || digit == '.';
  }
  if (!digits.is_exact() || !scale.is_exact()) {
    fail_limit(fault("number-too-long", "A number can have at most 18 digits."), in_.span_from(start));
  }
  return pool_.constant(digits / scale);
}

}  // namespace grundy::language
