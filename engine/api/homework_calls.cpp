// Posing, reading, marking and solving questions.
#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "api/calls.hpp"
#include "api/homework_data.hpp"
#include "api/request.hpp"
#include "api/session.hpp"
#include "homework/dealer.hpp"
#include "homework/exercise.hpp"
#include "homework/voice.hpp"

namespace grundy {
namespace {

std::unique_ptr<Exercise> exercise_in(const Data& args, Session& session, Work& work) {
  return make_exercise(question_from(args.at("question")), session.evaluator(work));
}

Data marked(Exercise& exercise, const Data& args) {
  return describe(shown_marking(exercise, text_or_blank(args, "answer")), exercise.question);
}

Data check_call(const Data& args, Session& session, Work& work) {
  return marked(*exercise_in(args, session, work), args);
}

Data read_call(const Data& args, Session& session, Work& work) {
  const std::unique_ptr<Exercise> exercise = exercise_in(args, session, work);
  const auto shown = [&](const Message& message) { return in_letters(exercise->question, message); };
  try {
    return Data().tell("reading", shown(exercise->reading_of(text_or_blank(args, "answer"))));
  } catch (const Error& error) {
    return Data().tell("problem", shown(exercise->with_wanted(error))).tell("cause", shown(error.said));
  }
}

Data solve_call(const Data& args, Session& session, Work& work) {
  const Solution solution = shown_solution(*exercise_in(args, session, work));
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
  if (dealer) return *dealer;
  if (!pattern.has("parts")) return dealer.emplace(template_from(pattern));
  std::vector<Template> parts;
  for (const Data& part : pattern.list("parts")) parts.push_back(template_from(part));
  return dealer.emplace(template_from(pattern), parts);
}

// The variant that a call or a submission asks for.
std::unique_ptr<Exercise> dealt(const Data& pattern, const Data& asked, Session& session, Work& work) {
  const auto part = static_cast<std::size_t>(std::min<std::uint64_t>(asked.whole_or("part", 0), UINT32_MAX));
  return dealer_of(pattern, work).deal(asked.text("seed"), session.evaluator(work), part);
}

Data pose_call(const Data& args, Session& session, Work& work) {
  return describe_posed(*dealt(args.at("template"), args, session, work));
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
  return marked(*dealt(templates[index], submission, session, work), submission);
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
