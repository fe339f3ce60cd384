#include "notation/value_reader.hpp"

#include <utility>
#include <vector>

#include "core/error.hpp"
#include "notation/bars.hpp"
#include "notation/compact_reader.hpp"
#include "notation/operations.hpp"

namespace grundy {
namespace {

using Kind = Form::Kind;
using Mark = Scanner::Mark;

Form holding(Kind kind, std::vector<Form> parts) {
  Form form;
  form.kind = kind;
  form.left = std::move(parts);
  return form;
}

Form holding(Kind kind, Form part) {
  Form form = holding(kind, std::vector<Form>());
  form.left.push_back(std::move(part));
  return form;
}

bool is_heap_size(const Form& form) {
  const Compact& value = form.value;
  return form.kind == Kind::compact && value.is_number() && value.number.is_integer() &&
         value.number.sign() > 0;
}

class ValueReader {
 public:
  ValueReader(Scanner& scanner, const GuestReader& guests, Operations operations)
      : in_(scanner), guests_(guests), operations_(operations) {}

  // A sum, or options and bars with no braces around them.
  Form game() {
    const Mark start = in_.mark();
    if (!bar_follows(in_)) return sum();
    std::vector<Stretch> all = stretches();
    Form form = nest_by_bars(in_, all, start, depth_);
    form.from = start;
    form.to = in_.offset();
    return form;
  }

 private:
  Form sum() {
    const Mark start = in_.mark();
    std::vector<Form> terms = terms_of(chain());
    for (;;) {
      const char sign = in_.peek();
      // CGSuite prints 1 + Tiny(2) as 1Tiny(2).
      const bool adjoins = terms.back().kind == Kind::compact && sees_tiny();
      if (!adjoins && sign != '+' && (sign != '-' || in_.peek_raw(1) == '>')) break;
      if (sign == '-') in_.advance();
      const bool nim_added = in_.was_typed_as("⊕") || in_.was_typed_as("\\oplus");
      Form term = chain();
      if (nim_added && is_heap_size(terms.back()) && is_heap_size(term)) {
        in_.fail_from(start, fault("nim-sum-of-numbers",
                                   "⊕ is the nim-sum, but these are numbers. For nimbers, write *3 + *5."));
      }
      for (Form& part : terms_of(sign == '-' ? negative_of(std::move(term)) : std::move(term))) {
        terms.push_back(std::move(part));
      }
    }
    if (terms.size() == 1) return std::move(terms.front());
    Form form = holding(Kind::sum, std::move(terms));
    form.from = start;
    form.to = in_.offset();
    return form;
  }

  // A term, or an ordinal sum of several. The colon binds more tightly than + does, and less than a sign.
  Form chain() {
    const Mark start = in_.mark();
    Form first = signed_term();
    const Mark end = in_.offset();
    if (operations_ == Operations::refused || in_.peek() != ':') {
      in_.rewind(end);
      return first;
    }
    Form form = holding(Kind::operation, std::move(first));
    form.text = signature_of(Operator::colon).name;
    while (in_.accept(":")) {
      if (form.left.size() == GameStore::deepest) fail_too_deep(in_, in_.mark());
      form.left.push_back(signed_term());
    }
    form.from = start;
    form.to = in_.offset();
    return form;
  }

  Form function(const Signature& signature, Mark start) {
    if (operations_ == Operations::refused) {
      in_.fail_from(start, fault("operation-not-wanted", "Work this out, and give the result without {name}.",
                                 {verbatim(signature.name)}));
    }
    if (++depth_ > GameStore::deepest) fail_too_deep(in_, start);
    const Mark opened = in_.mark();
    Form form = holding(Kind::operation, std::vector<Form>());
    form.text = signature.name;
    for (std::size_t i = 0; i < signature.operands; ++i) {
      in_.expect(i == 0 ? "(" : ",", usage_of(signature));
      form.left.push_back(signature.operands == 1 ? game() : sum());
    }
    if (in_.peek() == ',') in_.fail(usage_of(signature));
    close(opened, ")");
    --depth_;
    return form;
  }

