#include "api/homework_data.hpp"

#include <variant>
#include <vector>

#include "core/text.hpp"
#include "homework/voice.hpp"
#include "notation/plain_text.hpp"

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

Data describe(const Question& question) {
  Data data = Data().set("ask", question.ask);
  for (std::size_t i = 0; i < field_names.size(); ++i) {
    if (!question.texts[i].empty()) data.set(field_names[i], question.texts[i]);
  }
  if (question.outcomes) data.set("outcomes", true);
  if (question.convention == Convention::misere) data.set("misere", true);
  if (question.player == Player::right) data.set("player", "right");
  if (question.winning_words) data.set("letters", "WL");
  if (question.hidden) data.set("hidden", true);
  if (!question.own_hints.empty()) data.set("ownHints", Data::list_of(question.own_hints));
  if (!question.own_solution.empty()) data.set("ownSolution", question.own_solution);
  return data;
}

Data describe_control(const Exercise& exercise) {
  const Control& control = exercise.control;
  Data data = Data().set("kind", control.kind);
  if (!control.choices.empty()) {
    data.set("choices", Data::list_of(control.choices, [](const Control::Choice& choice) {
               return Data().set("send", choice.send).tell("label", choice.label);
             }));
  }
  if (control.several) data.set("several", true);
  if (control.values) data.set("values", true);
  if (control.kind == "number") data.set("whole", control.whole);
  if (!control.rows.empty())
    data.set("rows", Data::list_of(control.rows)).set("columns", Data::list_of(control.columns));
  if (!control.letters.empty()) data.set("letters", Data::list_of(control.letters));
  if (!control.names.empty()) data.set("names", Data::list_of(control.names));
  if (control.kind == "move" || control.kind == "play") {
    data.set("position", to_string(exercise.position))
        .set("player", exercise.question.player == Player::left ? "left" : "right")
        .set("misere", exercise.question.convention == Convention::misere);
  }
  return data;
}

}  // namespace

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
  const std::string letters = text_or_blank(data, "letters");
  question.winning_words = letters == "WL";
  if (!letters.empty() && letters != "PN" && letters != "WL") {
    fail_field(ErrorCode::syntax, "letters", fault("no-such-letters", "The letters must be “PN” or “WL”."));
  }
  question.hidden = data.flag("hidden");
  if (data.has("ownHints")) {
    for (const Data& hint : data.list("ownHints")) {
      if (!trimmed(hint.as_text("ownHints")).empty()) question.own_hints.push_back(hint.as_text("ownHints"));
    }
  }
  question.own_solution = text_or_blank(data, "ownSolution");
  return question;
}

Template template_from(const Data& data) {
  return {question_from(data), text_or_blank(data, "where"), text_or_blank(data, "prompt")};
}

Data describe(const Marking& marking, const Question& question) {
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
    data.set("mistake", Data()
                            .set("id", id_of(marking.mistake))
                            .tell("title", in_letters(question, title_of(marking.mistake))));
  }
  if (marking.cell) data.set("cell", *marking.cell).set("lookAt", Data::list_of(marking.look_at));
  return data;
}

Data describe_posed(const Exercise& exercise) {
  const Question& question = exercise.question;
  Data posed = Data()
                   .set("question", describe(question))
                   .tell("prompt", in_letters(question, exercise.prompt))
                   .tell("wanted", in_letters(question, exercise.wanted))
                   .set("control", describe_control(exercise));
  if (!exercise.statement.empty()) posed.tell("statement", in_letters(question, exercise.statement));
  if (!exercise.stem.empty()) posed.tell("stem", exercise.stem);
  if (!exercise.cells.empty()) posed.set("cells", Data::list_of(exercise.cells));
  if (exercise.first != Starter::nobody) {
    posed.set("first", exercise.first == Starter::student ? "student" : "computer");
  }
  if (const std::vector<About> rules = shown_rules(exercise); !rules.empty()) {
    posed.set("rules", Data::list_of(rules, [](const About& about) {
                return Data().tell("title", about.title).tell("rules", about.rules);
              }));
  }
  return posed;
}

}  // namespace grundy
