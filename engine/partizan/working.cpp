#include "partizan/working.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/error.hpp"

namespace grundy {
namespace {

Games& options_in(WorkingStep& step) { return step.player == Player::left ? step.left : step.right; }

// Each `find_` fills in the step, if the step's player has such an option.
class StepFinder {
 public:
  StepFinder(Game whole, GameStore& store, Work& work) : whole_(whole), store_(store), work_(work) {}

  void choose(WorkingStep& step) {
    for (const auto kind : {WorkingStep::Kind::repeated, WorkingStep::Kind::dominated,
                            WorkingStep::Kind::number, WorkingStep::Kind::reversible}) {
      for (const Player player : {Player::left, Player::right}) {
        step.kind = kind;
        step.player = player;
        if (find(step)) return;
      }
    }
    step.kind = WorkingStep::Kind::canonical;
  }

 private:
  bool find(WorkingStep& step) {
    if (step.kind == WorkingStep::Kind::repeated) return find_repeats(step);
    if (step.kind == WorkingStep::Kind::dominated) return find_dominated(step);
    if (step.kind == WorkingStep::Kind::reversible) return find_reversible(step);
    const auto is_number = [&](Game game) { return store_.is_number(game); };
    return is_number(whole_) && std::all_of(step.left.begin(), step.left.end(), is_number) &&
           std::all_of(step.right.begin(), step.right.end(), is_number);
  }

  static bool find_repeats(WorkingStep& step) {
    const Games& options = options_in(step);
    for (std::uint32_t i = 0; i < options.size(); ++i) {
      if (std::find(options.begin(), options.end(), options[i]) != options.begin() + i)
        step.struck.push_back(i);
    }
    return !step.struck.empty();
  }

  bool find_dominated(WorkingStep& step) {
    const Games& options = options_in(step);
    for (std::uint32_t weak = 0; weak < options.size(); ++weak) {
      // One pass up the order ends at an option that will itself stay.
      step.by = weak;
      for (std::uint32_t other = 0; other < options.size(); ++other) {
        if (store_.no_worse(options[other], options[step.by], step.player, work_)) step.by = other;
      }
      if (step.by == weak) continue;
      step.struck.push_back(weak);
      return true;
    }
    return false;
  }

  bool find_reversible(WorkingStep& step) {
    const Games& options = options_in(step);
    const Player answering = opponent(step.player);
    for (std::uint32_t i = 0; i < options.size(); ++i) {
      for (const Game reply : store_.options(options[i], answering)) {
        if (!store_.no_worse(reply, whole_, answering, work_)) continue;
        step.struck.push_back(i);
        step.reply = reply;
        step.replacements = store_.options(reply, step.player);
        return true;
      }
    }
    return false;
  }

  Game whole_;
  GameStore& store_;
  Work& work_;
};

Games options_after(const WorkingStep& step, Player player) {
  const Games& before = player == Player::left ? step.left : step.right;
  Games after;
  for (std::uint32_t i = 0; i < before.size(); ++i) {
    if (player != step.player || std::find(step.struck.begin(), step.struck.end(), i) == step.struck.end()) {
      after.push_back(before[i]);
    } else {
      for (const Game replacement : step.replacements) after.push_back(replacement);
    }
  }
  return after;
}

}  // namespace

std::vector<WorkingStep> working_of(Games left, Games right, GameStore& store, Work& work) {
  StepFinder finder(store.make(left, right, work), store, work);
  std::vector<WorkingStep> steps;
  while (steps.size() < most_working_steps && std::max(left.size(), right.size()) <= most_working_options) {
    WorkingStep& step = steps.emplace_back();
    step.left = std::move(left);
    step.right = std::move(right);
    finder.choose(step);
    if (step.kind == WorkingStep::Kind::number || step.kind == WorkingStep::Kind::canonical) return steps;
    left = options_after(step, Player::left);
    right = options_after(step, Player::right);
  }
  fail_limit(fault(
      "working-too-long",
      "The working is too long to show: the limit is {steps} steps, and {options} options for each player.",
      {most_working_steps, most_working_options}));
}

}  // namespace grundy
