#include "homework/voice.hpp"

#include <algorithm>

#include "homework/answers/spanish.hpp"
#include "homework/winning_words.hpp"
#include "notation/plain_text.hpp"

namespace grundy {
namespace {

// Only what can be said of any game at all. Even the name of a mistake may speak of heaps or nim-sums.
void conceal(Marking& marking) {
  const Mistake mistake = marking.mistake;
  marking.mistake = Mistake::none;
  marking.look_at.clear();
  if (marking.verdict == Verdict::correct) {
    marking.feedback = say("That is right.");
  } else if (marking.verdict == Verdict::unsimplified) {
    marking.feedback = say("That is not in its simplest form. Work it out further.");
  } else if (marking.verdict == Verdict::unmarked) {
    marking.feedback = say("This answer is too large to judge, so it is not marked.");
  } else if (mistake == Mistake::illegal_move) {
    marking.mistake = mistake;
    marking.feedback = say("The rules do not allow that move.");
  } else if (mistake == Mistake::losing_move) {
    marking.mistake = mistake;
    marking.feedback = say("That move loses against best play.");
  } else if (mistake == Mistake::move_left_out || mistake == Mistake::must_lower) {
    marking.mistake = Mistake::move_left_out;
    marking.feedback = say("There is a winning move that you have not given.");
  } else {
    marking.feedback = say("That is not right.");
  }
}

// An answer that is wrong only by its commas or points costs no attempt.
Marking mark_in_any_numerals(Exercise& exercise, std::string_view answer) {
  Marking marking = exercise.mark(answer);
  if (marking.verdict != Verdict::incorrect) return marking;
  for (const std::string& other : other_numerals(answer)) {
    if (exercise.mark(other).verdict != Verdict::correct) continue;
    const Message problem =
        say("This could also be read as {text}. If you mean that, write it so.", {verbatim(other)});
    return unreadable(problem, problem);
  }
  return marking;
}

}  // namespace

Message in_letters(const Question& question, const Message& message) {
  return question.winning_words ? in_winning_words(message) : message;
}

Marking shown_marking(Exercise& exercise, std::string_view answer) {
  Marking marking = mark_in_any_numerals(exercise, answer);
  const Question& question = exercise.question;
  if (question.hidden && !exercise.discreet && marking.verdict != Verdict::unreadable) conceal(marking);
  for (Message* message : {&marking.feedback, &marking.cause, &marking.reading})
    *message = in_letters(question, *message);
  return marking;
}

Solution shown_solution(Exercise& exercise) {
  const Question& question = exercise.question;
  Solution solution = exercise.solve();
  if (question.hidden) {
    solution.hints.clear();
    solution.steps.clear();
    if (!solution.key.empty()) solution.steps = {say("A right answer is {key}.", {verbatim(solution.key)})};
  }
  if (!question.own_hints.empty()) solution.hints = each(question.own_hints, verbatim);
  if (!trimmed(question.own_solution).empty()) solution.steps = {verbatim(question.own_solution)};
  for (Messages* messages : {&solution.hints, &solution.steps}) {
    for (Message& message : *messages) message = in_letters(question, message);
  }
  return solution;
}

std::vector<About> shown_rules(const Exercise& exercise) {
  if (exercise.question.hidden) return {};
  const std::vector<Term> terms = exercise.games();
  std::vector<About> shown;
  std::vector<std::string> seen;
  for (const Term& term : terms) {
    const std::string& name = term.ruleset->name();
    if (is_written_value(term) || std::find(seen.begin(), seen.end(), name) != seen.end()) continue;
    seen.push_back(name);
    About& about = shown.emplace_back(term.ruleset->about());
    const auto is_negative = [&](const Term& other) {
      return other.negated && other.ruleset->name() == name;
    };
    if (!term.ruleset->is_always_impartial() && std::any_of(terms.begin(), terms.end(), is_negative))
      about.rules = paragraph({about.rules, say("Under a minus sign, Left and Right change places.")});
  }
  return shown;
}

}  // namespace grundy
