// Questions that the teacher words and keys: a number, a choice, true or false. And one with no key at all.
#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "homework/answers/gist.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/kinds/number_exercise.hpp"
#include "language/formula.hpp"
#include "notation/plain_text.hpp"

namespace grundy {
namespace {

constexpr std::size_t most_choices = 20;

Solution bare_solution(const std::string& key, const Message& shown) {
  return {key, {}, {say("The answer is {answer}.", {shown})}};
}

bool holds(std::string_view condition) {
  try {
    return language::Condition(condition, {}).holds({});
  } catch (const Error& error) {
    if (error.id == "unknown-letter")
      fail_reading(fault("unknown-letter", "This has a letter that stands for no number."));
    throw;
  }
}

class KeyedNumberExercise final : public NumberExercise {
 public:
  // The control allows fractions whatever the key is, or it would tell.
  KeyedNumberExercise(const Question& asked, const Evaluator& solver) : NumberExercise(asked, solver, false) {
    set_truth(question.read(Field::key, work_out));
    sums_show_work_ = false;
    remark_ = say("That is right.");
  }

  Solution solve() override { return bare_solution(key(), as_value(key())); }

 private:
  Marking diagnose() override { return incorrect(Mistake::none, say("That is not right.")); }
};

class ChoiceExercise final : public Exercise {
 public:
  ChoiceExercise(const Question& asked, const Evaluator& solver) : Exercise(asked, solver) {
    control.kind = "choice";
    control.several = question.ask == "choices";
    discreet = true;
    for (const std::string_view line : split(question.required(Field::options), "\n")) {
      const std::string_view text = trimmed(line, " \t\r");
      if (!text.empty() && texts_.size() <= most_choices) texts_.emplace_back(text);
    }
    if (texts_.size() < 2 || texts_.size() > most_choices) {
      fail_field(
          ErrorCode::unsupported, "options",
          fault("wrong-count-of-options", "Give from 2 to {most} options, one to a line.", {most_choices}));
    }
    for (std::size_t i = 0; i < texts_.size(); ++i) {
      // Slots can make two options the same, and then one of them would be wrong for no reason.
      if (std::count(texts_.begin(), texts_.end(), texts_[i]) > 1) {
        fail_field(ErrorCode::unsupported, "options",
                   fault("same-options", "Two options are the same: {text}", {verbatim(texts_[i])}));
      }
      control.choices.push_back({text_of({i}), verbatim(texts_[i])});
    }
    truth_ = question.read(Field::key, [&](std::string_view key) { return read_key(key); });
    wanted = control.several ? say("Type the letters of all that are right, as in “A, B”; or “none”.")
                             : say("Type the letter of one option.");
  }

  Solution solve() override { return bare_solution(text_of(truth_), verbatim(text_of(truth_))); }

 private:
  using Chosen = std::set<std::size_t>;

  // In brackets, a letter cannot be the text of another option.
  static std::string text_of(const Chosen& chosen) {
    std::vector<std::string> letters;
    for (const std::size_t index : chosen) letters.push_back(cat({"(", static_cast<char>('A' + index), ")"}));
    return letters.empty() ? "none" : join(letters, ", ");
  }

  [[nodiscard]] std::optional<Chosen> letters_in(std::string_view text) const {
    const std::string plain =
        rewritten(lower_case(gist_of(text)), " and = /options =/option =/(= /)= /,= /;= /.= /&= ");
    if (trimmed(plain) == "none") return control.several ? std::optional(Chosen()) : std::nullopt;
    Chosen chosen;
    for (const std::string_view word : split(plain, " ")) {
      if (word.empty()) continue;
      const auto index = static_cast<std::size_t>(word[0] - 'a');
      if (word.size() > 1 || index >= texts_.size()) return std::nullopt;
      chosen.insert(index);
    }
    return chosen.empty() || (chosen.size() > 1 && !control.several) ? std::nullopt : std::optional(chosen);
  }

