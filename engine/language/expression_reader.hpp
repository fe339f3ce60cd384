// Reads sums and conditions. From the loosest: a comma or `and`, `or`, `not`, comparisons, `xor`, + and -,
// * / and `mod`, a minus sign, and ^.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "language/expression.hpp"
#include "language/tokens.hpp"

namespace grundy::language {

// What the names in an expression stand for. Each method reads its tokens.
class Scope {
 public:
  virtual Letter letter(Tokens& in) = 0;
  // `length(x)` or `count("o", x)`.
  virtual Letter measure(Tokens& in) = 0;

 protected:
  ~Scope() = default;
};

class ExpressionReader {
 public:
  ExpressionReader(Tokens& in, Expressions& pool, Scope& scope) : in_(in), pool_(pool), scope_(scope) {}

  Expr number();
  Expr condition();

 private:
  using Level = Expr (ExpressionReader::*)();

  Expr typed(Level level, bool as_condition);
  Expr checked(Expr expr, Tokens::Mark start, bool as_condition);
  Expr joined(Op op, Level level);
  bool accept_joiner(Op op);

  Expr conjunction() { return joined(Op::both, &ExpressionReader::disjunction); }
  Expr disjunction() { return joined(Op::either, &ExpressionReader::negation); }
  Expr negation();
  Expr comparison();
  Expr property(Expr subject);
  Expr range_for(Expr subject);
  Expr nim_sum() { return joined(Op::nim_sum, &ExpressionReader::sum); }
  Expr sum();
  Expr product();
  Expr signed_factor();
  Expr adjoining();
  Expr power();
  Expr atom();
  Expr function(Op op);
  Expr rounded(Op op, std::string_view closing);
  Expr numeral();
  [[nodiscard]] bool sees_adjoining() const;
  void descend();

  Tokens& in_;
  Expressions& pool_;
  Scope& scope_;
  std::size_t depth_ = 0;
};

}  // namespace grundy::language
