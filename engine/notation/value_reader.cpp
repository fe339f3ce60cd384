#include "notation/value_reader.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "notation/compact_reader.hpp"

namespace grundy {
namespace {

using Kind = Form::Kind;
using Mark = Scanner::Mark;

// Some options, and the run of bars that follows them: none after the last.
struct Stretch {
  std::vector<Form> options;
  std::size_t bars = 0;
  Mark bars_at = 0;
};

std::size_t depth_of(const Form& form) {
  std::size_t depth = 0;
  for (const std::vector<Form>* side : {&form.left, &form.right}) {
    for (const Form& part : *side) depth = std::max(depth, depth_of(part));
  }
  return depth + static_cast<std::size_t>(form.kind == Kind::braces);
}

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

class Reader {
 public:
  Reader(Scanner& scanner, const GuestReader& guests) : in_(scanner), guests_(guests) {}

  // A sum, or options and bars with no braces around them.
  Form game() {
    const Mark start = in_.mark();
    if (!bar_follows()) return sum();
    std::vector<Stretch> all = stretches();
    Form form = split(all, start);
    form.from = start;
    form.to = in_.offset();
    return form;
  }

 private:
  // Whether there is a bar at this level of brackets, outside any board in quotes.
  [[nodiscard]] bool bar_follows() const {
    int level = 0;
    for (const char next : in_.folded().substr(in_.offset())) {
      if (next == '{' || next == '(') ++level;
      if ((next == '}' || next == ')') && --level < 0) break;
      if (level > 0) continue;
      if (next == '|') return true;
      if (next == '>' || next == '<' || next == '=' || next == ';' || next == '"') break;
    }
    return false;
  }

  Form sum() {
    const Mark start = in_.mark();
    std::vector<Form> terms = terms_of(signed_term());
    for (;;) {
      const char sign = in_.peek();
      if (sign != '+' && (sign != '-' || in_.peek_raw(1) == '>')) break;
      if (sign == '-') in_.advance();
      Form term = signed_term();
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
      fail_limit(
          cat({"This game is too long: the limit is ", with_commas(most_terms), " terms and options."}));
    }
    Form form;
    if (std::optional<std::string> guest = guests_ ? guests_(in_) : std::nullopt) {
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
    if (++depth_ > GameStore::deepest) fail_too_deep(start);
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
    if (in_.accept("_") && in_.peek() == '{') return bracketed("}");
    if (in_.peek() == '(') return bracketed(")");
    if (in_.peek() == '-' || in_.peek() == '+')
      in_.fail("Tiny and Miny need a game in brackets, as in Tiny(2).");
    return signed_term();
  }

  Form braces(bool after_plus_minus) {
    const Mark start = in_.mark();
    in_.advance();
    std::vector<Stretch> all = stretches();
    close(start, "}");
    if (all.size() > 1) {
      Form form = split(all, start);
      return after_plus_minus ? holding(Kind::plus_minus, std::move(form)) : std::move(form);
    }
    if (!after_plus_minus && !all.front().options.empty()) {
      in_.fail_from(start, "These braces need a bar, |, between Left's options and Right's, as in {0|1}.");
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
      if (stretch.bars > GameStore::deepest) fail_too_deep(stretch.bars_at);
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
      if (typed_braces) fail_ambiguous(in_, start, "no options, leave it out", "the game zero, write 0");
      return list;
    }
    in_.rewind(start);
    if (ends_options()) return list;
    do {
      if (!list.empty() && in_.peek_raw() == '0' && is_digit(in_.peek_raw(1))) {
        in_.fail(
            "In a list of options, a comma starts the next option. Write 1000 without one, and 2.5 with a "
            "point.");
      }
      list.push_back(sum());
      check_option_count(list.size());
    } while (in_.accept(","));
    return list;
  }

  // The longest run of bars divides Left's options from Right's: {3||2|1} is {3|{2|1}}.
  Form split(std::span<Stretch> all, Mark start) {
    std::size_t main = 0;
    std::size_t rival = 0;
    for (std::size_t i = 1; i + 1 < all.size(); ++i) {
      if (all[i].bars > all[main].bars) main = rival = i;
      if (all[i].bars == all[main].bars && rival == main) rival = i;
    }
    if (all.size() == 1) in_.fail("Expected a comma or a bar, |, here.");
    if (rival != main) fail_on_tie(start, all[main].bars_at, all[rival].bars_at);
    const auto side = [&](std::span<Stretch> part) {
      return part.size() == 1 ? std::move(part.front().options) : terms_of(split(part, start));
    };
    Form form = holding(Kind::braces, side(all.first(main + 1)));
    form.right = side(all.subspan(main + 1));
    if (all.size() == 2 && all[main].bars > 1 && form.left.empty() != form.right.empty()) {
      in_.fail_from(start,
                    "A double bar next to an empty side is unclear. Use one bar to each pair of braces.");
    }
    if (all.size() > 2 && depth_ + depth_of(form) > GameStore::deepest + 1) fail_too_deep(start);
    return form;
  }

  void close(Mark opened, std::string_view closing) {
    if (in_.accept(closing)) return;
    if (in_.at_end()) {
      fail_syntax(cat({"This bracket is never closed: add a ", closing, "."}), in_.span(opened, opened + 1));
    }
    const bool another = starts_value(in_) || is_letter(in_.peek());
    in_.fail(another ? "Something is missing before this: a comma between options, or + between terms."
                     : cat({"Expected ", closing, " here."}));
  }

  [[noreturn]] void fail_on_tie(Mark start, Mark first, Mark second) const {
    constexpr std::size_t longest_shown = 60;
    const std::string text(in_.folded().substr(start, in_.offset() - start));
    if (text.size() > longest_shown) {
      fail_syntax("These bars can be read in two ways. Double the main one, as in {1||2|3} or {1|2||3}.",
                  in_.span(first, second + 1));
    }
    fail_ambiguous(
        in_, start,
        cat({"the first bar as the main one, write ", std::string(text).insert(first - start, "|")}),
        cat({"the second, write ", std::string(text).insert(second - start, "|")}));
  }

  [[noreturn]] void fail_too_deep(Mark at) const {
    fail_limit(cat({"This game is nested too deeply: the limit is ", GameStore::deepest, " levels."}),
               in_.span(at, at + 1));
  }

  [[noreturn]] void fail_no_game() {
    const Mark start = in_.mark();
    constexpr std::string_view examples = ", such as 3, -1/2, *2, ^ or {1|0}.";
    if (in_.word().empty()) in_.fail(cat({"Expected a game here", examples}));
    in_.fail_from(start, cat({in_.quote(start, in_.offset()), " is not a value", examples}));
  }

  Scanner& in_;
  const GuestReader& guests_;
  std::size_t depth_ = 0;
  std::size_t terms_ = 0;
};

}  // namespace

Form read_form(Scanner& scanner, const GuestReader& guests) { return Reader(scanner, guests).game(); }

Form parse_form(std::string_view text, const GuestReader& guests) {
  Scanner in(text);
  if (std::optional<Form> number = read_decimal_comma(in)) {
    number->to = in.offset();
    return std::move(*number);
  }
  Form form = read_form(in, guests);
  if (in.peek() == '}' || in.peek() == ')')
    in.fail("This bracket closes nothing: no bracket before it is open.");
  if (in.peek() == ',') in.fail("A comma goes between options, and they need a bar, as in {0,*|1}.");
  if (starts_value(in)) in.fail("Something is missing before this. To add two games, put + between them.");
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
