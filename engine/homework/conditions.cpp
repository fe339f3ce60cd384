#include "homework/conditions.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "homework/answers/phrase.hpp"
#include "homework/variant_facts.hpp"
#include "notation/plain_text.hpp"

namespace grundy {
namespace {

constexpr std::size_t longest_conditions = 2'000;

// Where one spelling begins another, the longer comes first.
constexpr auto properties = std::to_array<Sense>({
    {'P', "p position/second player wins/second player win/equal games/losing position"},
    {'N', "n position/first player wins/first player win/w position/winning position/fuzzy/confused"},
    {'L', "l position/left wins/positive"},
    {'R', "r position/right wins/negative"},
    {'#', "number"},
    {'Z', "integer/whole number"},
    {'*', "nimber"},
    {'H', "hot"},
    {'I', "infinitesimal"},
    {'^', "raising move"},
    {'D', "all different/all distinct/different/distinct"},
    {'<', "increasing"},
});

constexpr auto quantities = std::to_array<Sense>({
    {'W', "number of winning moves/winning moves/winning move"},
    {'L', "preperiod/pre period"},
    {'P', "period"},
    {'V', "grundy value/value/nim sum/mex"},
    {'T', "temperature"},
    {'A', "answer"},
});

constexpr auto relation_words = std::to_array<Sense>({
    {'[', "<=/at most/no more than/up to"},
    {']', ">=/at least"},
    {'!', "!=/<>/not equal to/not"},
    {'<', "</less than/fewer than/below/under"},
    {'>', ">/more than/greater than/above/over"},
    {'=', "==/=/equals/equal to/exactly"},
});

class Conditions final : public Arithmetic {
 public:
  Conditions(Scanner& in, const Variant& variant, VariantFacts& facts)
      : Arithmetic(in, variant.names), numbers_(variant.numbers), facts_(facts) {}

  bool all_hold() {
    while (!in_.at_end()) {
      if (accept_separator()) continue;
      const bool holds = either();
      if (!ends_clause()) fail_clause();
      if (!holds) return false;
    }
    return true;
  }

 private:
  bool accept_separator() { return accept(",/;/./and/with/but"); }

  bool ends_clause() {
    const Scanner::Mark here = in_.mark();
    const bool ends = in_.at_end() || accept_separator() || accept("or");
    in_.rewind(here);
    return ends;
  }

  // A space in a spelling may be typed as a hyphen, or left out.
  bool accept(std::string_view spellings) {
    const Scanner::Mark start = in_.mark();
    for (const std::string_view spelling : split(spellings, "/")) {
      bool found = true;
      const std::vector<std::string_view> words = split(spelling, " ");
      for (std::size_t i = 0; found && i < words.size(); ++i) {
        if (i > 0) in_.accept("-");
        found = in_.accept(words[i]);
      }
      if (found && !(is_letter(spelling.back()) && is_letter(in_.peek_raw()))) return true;
      in_.rewind(start);
    }
    return false;
  }

  char accept_one(std::span<const Sense> senses) {
    for (const Sense& sense : senses) {
      if (accept(sense.spellings)) return sense.meaning;
    }
    return '\0';
  }

  [[noreturn]] void fail_clause() {
    in_.rewind(std::min(in_.folded().find_first_of(",;", in_.mark() + 1), in_.folded().size()));
    in_.fail_from(
        start_,
        fault("unknown-condition",
              "I cannot read the condition {text}. Try “an N-position”, “period at most 12” or “a < b”.",
              {in_.quote(start_, in_.offset())}));
  }

  // For a clause that is about the position.
  VariantFacts& position() {
    if (facts_.exercise().position.terms.empty())
      in_.fail_from(start_, fault("condition-needs-position", "This needs a question about a position."));
    return facts_;
  }

  bool either() {
    bool holds = clause();
    while (accept("or")) holds = clause() || holds;
    return holds;
  }

  bool clause() {
    start_ = in_.mark();
    undefined_ = false;
    accept("it is/is/has/the value is/value is");
    const bool denied = accept("not/no/non-/non");
    accept("an/a");
    const char property = accept_one(properties);
    if (property != '\0' && !in_.accept_word("of")) return has(property) != denied;
    in_.rewind(start_);
    accept("has");
    const bool holds = comparison();
    return holds && !undefined_;
  }

  bool has(char property) {
    if (property == 'D' || property == '<') {
      for (std::size_t i = 0; i < numbers_.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
          if (numbers_[j] == numbers_[i] || (property == '<' && numbers_[j] > numbers_[i])) return false;
        }
      }
      return true;
    }
    if (contains("PNLR", {&property, 1})) return letter_of(position().outcome())[0] == property;
    if (property == '^') return position().has_raising_move();
    const VariantFacts::Value value = position().value();
    if (property == '*') return value.nimber.has_value();
    if (property == 'H') return value.left_stop > value.right_stop;
    if (property == 'I')
      return !value.is_number && value.left_stop.sign() == 0 && value.right_stop.sign() == 0;
    return value.is_number && (property == '#' || value.left_stop.is_integer());
  }

