#include "homework/dealer.hpp"

#include <algorithm>
#include <utility>

#include "homework/conditions.hpp"
#include "homework/named_slots.hpp"
#include "notation/plain_text.hpp"

namespace grundy {
namespace {

// A seed passes over a few variants whose text is past a limit, such as a row of too many heaps.
constexpr std::size_t most_too_large = 3;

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

}  // namespace

Dealer::Dealer(Template pattern) : pattern_(std::move(pattern)) {}

std::unique_ptr<Exercise> Dealer::attempt(const Variant& variant, const Evaluator& evaluator) {
  if (!variant.possible) return nullptr;
  try {
    std::unique_ptr<Exercise> exercise = exercise_if(pattern_.where, variant, evaluator);
    if (exercise && !trimmed(pattern_.prompt).empty()) {
      exercise->statement =
          std::exchange(exercise->prompt, verbatim(fill_wording(pattern_.prompt, variant.names)));
    }
    return exercise;
  } catch (const Error& error) {
    if (error.argument == "where") throw;
    Error refusal = about_variant(error, variant.question, pattern_.question);
    if (error.code == ErrorCode::limit) throw Error(refusal);
    if (!refusal_) refusal_ = std::move(refusal);
    return nullptr;
  }
}

void Dealer::survey_next(const Evaluator& evaluator) {
  const Question pattern = essentials_of(pattern_.question);
  if (survey_.tried == 0) in_order_ = few_combinations(variant_with(pattern, {}).choices);
  Random samples = samples_;
  const Variant variant = in_order_ ? variant_with(pattern, next_) : draw_variant(pattern, samples);
  if (attempt(variant, evaluator)) pool_.push_back(variant.choices);
  samples_ = samples;
  next_ = variant.choices;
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
  const Question pattern = essentials_of(pattern_.question);
  for (const Choices& choices : pool_) check_slots(pattern_.prompt, variant_with(pattern, choices).names);
}

void Dealer::fail_unsatisfied() const {
  if (refusal_ &&
      (trimmed(pattern_.where).empty() || refusal_->code == ErrorCode::syntax || survey_.tried == 1)) {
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

std::unique_ptr<Exercise> Dealer::deal(std::string_view seed, const Evaluator& evaluator) {
  if (fault_ && survey_.complete) throw Error(*fault_);
  if (seed_ != seed) {
    seed_ = seed;
    draws_ = Random(seed);
    drawn_ = 0;
    too_large_ = 0;
  }
  const Question pattern = essentials_of(pattern_.question);
  while (drawn_ < own_draws) {
    Random draws = draws_;
    const Variant variant = draw_variant(pattern, draws);
    if (variant.choices.empty()) break;
    try {
      if (std::unique_ptr<Exercise> exercise = attempt(variant, evaluator)) return exercise;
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
  return attempt(variant_with(pattern, pool_[Random(draws_).below(pool_.size())]), evaluator);
}

}  // namespace grundy
