#include "homework/exercise.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"
#include "homework/answers/gist.hpp"
#include "homework/kinds/kinds.hpp"
#include "notation/plain_text.hpp"
#include "solvers/brief_value.hpp"

namespace grundy {
namespace {

constexpr std::size_t most_clauses = 8;
constexpr std::string_view too_long = "answer-too-long";

struct Kind {
  const char* ask;
  const char* fields;  // Each between spaces.
  MakeExercise* make;
};

constexpr auto kinds = std::to_array<Kind>({
    {"mex", " set ", ask_mex},
    {"nim-sum", " set ", ask_grundy},
    {"values", " rule count outcomes misere ", ask_values},
    {"period", " rule ", ask_period},
    {"preperiod", " rule ", ask_period},
    {"p-positions", " rule misere ", ask_p_positions},
    {"grundy", " position ", ask_grundy},
    {"outcome", " position misere ", ask_outcome},
    {"move", " position misere player ", ask_move},
    {"moves", " position misere player ", ask_move},
    {"play", " position misere player ", ask_play},
    {"value", " position ", ask_value},
    {"canonical-form", " position ", ask_value},
    {"compare", " a b ", ask_compare},
    {"example", " value game ", ask_example},
    {"labels", " graph outcomes ", ask_labels},
    {"smith", " graph ", ask_smith},
    {"tokens", " graph set ", ask_tokens},
    {"genus", " position ", ask_genus},
    {"tame", " position ", ask_tame},
    {"nim-product", " set ", ask_nim_product},
    {"formula", " rule from key ", ask_formula},
    {"condition", " rule from misere key ", ask_condition},
    {"table", " rule from count outcomes misere ", ask_table},
    {"count", " rule from to value misere ", ask_count},
    {"left-stop", " position ", ask_measure},
    {"right-stop", " position ", ask_measure},
    {"mean", " position ", ask_measure},
    {"temperature", " position ", ask_measure},
    {"birthday", " position ", ask_measure},
    {"cool", " position by ", ask_operation},
    {"freeze", " position ", ask_operation},
    {"heat", " position by ", ask_operation},
    {"overheat", " position from to ", ask_operation},
    {"reduced", " position ", ask_operation},
    {"atomic-weight", " position ", ask_operation},
    {"ordinal-sum", " a b ", ask_operation},
    {"examples", " value game ", ask_example},
    {"find", " needs game misere ", ask_find},
    {"number", " slots key ", ask_number},
    {"choice", " slots options key ", ask_choice},
    {"choices", " slots options key ", ask_choice},
    {"true-false", " slots key ", ask_true_or_false},
    {"written", " slots ", ask_written},
});

const Kind& kind_of(const Question& question) {
  Messages names;
  for (const Kind& kind : kinds) {
    if (question.ask == kind.ask) return kind;
    names.push_back(verbatim(kind.ask));
  }
  fail_field(ErrorCode::unsupported, "ask",
             fault("unknown-kind", "A question must ask for {kinds}.", {any_of(names)}));
}

}  // namespace

void Solution::hint(std::initializer_list<Message> more) { hints.insert(hints.end(), more); }

Exercise::Exercise(Question asked, const Evaluator& solver) : question(std::move(asked)), evaluator(solver) {}

Exercise::~Exercise() = default;

Reading Exercise::read_claim(std::string_view claim) {
  Reading reading = read(claim);
  check_equation(claim);
  return reading;
}

// The answer is the first clause or one after "so", with only remarks behind it. No other clause may read
// as a different answer.
std::optional<std::string> Exercise::answering_clause(std::string_view gist) {
  const std::vector<Clause> clauses = clauses_of(gist, claims_);
  if (clauses.size() < 2 || clauses.size() > most_clauses) return std::nullopt;
  std::optional<std::string> chosen;
  std::string first_reading;
  for (const Clause& clause : clauses) {
    std::string reading;
    try {
      if (!gist_of(clause.text).empty()) reading = (chosen ? read(clause.text) : read_claim(clause.text)).key;
    } catch (const Error& error) {
      if (error.code != ErrorCode::syntax) throw;
    }
    if (first_reading.empty()) first_reading = reading;
    if (reading.empty() ? chosen && !clause.is_remark : reading != first_reading) return std::nullopt;
    if (!reading.empty() && (clause.concludes || &clause == clauses.data())) chosen = clause.text;
  }
  return chosen;
}

// Reasons and remarks earn nothing, but none may give another answer, or another winner.
void Exercise::check_asides(std::string_view answer, std::string_view claim, const std::string& key) {
  for (const Aside& aside : asides_of(answer, claims_)) {
    const auto claimed = aside.about_start ? outcome_claimed_in(aside.text, measure_) : std::nullopt;
    bool differs = claimed && implied_outcome().value_or(*claimed) != *claimed;
    if (aside.may_answer) {
      const std::string other = if_readable([&] { return read_claim(aside.text).key; }).value_or(key);
      differs = differs || (claims_ == Claims::one ? other != key : !contains(key, other));
      read(claim);
    }
    if (differs)
      fail_reading(fault("contradiction", "“{text}” does not agree with the rest. Which do you mean?",
                         {verbatim(aside.text.substr(0, 60))}));
  }
}

Message Exercise::reading_of(std::string_view answer) {
  if (answer.size() > longest_answer_) {
    fail_limit({too_long, say("An answer can have at most {most, number} characters.", {longest_answer_})});
  }
  if (!trimmed(answer, " \t\r\n").empty() && is_notation(answer)) return read(answer).said;
  const std::string gist = gist_of(answer);
  if (gist.empty()) fail_reading(fault("no-answer", "There is no answer yet."));
  std::optional<std::string> clause;
  Reading reading;
  try {
    reading = read_claim(answer);
  } catch (const Error& error) {
    if (error.code == ErrorCode::syntax) clause = answering_clause(gist);
    if (!clause) throw;
    reading = read_claim(*clause);
  }
  check_asides(answer, clause ? *clause : answer, reading.key);
  return reading.said;
}

Message Exercise::with_wanted(const Error& error) const {
  return error.id == too_long ? error.said : paragraph({error.said, wanted});
}

Marking Exercise::mark(std::string_view answer) {
  std::optional<Message> reading;
  Marking marking;
  try {
    reading = reading_of(answer);
    marking = judge();
  } catch (const Error& error) {
    // The question is solved already, so the fault is the answer's: it should cost no attempt.
    const bool too_large = reading ? error.code == ErrorCode::limit : error.id == too_large_to_judge;
    const Message problem = reading ? error.said : with_wanted(error);
    if (!too_large) return unreadable(error.said, problem);
    marking = unmarked(paragraph({say("This answer is too large to judge, so it is not marked."), problem}));
  }
  marking.reading = reading.value_or(verbatim(trimmed(answer)));
  return marking;
}

std::vector<KindOfQuestion> kinds_of_question() {
  std::vector<KindOfQuestion> all;
  all.reserve(kinds.size());
  for (const Kind& kind : kinds) all.push_back({kind.ask, split(trimmed(kind.fields), " ")});
  return all;
}

Question essentials_of(Question question) {
  const std::string_view fields = kind_of(question).fields;
  const auto uses = [&](std::string_view name) { return contains(fields, cat({" ", name, " "})); };
  for (std::size_t i = 0; i < field_names.size(); ++i) {
    if (!uses(field_names[i])) question.texts[i].clear();
  }
  if (question.convention == Convention::misere && !uses("misere")) {
    fail_field(ErrorCode::unsupported, "misere",
               fault("normal-play-only", "This kind of question is for normal play only."));
  }
  if (!uses("outcomes")) question.outcomes = false;
  if (!uses("player")) question.player = Player::left;
  return question;
}

bool needs_wording(const Question& question) {
  return question.hidden || contains(kind_of(question).fields, " slots ");
}

std::unique_ptr<Exercise> make_exercise(const Question& question, const Evaluator& evaluator) {
  const Kind& kind = kind_of(question);
  if (question.hidden && (kind.make == ask_play || contains(kind.fields, " game "))) {
    fail_field(ErrorCode::unsupported, "hidden",
               fault("cannot-be-hidden", "This kind of question must show its game."));
  }
  return kind.make(essentials_of(question), evaluator);
}

}  // namespace grundy
