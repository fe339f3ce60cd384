#include "language/formula.hpp"

#include <utility>

#include "core/text.hpp"
#include "language/expression_reader.hpp"

namespace grundy::language {
namespace {

class GivenLetters final : public Scope {
 public:
  explicit GivenLetters(const std::vector<std::string>& names) : names_(names) {}

  // A phone starts an answer with a capital.
  Letter letter(Tokens& in) override {
    for (const bool exactly : {true, false}) {
      for (Letter i = 0; i < names_.size(); ++i) {
        if (exactly ? in.peek().text != names_[i] : !in.sees(names_[i])) continue;
        in.next();
        return i;
      }
    }
    return measure(in);
  }

  Letter measure(Tokens& in) override {
    in.fail(fault("unknown-letter", "“{name}” means nothing here. Write it in terms of {letters}.",
                  {in.quoted(), all_of(each(names_, verbatim))}));
  }

 private:
  const std::vector<std::string>& names_;
};

// As in `G(n) =` or `SG(a, b) =`.
void skip_heading(Tokens& in) {
  const Tokens::Mark start = in.mark();
  if (in.next().kind == Token::Kind::word) {
    if (in.accept("(")) {
      while (in.peek().kind == Token::Kind::word || in.sees(",")) in.next();
      if (in.accept(") =")) return;
    } else if (in.rewind(start); in.accept("g =")) {
      return;
    }
  }
  in.rewind(start);
}

void expect_end(Tokens& in, std::string_view text) {
  in.expect_line_end();
  while (in.accept(";")) continue;
  if (in.at_end() && in.stop() == text.size()) return;
  const std::size_t from = utf16_length(text.substr(0, in.peek().from));
  fail_syntax(fault("formula-stray-text", "This does not belong here. Join conditions with “and” or “or”."),
              {from, utf16_length(text)});
}

[[noreturn]] void fail_at(Trouble trouble, const std::vector<std::string>& letters,
                          std::span<const Whole> at) {
  const Message where = verbatim(spell_values(letters, at));
  if (trouble == Trouble::overflow)
    fail_limit(fault("formula-overflow", "At {where}, this makes a number too large to hold.", {where}));
  fail_unsupported(
      fault("formula-fractional-power", "At {where}, this has an exponent that is not whole.", {where}));
}

std::size_t slow_steps_in(const Expressions& pool, Expr condition, std::span<const Whole> at) {
  constexpr Whole large = 1'000'000;
  if (condition == no_expr || !pool.is_condition(condition)) return 0;
  const Node& node = pool[condition];
  if (node.op != Op::prime) return slow_steps_in(pool, node.a, at) + slow_steps_in(pool, node.b, at);
  try {
    const Number tested = pool.value(node.a, at.data());
    return tested.is_exact() && tested.top() > large ? 1 : 0;
  } catch (const Trouble&) {
    return 0;
  }
}

}  // namespace

Formula::Formula(std::string_view text, std::vector<std::string> letters) : letters_(std::move(letters)) {
  Tokens in(text);
  GivenLetters scope(letters_);
  ExpressionReader reader(in, pool_, scope);
  do {
    skip_heading(in);
    in.accept("otherwise");
    Piece& piece = pieces_.emplace_back(Piece{reader.number(), no_expr});
    if (in.accept("where") || in.accept("if")) piece.condition = reader.condition();
    in.accept("otherwise");
    in.expect_line_end();
    while (in.accept(";")) continue;
  } while (!in.at_end());
  expect_end(in, text);
}

Number Formula::value(std::span<const Whole> at) const {
  try {
    for (const Piece& piece : pieces_) {
      if (piece.condition != no_expr && !pool_.holds(piece.condition, at.data())) continue;
      const Number value = pool_.value(piece.value, at.data());
      if (value.is_defined() && !value.is_exact()) throw Trouble{Trouble::overflow};
      return value;
    }
  } catch (const Trouble& trouble) {
    fail_at(trouble, letters_, at);
  }
  return {};
}

std::size_t Formula::slow_steps(std::span<const Whole> at) const {
  std::size_t steps = 0;
  for (const Piece& piece : pieces_) steps += slow_steps_in(pool_, piece.condition, at);
  return steps;
}

Message Formula::words() const {
  Message all;
  for (const Piece& piece : pieces_) {
    const Message value = verbatim(pool_.spelling(piece.value, letters_));
    const Message one = piece.condition == no_expr ? value
                                                   : say("{value} where {condition}",
                                                         {value, pool_.words(piece.condition, letters_)});
    all = all.empty() ? one : say("{pieces}; otherwise {piece}", {all, one});
  }
  return all;
}

Condition::Condition(std::string_view text, std::vector<std::string> letters) : letters_(std::move(letters)) {
  Tokens in(text);
  GivenLetters scope(letters_);
  condition_ = ExpressionReader(in, pool_, scope).condition();
  expect_end(in, text);
}

std::size_t Condition::slow_steps(std::span<const Whole> at) const {
  return slow_steps_in(pool_, condition_, at);
}

bool Condition::holds(std::span<const Whole> at) const {
  try {
    return pool_.holds(condition_, at.data());
  } catch (const Trouble& trouble) {
    fail_at(trouble, letters_, at);
  }
}

std::string spell_values(const std::vector<std::string>& letters, std::span<const Whole> at) {
  std::vector<std::string> items;
  for (std::size_t i = 0; i < at.size(); ++i) items.push_back(cat({letters[i], " = ", at[i]}));
  return join(items, ", ");
}

}  // namespace grundy::language
