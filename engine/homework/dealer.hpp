// Deals the variants of a template. A seed gives the same variant for ever, so no step here may change.
//
// A seed has `own_draws` tries of its own. If none meets the conditions, it takes one from the pool: the
// combinations that a survey tries. So once a survey has found a variant, every seed has one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "homework/exercise.hpp"
#include "homework/slots.hpp"

namespace grundy {

struct Survey {
  std::size_t tried = 0;
  std::size_t satisfied = 0;
  bool complete = false;  // Whether every combination was tried.
};

// It keeps its place through a pause, so it should be kept in the request's `Work`.
class Dealer {
 public:
  static constexpr std::size_t own_draws = 200;
  static constexpr std::size_t largest_pool = 3'000;
  // A survey that cannot try every combination stops when it has found so many variants.
  static constexpr std::size_t plenty = 100;

  explicit Dealer(Template pattern);
  // Parts that share one draw. Of the stem, only its slots, conditions and wording count.
  Dealer(Template stem, const std::vector<Template>& parts);

  // Fails if the template is faulty, or nothing satisfies it.
  Survey survey(const Evaluator& evaluator);
  // After a survey: fails if the teacher's wording is missing, or has a slot that some variant does not fill.
  // Dealing does not check this, because sheets with such a wording have been posted.
  void check_wording() const;
  // The exercise has the teacher's wording, if there is any.
  std::unique_ptr<Exercise> deal(std::string_view seed, const Evaluator& evaluator, std::size_t part = 0);

 private:
  void survey_next(const Evaluator& evaluator);
  [[nodiscard]] std::vector<Variant> variants_of(Random* random, const Choices& given) const;
  // The exercise of one pattern, if they all make questions that meet their conditions.
  std::unique_ptr<Exercise> attempt(const std::vector<Variant>& variants, std::size_t wanted,
                                    const Evaluator& evaluator);
  void give_wording(Exercise& exercise, std::size_t index, const NamedSlots& names) const;
  [[noreturn]] void fail_unsatisfied() const;

  std::vector<Template> patterns_;  // One, or a stem and then its parts.

  // The seed that is being dealt, and how far its draws have gone.
  std::optional<std::string> seed_;
  Random draws_{0};
  std::size_t drawn_ = 0;
  std::size_t too_large_ = 0;

  Survey survey_;
  bool in_order_ = false;  // Whether there are few enough combinations to try them all.
  Choices next_;
  Random samples_{0};
  std::vector<Choices> pool_;
  std::optional<Error> refusal_;  // Why the first variant that made no question did not.
  std::optional<Error> fault_;    // What would fail for every seed.
};

}  // namespace grundy