  static bool related(char relation, const Dyadic& a, const Dyadic& b) {
    const char* satisfied = a < b ? "<[!" : ">]!";
    return contains(a == b ? "=[]" : satisfied, {&relation, 1});
  }

  bool comparison() {
    // "no preperiod", "a preperiod" and "at least 2 winning moves" give the amount first.
    const Scanner::Mark start = in_.mark();
    char relation = accept_one(relation_words);
    if (const std::optional<Dyadic> amount = leading_amount(relation)) {
      const char quantity = accept_one(quantities);
      // In "a period of 5", the "a" is no amount.
      if (quantity != '\0' && ends_clause()) {
        return related(relation == '\0' ? '=' : relation, measure(quantity), *amount);
      }
    }
    in_.rewind(start);
    const Scanner::Mark subject = accept("a period/a preperiod/a value") ? start + 2 : start;
    in_.rewind(subject);
    if (is_letter(in_.peek()) && !name()) fail_clause();
    in_.rewind(subject);
    Dyadic left = expression();
    const bool copula = accept("is/of");
    if (accept("even")) return left.scaled(-1).is_integer();
    if (accept("odd")) return left.is_integer() && !left.scaled(-1).is_integer();
    if (accept("between/from")) {
      const Dyadic low = expression();
      if (!accept("and/to")) fail_clause();
      const Dyadic high = expression();
      return low <= left && left <= high;
    }
    relation = accept_one(relation_words);
    if (relation == '\0' && !copula && !is_digit(in_.peek())) fail_clause();
    bool holds = true;
    do {
      const Dyadic right = expression();
      holds = related(relation == '\0' ? '=' : relation, left, right) && holds;
      left = right;
      relation = accept_one(relation_words);
    } while (relation != '\0');
    return holds;
  }

  std::optional<Dyadic> leading_amount(char& relation) {
    if (accept("no")) return Dyadic(0);
    if (accept("one/a unique")) return Dyadic(1);
    if (accept("two")) return Dyadic(2);
    if (accept("three")) return Dyadic(3);
    if (is_digit(in_.peek())) return Dyadic::from_digits(in_.digits());
    if (!accept("a")) return std::nullopt;
    relation = '>';
    return Dyadic(0);
  }

  std::optional<Dyadic> name() override {
    accept("the");
    if (std::optional<Dyadic> slot = Arithmetic::name()) return slot;
    const char quantity = accept_one(quantities);
    if (quantity == '\0') return std::nullopt;
    return measure(quantity);
  }

  Dyadic measure(char quantity) {
    if (quantity == 'W') return static_cast<std::int64_t>(position().winning_moves().size());
    if (quantity == 'A') {
      if (const std::optional<Dyadic>& number = facts_.exercise().number) return *number;
      in_.fail_from(
          start_,
          fault("condition-needs-number",
                "This needs a question whose answer is a whole number, or has a power of 2 below the line."));
    }
    if (quantity == 'T') return position().temperature();
    if (quantity == 'P' || quantity == 'L') {
      const std::optional<Heap> most = facts_.longest(quantity == 'P' ? &Period::period : &Period::preperiod);
      if (!most) in_.fail_from(start_, fault("condition-needs-heaps", "This needs a question about heaps."));
      return static_cast<std::int64_t>(*most);
    }
    const VariantFacts::Value value = position().value();
    if (value.nimber && is_impartial(facts_.exercise().position))
      return static_cast<std::int64_t>(index_of(*value.nimber));
    undefined_ = undefined_ || !value.is_number;
    return value.left_stop;
  }

  const std::vector<std::int64_t>& numbers_;
  VariantFacts& facts_;
  Scanner::Mark start_ = 0;
  bool undefined_ = false;  // Whether the clause measured a value that is neither a number nor a nimber.
};

}  // namespace

std::unique_ptr<Exercise> exercise_if(std::string_view where, const Variant& variant,
                                      const Evaluator& evaluator) {
  if (where.size() > longest_conditions) {
    fail_field(ErrorCode::limit, "where",
               fault("text-too-long", "The conditions can have at most {most, number} characters.",
                     {longest_conditions}));
  }
  std::string line(where);
  std::replace(line.begin(), line.end(), '\n', ';');
  Scanner in(line);
  VariantFacts facts(variant.question, evaluator);
  try {
    return Conditions(in, variant, facts).all_hold() ? facts.take_exercise() : nullptr;
  } catch (Error& error) {
    if (!facts.failed()) error.argument = "where";
    throw;
  }
}

}  // namespace grundy
