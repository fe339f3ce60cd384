// The order of the search, and its limits. own_values.cpp gives a position its value.
#include "own/own_solver.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace grundy {
namespace {

using language::MoveRun;

constexpr std::size_t longest_play = 1'100'000;
constexpr language::Whole most_own_options = 20'000'000;
constexpr std::uint64_t stride = 1'000'000;
constexpr std::uint64_t steps_to_a_position = 60;

Message shown(const language::Rulebook& book, language::State state) {
  return verbatim(spell_state(book, state));
}

}  // namespace

OwnSolver::OwnSolver(Book book, Seeks seeks)
    : book_(std::move(book)), seeks_(seeks), mover_(make_mover(*book_)), memo_(*book_), seen_(4) {
  mover_->lists_twins = false;
}

std::uint32_t OwnSolver::solve(State root, Work& work) {
  for (;;) {
    if (const std::optional<std::uint32_t> value = advance(root, work)) return *value;
    work.checkpoint({solved_, 0, "positions"});
  }
}

std::optional<std::uint32_t> OwnSolver::advance(State root, Work& work) {
  const auto attempt = [&] { return cat({most_steps, " ", bytes_of(root)}); };
  if (!refusals_.empty()) {
    if (const std::optional<KeyTable::Id> id = refused_.find(attempt())) throw Error(refusals_[*id]);
  }
  if (const std::uint32_t known = memo_.get(root); known < Memo::open) return known;
  try {
    if (stack_.empty() || !std::equal(root.begin(), root.end(), root_.begin(), root_.end())) {
      abandon();
      root_.assign(root.begin(), root.end());
      descend(root, true);
    }
    while (!stack_.empty()) {
      if (steps() >= pause_at_) {
        check_limits();
        pause_at_ = steps() + stride;
        return std::nullopt;
      }
      step(work);
    }
  } catch (const Error& error) {
    abandon();
    refused_.add(attempt());
    refusals_.push_back(error);
    throw;
  }
  return memo_.get(root);
}

void OwnSolver::abandon() {
  for (const Frame& frame : stack_) memo_.set(state_of(frame), Memo::unknown);
  stack_.clear();
  waiting_.clear();
  words_.clear();
}

std::size_t OwnSolver::bytes() const {
  return memo_.bytes() + words_.size() * sizeof(Whole) + stack_.size() * sizeof(Frame) +
         waiting_.size() * sizeof(Waiting);
}

void OwnSolver::check_limits() const {
  if (steps() <= most_steps && bytes() <= most_bytes) return;
  fail_limit(
      fault("own-game-too-large",
            "The position {position} is too large to solve, or its game never ends: the search stopped at "
            "{reached}, after {count, number} positions.",
            {shown(*book_, root_), shown(*book_, state_of(stack_.back())), solved_}));
}

void OwnSolver::descend(State state, bool may_split) {
  current_.assign(state.begin(), state.end());
  if (stack_.size() == longest_play) {
    const language::Line& line = mover_->line_between(state_of(stack_.back()), current_);
    fail_limit(
        fault("game-never-ends",
              "The line “{line}” leads to {reached}, after over a million moves from {position}. Either the "
              "game never ends, or the position is too large.",
              {verbatim(line.text), shown(*book_, current_), shown(*book_, root_)}));
  }
  if (book_->any_order) std::sort(current_.begin(), current_.end());
  const auto here = [&] { return static_cast<std::uint32_t>(words_.size()); };
  Frame frame{here(), 0, 0, static_cast<std::uint32_t>(waiting_.size()), false};
  for (const Whole word : current_) words_.push_back(word);
  frame.moves = here();
  frame.is_sum =
      may_split && book_->on_squares() && seeks_ != Seeks::misere_win && mover_->split(current_, words_);
  if (!frame.is_sum) mover_->list(current_, Player::left, words_);
  frame.right = here();
  if (!frame.is_sum && seeks_ == Seeks::game) mover_->list(current_, Player::right, words_);

  Whole options = 0;
  for (std::size_t at = frame.moves; at < words_.size(); at += MoveRun(&words_[at]).length()) {
    options += words_[at];
    if (options <= most_own_options) continue;
    fail_limit(fault("too-many-options",
                     "The position {position} has more than {most, number} moves. Try a smaller one.",
                     {shown(*book_, current_), most_own_options}));
  }
  steps_ += steps_to_a_position + static_cast<std::uint64_t>(options) * (seeks_ == Seeks::game ? 100 : 1);
  memo_.set(current_, Memo::open);
  stack_.push_back(frame);
}

// The options that are listed last are solved first. They are usually the smallest, which keeps the stack
// low.
void OwnSolver::step(Work& work) {
  const Frame frame = stack_.back();
  for (; waiting_.size() > frame.waiting; waiting_.pop_back()) {
    if (descend_from(waiting_.back())) return;
  }
  if (seeks_ == Seeks::game) {
    if (const std::optional<std::uint32_t> value = partizan_value(frame, work)) finish(*value);
  } else if (mark_options(frame)) {
    std::uint32_t value = 0;
    if (seeks_ == Seeks::misere_win) {
      value = seen_[0] == turn_ || frame.moves == words_.size() ? 1 : 0;
    } else {
      while ((seen_[value] == turn_) != frame.is_sum) ++value;
    }
    while (2 * std::size_t{value} >= seen_.size()) seen_.resize(2 * seen_.size());
    finish(value);
  }
}

bool OwnSolver::descend_from(Waiting& waiting) {
  const MoveRun run(&words_[waiting.run]);
  for (; waiting.count > 0; --waiting.count) {
    std::optional<State> unsolved;
    language::for_each_part(run.move(waiting.count - 1, scratch_), [&](Whole /*copies*/, State part) {
      const std::uint32_t value = memo_.get(part);
      if (value == Memo::open) fail_cycle(part);
      if (value == Memo::unknown) unsolved = part;
    });
    steps_ += 8;
    if (!unsolved) continue;
    descend(*unsolved, !stack_.back().is_sum);
    return true;
  }
  return false;
}

void OwnSolver::finish(std::uint32_t value) {
  memo_.set(state_of(stack_.back()), value);
  words_.resize(stack_.back().state);
  stack_.pop_back();
  ++solved_;
}

void OwnSolver::fail_cycle(State repeated) {
  constexpr std::size_t most_shown = 12;
  current_.assign(repeated.begin(), repeated.end());
  if (book_->any_order) std::sort(current_.begin(), current_.end());
  std::vector<State> cycle;
  bool begun = false;
  for (const Frame& frame : stack_) {
    begun = begun || bytes_of(state_of(frame)) == bytes_of(current_);
    if (begun && !frame.is_sum) cycle.push_back(state_of(frame));
  }
  std::string text;
  for (std::size_t i = 0; i < std::min(cycle.size(), most_shown); ++i)
    text += spell_state(*book_, cycle[i]) + " → ";
  text += (cycle.size() > most_shown ? "… → " : "") +
          spell_state(*book_, cycle.empty() ? current_ : cycle.front());
  fail_unsupported(
      fault("game-cycle",
            "Play can go round for ever: {cycle}. So the position has no value. If that is a slip, add "
            "a condition such as “where n > 0”.",
            {verbatim(text)}));
}

}  // namespace grundy
