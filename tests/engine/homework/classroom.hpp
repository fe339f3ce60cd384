// One session, in which the tests set questions and answer them.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "api/session.hpp"
#include "homework/exercise.hpp"

namespace grundy::testing {

inline Question ask(std::string_view kind, std::initializer_list<std::pair<Field, std::string>> fields,
                    Convention convention = Convention::normal) {
  Question question;
  question.ask = kind;
  for (const auto& [field, text] : fields) question[field] = text;
  question.convention = convention;
  return question;
}

struct Classroom {
  Evaluator evaluator() { return session.evaluator(work); }
  Marking mark(const Question& question, std::string_view answer) {
    return make_exercise(question, evaluator())->mark(answer);
  }
  bool accepts(const Question& question, std::string_view answer) {
    return mark(question, answer).verdict == Verdict::correct;
  }

  Session session;
  Work work;
};

}  // namespace grundy::testing