  // It may be in pieces, as a formula may: "A where n is odd; B".
  [[nodiscard]] Chosen read_key(std::string_view key) const {
    for (const std::string_view piece : split(key, contains(key, " where ") ? ";" : "\n")) {
      const std::size_t where = std::min(piece.find(" where "), piece.size());
      const std::optional<Chosen> chosen = letters_in(piece.substr(0, where));
      if (!chosen) {
        fail_reading(control.several
                         ? fault("letters-expected", "Give the letters of the right options, such as A, B.")
                         : fault("letters-expected", "Give the letter of the right option, such as B."));
      }
      if (where == piece.size() || holds(piece.substr(where + 7))) return *chosen;
    }
    fail_reading(
        fault("no-piece-applies", "No piece of this key applies. End it with one that has no “where”."));
  }

  bool is_notation(std::string_view /*answer*/) override { return true; }

  Reading read(std::string_view answer) override {
    std::optional<Chosen> chosen = letters_in(answer);
    const std::string typed = lower_case(trimmed(answer, " \t\r\n"));
    for (std::size_t i = 0; i < texts_.size() && !(chosen && typed.starts_with('(')); ++i) {
      if (lower_case(texts_[i]) != typed) continue;
      if (chosen && *chosen != Chosen{i}) {
        fail_reading(fault("letter-or-text", "This could be {one} or {other}.",
                           {verbatim(text_of(*chosen)), verbatim(text_of({i}))}));
      }
      chosen = Chosen{i};
    }
    if (!chosen) fail_reading(fault("option-expected", "I cannot tell which option this is."));
    answer_ = *chosen;
    return {text_of(answer_), answer_.empty() ? say("no option") : verbatim(text_of(answer_))};
  }

  // To say which is wrong, or that one is missing, would be to give the answer.
  Marking judge() override {
    return answer_ == truth_ ? correct(say("That is right."))
                             : incorrect(Mistake::none, say("That is not right."));
  }

  std::vector<std::string> texts_;
  Chosen truth_;
  Chosen answer_;
};

std::optional<bool> truth_in(std::string_view text) {
  const std::string word = lower_case(gist_of(text));
  if (word == "true" || word == "t" || word == "v" || word == "yes") return true;
  if (word == "false" || word == "f" || word == "no") return false;
  return std::nullopt;
}

class TrueOrFalseExercise final : public Exercise {
 public:
  TrueOrFalseExercise(const Question& asked, const Evaluator& solver) : Exercise(asked, solver) {
    truth_ = question.read(Field::key, [](std::string_view key) {
      const std::optional<bool> plain = truth_in(key);
      return plain ? *plain : holds(key);
    });
    control.kind = "choice";
    control.choices = {{"true", say("True")}, {"false", say("False")}};
    wanted = say("Type “true” or “false”.");
  }

  Solution solve() override {
    return {choice(truth_).send, {}, {truth_ ? say("It is true.") : say("It is false.")}};
  }

 private:
  [[nodiscard]] const Control::Choice& choice(bool truth) const { return control.choices[truth ? 0 : 1]; }

  Reading read(std::string_view answer) override {
    const std::optional<bool> typed = truth_in(answer);
    if (!typed) fail_reading(fault("true-or-false", "I cannot tell whether this says true or false."));
    answer_ = *typed;
    return {choice(answer_).send, choice(answer_).label};
  }

  Marking judge() override {
    return answer_ == truth_ ? correct(say("That is right."))
                             : incorrect(Mistake::none, say("That is not right."));
  }

  bool truth_ = false;
  bool answer_ = false;
};

class WrittenExercise final : public Exercise {
 public:
  WrittenExercise(const Question& asked, const Evaluator& solver) : Exercise(asked, solver) {
    control.kind = "written";
    discreet = true;
    wanted = say("Write your answer in your own words. Your teacher marks it.");
  }

  Solution solve() override { return {}; }

 private:
  bool is_notation(std::string_view /*answer*/) override { return true; }
  Reading read(std::string_view answer) override { return formula_reading(trimmed(answer, " \t\r\n")); }
  Marking judge() override { return unmarked(say("Your teacher marks this answer.")); }
};

}  // namespace

std::unique_ptr<Exercise> ask_number(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<KeyedNumberExercise>(question, evaluator);
}

std::unique_ptr<Exercise> ask_choice(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<ChoiceExercise>(question, evaluator);
}

std::unique_ptr<Exercise> ask_true_or_false(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<TrueOrFalseExercise>(question, evaluator);
}

std::unique_ptr<Exercise> ask_written(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<WrittenExercise>(question, evaluator);
}

}  // namespace grundy