  bool sees_tiny() {
    const Mark start = in_.mark();
    const bool found = in_.accept_word("tiny") || in_.accept_word("miny");
    in_.rewind(start);
    return found;
  }

  Form signed_term() {
    bool negated = false;
    bool minus_last = false;
    while (in_.peek() == '-' || (in_.peek() == '+' && in_.peek_raw(1) != '-')) {
      minus_last = in_.peek() == '-';
      negated = negated != minus_last;
      in_.advance();
    }
    const Mark start = in_.mark();
    if (++terms_ > most_terms) {
      fail_limit(fault("game-too-long",
                       "This game is too long: the limit is {most, number} terms and options.",
                       {most_terms}));
    }
    Form form;
    if (const Signature* signature = accept_function(in_)) {
      form = function(*signature, start);
    } else if (std::optional<std::string> guest = guests_ ? guests_(in_) : std::nullopt) {
      form.kind = Kind::guest;
      form.text = std::move(*guest);
    } else if (in_.rewind(start); starts_number(in_)) {
      form = read_compact(in_, minus_last);
      negated = negated != minus_last;
    } else {
      form = starts_infinitesimal(in_) ? read_compact(in_, false) : nested_term();
    }
    form.from = start;
    form.to = in_.offset();
    return negated ? negative_of(std::move(form)) : std::move(form);
  }

  Form nested_term() {
    const Mark start = in_.mark();
    if (++depth_ > GameStore::deepest) fail_too_deep(in_, start);
    Form form;
    if (in_.accept("+-")) {
      form = in_.peek() == '{' ? braces(true) : holding(Kind::plus_minus, signed_term());
    } else if (in_.peek() == '{') {
      form = braces(false);
    } else if (in_.peek() == '(') {
      form = bracketed(")");
    } else if (const bool tiny = in_.accept_word("tiny"); tiny || in_.accept_word("miny")) {
      form = holding(tiny ? Kind::tiny : Kind::miny, subscript());
    } else if (in_.peek() == '_' && start > 0 &&
               (in_.folded()[start - 1] == '+' || in_.folded()[start - 1] == '-')) {
      // +_2 is Tiny(2), and so −_2 is Miny(2).
      form = holding(Kind::tiny, subscript());
    } else if (!in_.accept_word("zero")) {
      fail_no_game();
    }
    --depth_;
    return form;
  }

  Form bracketed(std::string_view closing) {
    const Mark start = in_.mark();
    in_.advance();
    Form form = game();
    close(start, closing);
    return form;
  }

  Form subscript() {
    // Winning Ways says "tiny-two".
    if (in_.peek_raw() == '-' && in_.peek_raw(1) != ' ') in_.advance();
    if (in_.accept("_") && in_.peek() == '{') return bracketed("}");
    if (in_.peek() == '(') return bracketed(")");
    if (in_.peek() == '-' || in_.peek() == '+')
      in_.fail(fault("bracket-expected", "Tiny and Miny need a game in brackets, as in Tiny(2)."));
    return signed_term();
  }

  Form braces(bool after_plus_minus) {
    const Mark start = in_.mark();
    in_.advance();
    std::vector<Stretch> all = stretches();
    close(start, "}");
    if (all.size() > 1) {
      Form form = nest_by_bars(in_, all, start, depth_);
      return after_plus_minus ? holding(Kind::plus_minus, std::move(form)) : std::move(form);
    }
    if (!after_plus_minus && !all.front().options.empty()) {
      in_.fail_from(start,
                    fault("bar-expected",
                          "These braces need a bar, |, between Left's options and Right's, as in '{0|1}'."));
    }
    return holding(after_plus_minus ? Kind::plus_minus : Kind::braces, std::move(all.front().options));
  }

  std::vector<Stretch> stretches() {
    std::vector<Stretch> all;
    do {
      Stretch& stretch = all.emplace_back();
      stretch.options = options();
      stretch.bars_at = in_.mark();
      for (; in_.peek_raw() == '|'; in_.advance()) ++stretch.bars;
      if (stretch.bars > GameStore::deepest) fail_too_deep(in_, stretch.bars_at);
      check_option_count(all.size());
    } while (all.back().bars > 0);
    return all;
  }

