#include "homework/dealer.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "homework/conditions.hpp"
#include "homework/named_slots.hpp"
#include "notation/plain_text.hpp"

namespace grundy {
namespace {

// A seed passes over a few variants whose text is past a limit, such as a row of too many heaps.
constexpr std::size_t most_too_large = 3;
constexpr std::size_t most_asked_parts = 26;

bool few_combinations(const Choices& choices) {
  double combinations = 1;
  for (const Choice& choice : choices)
    combinations *= static_cast<double>(std::max<std::uint64_t>(choice.count, 1));
  return combinations <= Dealer::largest_pool;
}

// The span points into the filled text, which the teacher has never seen, so the message quotes that instead.
Error about_variant(Error error, const Question& variant, const Question& pattern) {
  std::vector<std::string> texts;
  for (std::size_t i = 0; i < field_names.size(); ++i) {
    if (variant.texts[i] == pattern.texts[i]) continue;
    if (variant.texts[i].size() <= 100) texts.push_back(variant.texts[i]);
    if (error.argument == field_names[i]) error.span.reset();
  }
  if (!texts.empty())
    error.reword(say("In the variant {texts}: {problem}", {all_of(each(texts, verbatim)), error.said}));
  return error;
}

// The stem has the index 0.
Error about_part(Error error, std::size_t index) {
  if (index > 0 && !error.argument.empty()) error.argument = cat({"parts.", index - 1, ".", error.argument});
  return error;
}

}  // namespace

Dealer::Dealer(Template pattern) : patterns_{std::move(pattern)} {}

Dealer::Dealer(Template stem, const std::vector<Template>& parts) : Dealer(std::move(stem)) {
  if (parts.empty() || parts.size() > most_asked_parts) {
    fail_field(
        ErrorCode::unsupported, "parts",
        fault("wrong-count-of-parts", "A question can have from 1 to {most} parts.", {most_asked_parts}));
  }
  // It is dealt as a question that has nothing to solve.
  patterns_[0].question.ask = "written";
  patterns_.insert(patterns_.end(), parts.begin(), parts.end());
}

std::vector<Variant> Dealer::variants_of(Random* random, const Choices& given) const {
  std::vector<Variant> variants;
  for (const Template& pattern : patterns_) {
    Variant before;
    if (!variants.empty()) {
      before = variants.back();
      before.numbers = variants[0].numbers;
    }
    try {
      variants.push_back(variant_after(std::move(before), essentials_of(pattern.question), random, given));
    } catch (const Error& error) {
      throw about_part(error, variants.size());
    }
  }
  return variants;
}

std::unique_ptr<Exercise> Dealer::attempt(const std::vector<Variant>& variants, std::size_t wanted,
                                          const Evaluator& evaluator) {
  if (!variants.back().possible) return nullptr;
  std::unique_ptr<Exercise> kept;
  for (std::size_t i = 0; i < patterns_.size(); ++i) {
    try {
      std::unique_ptr<Exercise> exercise = exercise_if(patterns_[i].where, variants[i], evaluator);
      if (!exercise) return nullptr;
      if (i == wanted) kept = std::move(exercise);
    } catch (const Error& error) {
      if (error.argument == "where") throw about_part(error, i);
      Error refusal = about_part(about_variant(error, variants[i].question, patterns_[i].question), i);
      if (error.code == ErrorCode::limit) throw Error(refusal);
      if (!refusal_) refusal_ = std::move(refusal);
      return nullptr;
    }
  }
  give_wording(*kept, wanted, variants.back().names);
  // What a part asks in words hangs on the shared slots, so its question must show them.
  if (wanted > 0 && needs_wording(kept->question)) {
    std::string& slots = kept->question[Field::slots];
    slots = std::string(trimmed(cat({variants[0].question[Field::slots], " ", slots})));
  }
  return kept;
}

void Dealer::give_wording(Exercise& exercise, std::size_t index, const NamedSlots& names) const {
  if (const std::string& prompt = patterns_[index].prompt; !trimmed(prompt).empty()) {
    exercise.statement = std::exchange(exercise.prompt, verbatim(fill_wording(prompt, names)));
  }
  if (index > 0 && !trimmed(patterns_[0].prompt).empty())
    exercise.stem = verbatim(fill_wording(patterns_[0].prompt, names));
  Question& question = exercise.question;
  if (question.hidden) {
    exercise.statement = {};
    if (trimmed(patterns_[index].prompt).empty()) exercise.prompt = {};
  }
  for (std::string& hint : question.own_hints) hint = fill_wording(hint, names);
  question.own_solution = fill_wording(question.own_solution, names);
}

void Dealer::survey_next(const Evaluator& evaluator) {
  if (survey_.tried == 0) in_order_ = few_combinations(variants_of(nullptr, {}).back().choices);
  Random samples = samples_;
  const std::vector<Variant> variants = variants_of(in_order_ ? nullptr : &samples, next_);
  if (attempt(variants, 0, evaluator)) pool_.push_back(variants.back().choices);
  samples_ = samples;
  next_ = variants.back().choices;
  ++survey_.tried;
  survey_.satisfied = pool_.size();
  survey_.complete = in_order_ && !advance(next_);
}

Survey Dealer::survey(const Evaluator& evaluator) {
  if (fault_) throw Error(*fault_);
  try {
    while (!survey_.complete && survey_.tried < largest_pool && (in_order_ || pool_.size() < plenty)) {
      survey_next(evaluator);
      evaluator.work.checkpoint({survey_.tried, 0, "variants"});
    }
    if (pool_.empty()) fail_unsatisfied();
  } catch (const Error& error) {
    fault_ = error;
    throw;
  }
  return survey_;
}

void Dealer::check_wording() const {
  for (const Choices& choices : pool_) {
    const std::vector<Variant> variants = variants_of(nullptr, choices);
    for (std::size_t i = 0; i < patterns_.size(); ++i) {
      const Question& question = variants[i].question;
      try {
        const bool is_stem = i == 0 && patterns_.size() > 1;
        if (!is_stem && needs_wording(question) && trimmed(patterns_[i].prompt).empty()) {
          fail_field(ErrorCode::syntax, "prompt",
                     fault("wording-needed",
                           "Nothing else says what this question asks, so it needs your own wording."));
        }
        check_slots(patterns_[i].prompt, variants.back().names, "prompt");
        check_slots(patterns_[i].question[Field::options], variants[i].names, "options");
        for (const std::string& hint : question.own_hints)
          check_slots(hint, variants.back().names, "ownHints");
        check_slots(question.own_solution, variants.back().names, "ownSolution");
      } catch (const Error& error) {
        throw about_part(error, i);
      }
    }
  }
}

void Dealer::fail_unsatisfied() const {
  const auto is_free = [](const Template& pattern) { return trimmed(pattern.where).empty(); };
  if (refusal_ && (std::all_of(patterns_.begin(), patterns_.end(), is_free) ||
                   refusal_->code == ErrorCode::syntax || survey_.tried == 1)) {
    throw Error(*refusal_);
  }
  Message problem = survey_.complete ? say("None of the {count, number} variants meets the conditions. Widen "
                                           "a range, or drop a condition.",
                                           {survey_.tried})
                                     : say("None of the {count, number} variants tried meets the conditions. "
                                           "Widen a range, or drop a condition.",
                                           {survey_.tried});
  if (survey_.tried == 1) problem = say("This question does not meet its conditions.");
  fail_field(ErrorCode::unsupported, "where",
             {"conditions-unmet", paragraph({problem, refusal_ ? refusal_->said : Message()})});
}

std::unique_ptr<Exercise> Dealer::deal(std::string_view seed, const Evaluator& evaluator, std::size_t part) {
  const std::size_t wanted = patterns_.size() > 1 ? part + 1 : part;
  if (part >= patterns_.size() || wanted >= patterns_.size())
    fail_unsupported(fault("no-such-question", "This question has no such part."));
  if (fault_ && survey_.complete) throw Error(*fault_);
  if (seed_ != seed) {
    seed_ = seed;
    draws_ = Random(seed);
    drawn_ = 0;
    too_large_ = 0;
  }
  while (drawn_ < own_draws) {
    Random draws = draws_;
    const std::vector<Variant> variants = variants_of(&draws, {});
    if (variants.back().choices.empty()) break;
    try {
      if (std::unique_ptr<Exercise> exercise = attempt(variants, wanted, evaluator)) return exercise;
    } catch (Error& error) {
      if (error.code != ErrorCode::limit) throw;
      // A later release may search further. To pass over such a variant would then change the seed's
      // question.
      if (error.argument.empty() || ++too_large_ > most_too_large) {
        error.reword(
            paragraph({error.said, say("Tell whoever set this question: its ranges are too wide.")}));
        throw;
      }
    }
    draws_ = draws;
    ++drawn_;
    evaluator.work.checkpoint({drawn_, 0, "variants"});
  }
  survey(evaluator);
  return attempt(variants_of(nullptr, pool_[Random(draws_).below(pool_.size())]), wanted, evaluator);
}

}  // namespace grundy
