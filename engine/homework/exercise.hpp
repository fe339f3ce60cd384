// A question that has been read and solved, and so can word itself, mark answers and explain its own.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"
#include "homework/answers/clauses.hpp"
#include "homework/answers/outcome_answer.hpp"
#include "homework/answers/reading.hpp"
#include "homework/control.hpp"
#include "homework/marking.hpp"
#include "homework/question.hpp"
#include "positions/evaluator.hpp"
#include "positions/position.hpp"

namespace grundy {

inline constexpr std::size_t longest_answer = 20'000;

struct Solution {
  void hint(std::initializer_list<Message> more);

  std::string key;  // Empty if the engine knows of none.
  Messages hints;   // From gentle to strong. None states the answer.
  Messages steps;
};

enum class Starter : std::uint8_t { nobody, student, computer };

// Each kind finds its right answer when it is made, so a fault in the question is never blamed on a student.
class Exercise {
 public:
  Exercise(Question asked, const Evaluator& solver);
  Exercise(const Exercise&) = delete;
  Exercise& operator=(const Exercise&) = delete;
  virtual ~Exercise();

  // How the answer reads, or an error that says why it does not.
  Message reading_of(std::string_view answer);
  // Such an error, and then what to type instead.
  [[nodiscard]] Message with_wanted(const Error& error) const;
  Marking mark(std::string_view answer);
  virtual Solution solve() = 0;
  // The terms whose rules a student must be told.
  [[nodiscard]] virtual std::vector<Term> games() const { return position.terms; }

  Question question;
  Evaluator evaluator;

  Message prompt;
  Message statement;  // The usual prompt, where the teacher's own has taken its place.
  Message stem;       // The wording above the parts, if this is one.
  Message wanted;
  std::vector<std::string> cells;
  Starter first = Starter::nobody;
  Control control;
  // Whether its feedback never speaks of the game, so that it may be shown where that is hidden.
  bool discreet = false;

  // What the question is about, for the conditions of a template. Any may be missing.
  Position position;
  std::optional<HeapRule> rule;
  std::optional<Dyadic> number;  // The answer, where it is one.

 protected:
  // Keeps the answer for `judge`. Nothing that it does may depend on whether the answer is right.
  virtual Reading read(std::string_view answer) = 0;
  // Whether the answer is for `read` alone, with no working, reasons or remarks to look for.
  virtual bool is_notation(std::string_view /*answer*/) { return false; }
  // After `read`: fails if the answer ends an equation that is about something else, or is untrue.
  virtual void check_equation(std::string_view /*answer*/) {}
  virtual Marking judge() = 0;
  // Who wins if the answer that was read is right, where it says so much.
  virtual std::optional<Outcome> implied_outcome() { return std::nullopt; }

  std::size_t longest_answer_ = longest_answer;
  Claims claims_ = Claims::one;
  Measure measure_ = Measure::none;

 private:
  Reading read_claim(std::string_view claim);
  std::optional<std::string> answering_clause(std::string_view gist);
  void check_asides(std::string_view answer, std::string_view claim, const std::string& key);
};

struct KindOfQuestion {
  std::string_view ask;
  std::vector<std::string_view> fields;
};

std::vector<KindOfQuestion> kinds_of_question();

// The question with only the fields that its kind uses.
Question essentials_of(Question question);

// Whether nothing but the teacher's wording says what is asked.
bool needs_wording(const Question& question);

std::unique_ptr<Exercise> make_exercise(const Question& question, const Evaluator& evaluator);

}  // namespace grundy
