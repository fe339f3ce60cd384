// Posing, reading, marking and solving questions.
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "api/calls.hpp"
#include "api/request.hpp"
#include "api/session.hpp"
#include "core/text.hpp"
#include "homework/dealer.hpp"
#include "homework/exercise.hpp"

namespace grundy {
namespace {

// Numbers, and lists of them, stand for their text.
std::string text_of(const Data& value, std::string_view name) {
  if (const auto* number = std::get_if<double>(&value.content())) {
    return *number < 0 ? cat({"-", Data(-*number).as_whole(name)}) : cat({value.as_whole(name)});
  }
  const auto* items = std::get_if<Data::List>(&value.content());
  if (items == nullptr) return value.as_text(name);
  std::vector<std::string> numbers;
  for (const Data& item : *items) numbers.push_back(cat({item.as_whole(name)}));
  return cat({"{", join(numbers, ", "), "}"});
}

std::string text_or_blank(const Data& record, std::string_view name) {
  try {
    return record.has(name) ? text_of(record.at(name), name) : "";
  } catch (const Error& error) {
    fail_field(error.code, name, error.cause());
  }
}

Question question_from(const Data& data) {
  Question question;
  question.ask = text_or_blank(data, "ask");
  for (std::size_t i = 0; i < field_names.size(); ++i)
    question.texts[i] = text_or_blank(data, field_names[i]);
  question.outcomes = data.flag("outcomes");
  if (data.flag("misere")) question.convention = Convention::misere;
  const std::string player = text_or_blank(data, "player");
  if (player == "right") {
    question.player = Player::right;
  } else if (!player.empty() && player != "left") {
    fail_field(ErrorCode::syntax, "player", fault("no-such-player", "The player must be “left” or “right”."));
  }
  return question;
}

Template template_from(const Data& data) {
  return {question_from(data), text_or_blank(data, "where"), text_or_blank(data, "prompt")};
}

Data describe(const Question& question) {
  Data data = Data().set("ask", question.ask);
  for (std::size_t i = 0; i < field_names.size(); ++i) {
    if (!question.texts[i].empty()) data.set(field_names[i], question.texts[i]);
  }
  if (question.outcomes) data.set("outcomes", true);
  if (question.convention == Convention::misere) data.set("misere", true);
  if (question.player == Player::right) data.set("player", "right");
  return data;
}

Data describe(const Marking& marking) {
  Data data = Data()
                  .set("verdict", name_of(marking.verdict))
                  .set("credit", marking.credit)
                  .tell("feedback", marking.feedback);
  if (marking.verdict == Verdict::unreadable) {
    data.tell("cause", marking.cause);
  } else {
    data.tell("reading", marking.reading);
  }
  if (marking.mistake != Mistake::none) {
    data.set("mistake", Data().set("id", id_of(marking.mistake)).tell("title", title_of(marking.mistake)));
  }
  if (marking.cell) data.set("cell", *marking.cell).set("lookAt", Data::list_of(marking.look_at));
  return data;
}

std::unique_ptr<Exercise> exercise_in(const Data& args, Session& session, Work& work) {
  return make_exercise(question_from(args.at("question")), session.evaluator(work));
}

Data check_call(const Data& args, Session& session, Work& work) {
  return describe(exercise_in(args, session, work)->mark(text_or_blank(args, "answer")));
}

Data read_call(const Data& args, Session& session, Work& work) {
  const std::unique_ptr<Exercise> exercise = exercise_in(args, session, work);
  try {
    return Data().tell("reading", exercise->reading_of(text_or_blank(args, "answer")));
  } catch (const Error& error) {
    return Data().tell("problem", exercise->with_wanted(error)).tell("cause", error.said);
  }
}

Data solve_call(const Data& args, Session& session, Work& work) {
  const Solution solution = exercise_in(args, session, work)->solve();
  return Data().set("key", solution.key).tell("hints", solution.hints).tell("steps", solution.steps);
}

Data kinds_call(const Data& /*args*/, Session& /*session*/, Work& /*work*/) {
  return Data::list_of(kinds_of_question(), [](const KindOfQuestion& kind) {
    return Data().set("ask", kind.ask).set("fields", Data::list_of(kind.fields));
  });
}

// A request is about one template.
Dealer& dealer_of(const Data& pattern, Work& work) {
  auto& dealer = work.kept<std::optional<Dealer>>();
  return dealer ? *dealer : dealer.emplace(template_from(pattern));
}

Data pose_call(const Data& args, Session& session, Work& work) {
  const std::unique_ptr<Exercise> exercise =
      dealer_of(args.at("template"), work).deal(args.text("seed"), session.evaluator(work));
  Data posed = Data()
                   .set("question", describe(exercise->question))
                   .tell("prompt", exercise->prompt)
                   .tell("wanted", exercise->wanted);
  if (!exercise->statement.empty()) posed.tell("statement", exercise->statement);
  if (!exercise->cells.empty()) posed.set("cells", Data::list_of(exercise->cells));
  if (exercise->first != Starter::nobody) {
    posed.set("first", exercise->first == Starter::student ? "student" : "computer");
  }
  return posed;
}

Data survey_call(const Data& args, Session& session, Work& work) {
  Dealer& dealer = dealer_of(args.at("template"), work);
  const Survey survey = dealer.survey(session.evaluator(work));
  dealer.check_wording();
  return Data()
      .set("tried", survey.tried)
      .set("satisfied", survey.satisfied)
      .set("complete", survey.complete);
}

Data mark_submission(const Data::List& templates, const Data& submission, Session& session, Work& work) {
  const std::uint64_t index = submission.whole("template");
  if (index >= templates.size())
    fail_unsupported(fault("no-such-question", "This answer is to a question that the sheet does not have."));
  const std::unique_ptr<Exercise> exercise =
      dealer_of(templates[index], work).deal(submission.text("seed"), session.evaluator(work));
  return describe(exercise->mark(text_or_blank(submission, "answer")));
}

// Each submission is a request of its own, so no mark depends on the others in the batch.
struct Batch {
  std::shared_ptr<Session> session;
  Request request;
  Data::List results;
};

Data check_all_call(const Data& args, Session& /*session*/, Work& work) {
  const Data::List& templates = args.list("templates");
  const Data::List& submissions = args.list("submissions");
  auto& batch = work.kept<Batch>();
  while (batch.results.size() < submissions.size()) {
    const Data& submission = submissions[batch.results.size()];
    const Progress progress{batch.results.size(), submissions.size(), "answers"};
    try {
      batch.results.push_back(batch.request.run(
          [&](Session& session, Work& own) { return mark_submission(templates, submission, session, own); },
          batch.session, work));
    } catch (const Error& error) {
      batch.results.push_back(Data().tell("error", error.said).set("id", error.id));
    } catch (Paused& paused) {
      paused.progress = progress;
      throw;
    }
    batch.request = {};
    work.checkpoint(progress);
  }
  return std::move(batch.results);
}

}  // namespace

std::span<const Call> homework_calls() {
  static constexpr auto calls = std::to_array<Call>({{"check", check_call},
                                                     {"readAnswer", read_call},
                                                     {"solve", solve_call},
                                                     {"kinds", kinds_call},
                                                     {"pose", pose_call},
                                                     {"survey", survey_call},
                                                     {"checkAll", check_all_call}});
  return calls;
}

}  // namespace grundy