  bool ends_options() { return in_.at_end() || in_.peek() == '|' || in_.peek() == '}' || in_.peek() == ')'; }

  std::vector<Form> options() {
    std::vector<Form> list;
    const Mark start = in_.mark();
    const bool typed_braces = in_.peek() == '{' && in_.peek_raw(1) == '}' && in_.was_typed_as("{");
    if ((in_.accept("{}") || in_.accept(".")) && ends_options()) {
      if (typed_braces)
        fail_ambiguous(in_, start, say("For no options, leave it out."), say("For the game zero, write 0."));
      return list;
    }
    in_.rewind(start);
    if (ends_options()) return list;
    do {
      if (!list.empty() && in_.peek_raw() == '0' && is_digit(in_.peek_raw(1))) {
        in_.fail(fault("thousands-comma",
                       "In a list of options, a comma starts the next option. Write 1000 without one, and "
                       "2.5 with a point."));
      }
      list.push_back(sum());
      check_option_count(list.size());
    } while (in_.accept(","));
    return list;
  }

  void close(Mark opened, std::string_view closing) {
    if (in_.accept(closing)) return;
    if (in_.at_end()) {
      fail_syntax(
          fault("unclosed-bracket", "This bracket is never closed: add a {bracket}.", {verbatim(closing)}),
          in_.span(opened, opened + 1));
    }
    const bool another = starts_value(in_) || is_letter(in_.peek());
    in_.fail(another ? fault("separator-expected",
                             "Something is missing before this: a comma between options, or + between terms.")
                     : fault("unclosed-bracket", "Expected {bracket} here.", {verbatim(closing)}));
  }

  [[noreturn]] void fail_no_game() {
    const Mark start = in_.mark();
    if (in_.word().empty()) {
      in_.fail(fault("game-expected", "Expected a game here, such as 3, -1/2, *2, ^ or '{1|0}'."));
    }
    in_.fail_from(start, fault("game-expected", "{text} is not a value, such as 3, -1/2, *2, ^ or '{1|0}'.",
                               {in_.quote(start, in_.offset())}));
  }

  Scanner& in_;
  const GuestReader& guests_;
  Operations operations_;
  std::size_t depth_ = 0;
  std::size_t terms_ = 0;
};

// "G =", "H_1 :=" or "G' =", before the game that it names. A small v is down.
bool accept_label(Scanner& in) {
  const Mark start = in.mark();
  if (is_letter(in.peek()) && in.peek() != 'v') {
    in.advance();
    while (is_digit(in.peek_raw()) || in.peek_raw() == '_' || in.peek_raw() == '\'') in.advance();
    if (in.accept(":=") || in.accept("=")) return true;
  }
  in.rewind(start);
  return false;
}

}  // namespace

Form read_form(Scanner& scanner, const GuestReader& guests) {
  return ValueReader(scanner, guests, Operations::refused).game();
}

Form parse_form(std::string_view text, const GuestReader& guests, Operations operations) {
  Scanner in(text);
  if (std::optional<Form> number = read_decimal_comma(in)) {
    number->to = in.offset();
    return std::move(*number);
  }
  const bool named = accept_label(in);
  Form form = ValueReader(in, guests, operations).game();
  if (named) in.accept(";");
  if (in.peek() == '}' || in.peek() == ')')
    in.fail(fault("stray-bracket", "This bracket closes nothing: no bracket before it is open."));
  if (in.peek() == ',')
    in.fail(fault("bar-expected", "A comma goes between options, and they need a bar, as in '{0,*|1}'."));
  if (starts_value(in))
    in.fail(
        fault("plus-expected", "Something is missing before this. To add two games, put + between them."));
  in.expect_end();
  return form;
}

bool starts_value(Scanner& scanner) {
  const Mark start = scanner.mark();
  const bool found = starts_number(scanner) || starts_infinitesimal(scanner) || scanner.accept("{") ||
                     scanner.accept("+-") || scanner.accept("_") || scanner.accept_word("tiny") ||
                     scanner.accept_word("miny") || scanner.accept_word("zero");
  scanner.rewind(start);
  return found;
}

}  // namespace grundy
