#include "homework/conditions.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "homework/proved.hpp"
#include "homework/working.hpp"
#include "notation/answers/phrase.hpp"
#include "rulesets/sums.hpp"

namespace grundy {
namespace {

constexpr std::size_t longest_conditions = 2'000;
constexpr std::size_t most_counted_moves = 1'000;

// Where one spelling begins another, the longer comes first.
constexpr auto properties = std::to_array<Sense>({
    {'P', "p position/second player wins/second player win/equal games"},
    {'N', "n position/first player wins/first player win/fuzzy/confused"},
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
});

constexpr auto relations = std::to_array<Sense>({
    {'[', "<=/at most/no more than/up to"},
    {']', ">=/at least"},
    {'!', "!=/<>/not equal to/not"},
    {'<', "</less than/fewer than/below/under"},
    {'>', ">/more than/greater than/above/over"},
    {'=', "==/=/equals/equal to/exactly"},
});

class Conditions final : public Arithmetic {
 public:
  Conditions(Scanner& in, const Variant& variant, const Evaluator& evaluator)
      : Arithmetic(in, variant.names), variant_(variant), evaluator_(evaluator) {}

  std::unique_ptr<Exercise> screen() {
    while (!in_.at_end()) {
      if (accept_separator()) continue;
      const bool holds = either();
      if (!ends_clause()) fail_clause();
      if (!holds) return nullptr;
    }
    exercise();
    return std::move(exercise_);
  }

  // Whether an error came from the variant, and not from the text of the conditions.
  bool solving = false;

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
    in_.fail_from(start_, cat({"I cannot read the condition ", in_.quote(start_, in_.offset()),
                               ". Try “an N-position”, “period at most 12” or “a < b”."}));
  }

  // Runs some work on the variant, whose errors are its own.
  template <class Solve>
  auto solved(Solve solve) {
    solving = true;
    auto result = solve();
    solving = false;
    return result;
  }

  Exercise& exercise() {
    if (!exercise_) exercise_ = solved([&] { return make_exercise(variant_.question, evaluator_); });
    return *exercise_;
  }

  const Position& position() {
    if (exercise().position.terms.empty()) in_.fail_from(start_, "This needs a question about a position.");
    return exercise_->position;
  }

  Game value() {
    const Position& game = position();
    return solved([&] { return value_of(game, evaluator_); });
  }

  std::vector<Move> winning() {
    const Position& game = position();
    const Question& question = variant_.question;
    return solved([&] {
      return distinct_moves(game, first_winning_moves(game, question.player, question.convention,
                                                      most_counted_moves, evaluator_));
    });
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
    const std::vector<std::int64_t>& numbers = variant_.numbers;
    if (property == 'D' || property == '<') {
      for (std::size_t i = 0; i < numbers.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
          if (numbers[j] == numbers[i] || (property == '<' && numbers[j] > numbers[i])) return false;
        }
      }
      return true;
    }
    if (contains("PNLR", {&property, 1})) {
      const Position& game = position();
      return letter_of(solved(
                 [&] { return outcome_of(game, variant_.question.convention, evaluator_); }))[0] == property;
    }
    if (property == '^') {
      const std::vector<Move> moves = winning();
      return solved([&] { return raising_moves(exercise_->position, moves, evaluator_); }) > 0;
    }
    const Game game = value();
    const GameStore& store = evaluator_.games;
    const Dyadic left = store.stop(game, Player::left);
    const Dyadic right = store.stop(game, Player::right);
    if (property == '*') return store.as_nimber(game).has_value();
    if (property == 'H') return left > right;
    if (property == 'I') return game != Game{} && left.sign() == 0 && right.sign() == 0;
    return store.is_number(game) && (property == '#' || left.is_integer());
  }

  static bool related(char relation, const Dyadic& a, const Dyadic& b) {
    const char* satisfied = a < b ? "<[!" : ">]!";
    return contains(a == b ? "=[]" : satisfied, {&relation, 1});
  }

  bool comparison() {
    // "no preperiod", "a preperiod" and "at least 2 winning moves" give the amount first.
    const Scanner::Mark start = in_.mark();
    char relation = accept_one(relations);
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
    relation = accept_one(relations);
    if (relation == '\0' && !copula && !is_digit(in_.peek())) fail_clause();
    bool holds = true;
    do {
      const Dyadic right = expression();
      holds = related(relation == '\0' ? '=' : relation, left, right) && holds;
      left = right;
      relation = accept_one(relations);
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
    if (quantity == 'W') return static_cast<std::int64_t>(winning().size());
    if (quantity == 'P' || quantity == 'L') return static_cast<std::int64_t>(longest(quantity == 'P'));
    const Game game = value();
    GameStore& store = evaluator_.games;
    if (quantity == 'T') return solved([&] { return store.thermograph(game, evaluator_.work).temperature; });
    if (const std::optional<Nimber> nimber = store.as_nimber(game); nimber && is_impartial(position())) {
      return static_cast<std::int64_t>(index_of(*nimber));
    }
    undefined_ = undefined_ || !store.is_number(game);
    return store.stop(game, Player::left);
  }

  // The longest period, or preperiod, among the question's heap rules.
  Heap longest(bool period) {
    std::vector<const HeapRule*> rules;
    const std::optional<HeapRule>& own = exercise().rule;
    if (own) rules.push_back(&*own);
    for (const Term& term : exercise_->position.terms) {
      if (const HeapRule* rule = heap_rule_of(term)) rules.push_back(rule);
    }
    if (rules.empty()) in_.fail_from(start_, "This needs a question about heaps.");
    Heap most = 0;
    for (const HeapRule* rule : rules) {
      const Period found = solved([&] { return proved_period(*rule, variant_.question, evaluator_); });
      most = std::max(most, period ? found.period : found.preperiod);
    }
    return most;
  }

  const Variant& variant_;
  Evaluator evaluator_;
  std::unique_ptr<Exercise> exercise_;
  Scanner::Mark start_ = 0;
  bool undefined_ = false;  // Whether the clause measured a value that is neither a number nor a nimber.
};

}  // namespace

std::unique_ptr<Exercise> exercise_if(std::string_view where, const Variant& variant,
                                      const Evaluator& evaluator) {
  if (where.size() > longest_conditions) {
    fail_field(ErrorCode::limit, "where",
               cat({"The conditions can have at most ", with_commas(longest_conditions), " characters."}));
  }
  std::string line(where);
  std::replace(line.begin(), line.end(), '\n', ';');
  Scanner in(line);
  Conditions conditions(in, variant, evaluator);
  try {
    return conditions.screen();
  } catch (Error& error) {
    if (!conditions.solving) error.argument = "where";
    throw;
  }
}

}  // namespace grundy
