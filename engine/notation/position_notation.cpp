#include "notation/position_notation.hpp"

#include <utility>

#include "core/text.hpp"
#include "games/registry.hpp"
#include "notation/own_notation.hpp"
#include "notation/rule_notation.hpp"
#include "notation/typed_arguments.hpp"
#include "notation/value_reader.hpp"
#include "notation/value_writer.hpp"
#include "notation/written_values.hpp"
#include "own/own_game.hpp"

namespace grundy {
namespace {

Rules accept_ruleset(Scanner& in) {
  if (!is_letter(in.peek())) return nullptr;
  if (Rules own = accept_own_game(in)) return own;
  for (const Rules& ruleset : all_rulesets()) {
    if (in.accept_name(ruleset->long_name()) || in.accept_name(ruleset->name())) return ruleset;
  }
  return nullptr;
}

[[noreturn]] void fail_unknown_name(Scanner& in) {
  const Scanner::Mark start = in.mark();
  in.word();
  const Message names =
      all_of(each(all_rulesets(), [](const Rules& ruleset) { return verbatim(ruleset->name()); }));
  in.fail_from(start, fault("unknown-game",
                            "There is no game called {text}. Try heaps such as nim(3,4), sub'{1,2}'(10) or "
                            "kayles(7), or one of {games}.",
                            {in.quote(start, in.offset()), names}));
}

std::optional<Term> accept_term(Scanner& in) {
  const Scanner::Mark start = in.mark();
  const Rules ruleset = accept_ruleset(in);
  const std::optional<HeapRule> rule = ruleset == nullptr ? accept_rule(in) : std::nullopt;
  if (ruleset == nullptr && !rule) {
    if (is_letter(in.peek()) && !starts_value(in)) fail_unknown_name(in);
    return std::nullopt;
  }
  const Scanner::Mark name_end = in.offset();
  if (!in.accept("(")) {
    fail_syntax(
        rule ? fault("bracket-expected", "Put the heaps in brackets after the rule, as in {example}.",
                     {verbatim(cat({to_string(*rule), "(5,8)"}))})
             : fault("bracket-expected", "Put the position in brackets after the name, as in {example}.",
                     {verbatim(ruleset->about().example)}),
        in.span(start, name_end));
  }
  TypedArguments arguments(in);
  Term term = rule ? parse_heaps(*rule, arguments) : parse_term(ruleset, arguments);
  arguments.close();
  return term;
}

// 1^^^ is printed as 1+^3. It counts as two terms, so that a position and its text number their terms alike.
std::vector<Form> terms_as_printed(Form form) {
  std::vector<Form> terms;
  for (Form& term : terms_of(std::move(form))) {
    if (term.kind == Form::Kind::compact && is_written_as_sum(term.value)) {
      terms.emplace_back(Compact{std::exchange(term.value.number, 0)});
    }
    terms.push_back(std::move(term));
  }
  return terms;
}

}  // namespace

std::optional<std::string> read_guest(Scanner& scanner) {
  std::optional<Term> term = accept_term(scanner);
  return term ? std::optional(to_string(Position{{std::move(*term)}})) : std::nullopt;
}

Position position_of(Form form) {
  Position position;
  std::size_t parts = 0;
  for (Form& written : terms_as_printed(std::move(form))) {
    const bool negated = std::exchange(written.negated, false);
    if (written.kind == Form::Kind::guest) {
      Scanner in(written.text);
      position.terms.push_back(accept_term(in).value());
    } else {
      position.terms.push_back(value_term(written));
    }
    position.terms.back().negated = negated;
    parts += position.terms.back().parts.size();
    if (parts > most_parts) {
      fail_limit(fault("too-many-parts",
                       "A position can have at most {most, number} heaps, values and boards.", {most_parts}));
    }
  }
  return position;
}

Form parse_position_form(std::string_view text) { return parse_form(text, read_guest, Operations::read); }

Position parse_position(std::string_view text) { return position_of(parse_position_form(text)); }

}  // namespace grundy
