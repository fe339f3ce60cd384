#include "homework/kinds/number_exercise.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "homework/answers/game_answer.hpp"
#include "homework/answers/gist.hpp"
#include "language/formula.hpp"
#include "notation/plain_text.hpp"
#include "notation/scanner.hpp"
#include "notation/value_reader.hpp"

namespace grundy {
namespace {

// Its signs, with 9 for each digit.
std::string shape_of(std::string_view text) {
  std::string shape(trimmed(text));
  std::replace_if(shape.begin(), shape.end(), is_digit, '9');
  return shape;
}

// As in 1,000 and 12,345,678, but not 0,125.
bool has_thousands(std::string_view text) {
  const std::string shape = shape_of(text);
  const std::size_t comma = shape.find(',');
  return comma <= 4 && !trimmed(text, " -").starts_with('0') &&
         replaced(shape.substr(comma), ",999", "").empty() &&
         contains("/9/99/999/", cat({"/", trimmed(shape.substr(0, comma), "-"), "/"}));
}

}  // namespace

std::string Fraction::to_string() const {
  return bottom == 1 ? top.to_string() : cat({top.to_string(), "/", bottom.to_string()});
}

Fraction work_out(std::string_view sum) {
  language::Number value;
  try {
    value = language::Formula(sum, {}).value({});
  } catch (const Error& error) {
    if (error.id == "unknown-letter")
      fail_reading(fault("unknown-letter", "This has a letter that stands for no number."));
    if (error.code == ErrorCode::syntax) throw;
  }
  if (!value.is_defined())
    fail_reading(fault("no-exact-value", "This has no exact value that I can work out."));
  const Fraction fraction{value.top(), value.bottom()};
  const std::optional<Dyadic> dyadic = fraction.top.divided_by(fraction.bottom);
  return dyadic ? Fraction{*dyadic} : fraction;
}

NumberExercise::NumberExercise(const Question& asked, const Evaluator& solver, bool whole)
    : Exercise(asked, solver) {
  control.kind = "number";
  control.whole = whole;
  wanted = whole ? say("Type one whole number.") : say("Type one exact number, such as 12, -7/8 or 2.25.");
}

void NumberExercise::set_truth(const Fraction& truth) {
  truth_ = truth;
  if (truth.bottom == 1) number = truth.top;
}

NumberExercise::Typed NumberExercise::parse(std::string_view text) const {
  if (has_thousands(text)) {
    if (control.whole || split(text, ",").size() > 2) return parse(replaced(text, ",", ""));
    fail_reading(
        fault("thousands-comma", "A comma could mark thousands, or be a decimal point. Write 1000 or 1.5."));
  }
  const std::optional<Form> form = if_readable([&] { return parse_form(text); });
  if (form && form->kind == Form::Kind::compact && form->value.is_number()) {
    return {{form->value.number}, form->lowest_terms ? Written::plainly : Written::unreduced};
  }
  const std::string signs = replaced(shape_of(trimmed(text, " +-")), "9", "");
  // A star is a product here, and must not pass for the game ∗.
  const bool has_star = form && !position.terms.empty() && form->kind == Form::Kind::compact;
  const std::optional<Fraction> value =
      if_readable([&] { return work_out(signs == "," ? replaced(text, ",", ".") : text); });
  // A formula may start with "t(G) =", but here that is for the reader of equations, and is no sum.
  if (!value || has_star || contains(text, "="))
    fail_reading(fault("number-expected", "I cannot read this as one number."));
  if (without_spaces(signs) != "/")
    return {*value, signs.empty() || signs == "." || signs == "," ? Written::plainly : Written::as_sum};
  return {*value, without_spaces(text) == value->to_string() ? Written::plainly : Written::unreduced};
}

Reading NumberExercise::read(std::string_view answer) {
  const Typed typed = read_game_answer(answer, [&](std::string_view text) { return parse(text); });
  answer_ = typed.value;
  written_ = typed.written;
  const Message value = as_value(answer_.to_string());
  if (written_ == Written::plainly) return {answer_.to_string(), value};
  // The preview must not do the sum, so it gives that back as it came.
  if (written_ == Written::as_sum) return {answer_.to_string(), verbatim(trimmed(answer))};
  return {answer_.to_string(), say("{value}, not in lowest terms", {value})};
}

void NumberExercise::check_equation(std::string_view answer) {
  const std::vector<std::string> sides = chain_of(gist_of(answer)).sides;
  for (const std::string& side : sides) {
    const std::optional<Typed> typed = if_readable([&] { return parse(side); });
    if (typed && !typed->value.equals(answer_))
      fail_reading(fault("false-equation", "The sides of this equation differ."));
    if (!typed && &side == sides.data() && !names_question(side, names_)) fail_subject(side);
  }
}

Marking NumberExercise::judge() {
  if (!answer_.equals(truth_)) return diagnose();
  if (written_ == Written::plainly) return correct(remark_);
  if (written_ == Written::unreduced) {
    return unsimplified(Mistake::not_canonical,
                        say("That is equal to the answer. Now put it in lowest terms."));
  }
  const Message advice = say("That is equal to the answer. Now work it out to one number.");
  return sums_show_work_ ? unsimplified(Mistake::not_canonical, advice)
                         : unworked(Mistake::not_canonical, advice);
}

}  // namespace grundy
