#include "core/work.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace grundy {

void Work::begin_slice(Clock::duration length) {
  slice_ = length;
  deadline_.reset();
  interpreted_ = 0;
  began_ = Clock::now();
}

void Work::share_slice(const Work& outer) {
  slice_ = outer.slice_;
  deadline_ = outer.deadline_;
  began_ = outer.began_;
  interpreted_ = 0;
}

void Work::charge_to(Budget& budget) {
  if (charged_ != &budget) ++budget.requests;
  charged_ = &budget;
}

void Work::interpret(std::uint64_t steps) {
  constexpr std::uint64_t most = 200'000'000;
  interpreted_ += steps;
  if (interpreted_ <= most) return;
  fail_limit(fault("rules-too-slow",
                   "Listing the moves takes more than {most, number} steps of the rules. "
                   "Try a smaller position.",
                   {most}));
}

void Work::checkpoint(const Progress& progress) {
  if (!slice_) return;
  const Clock::time_point now = Clock::now();
  // The way back to the first checkpoint is repeated work. Allowing at least as long for new work keeps the
  // repeats under half of the whole. A slice of length 0 pauses at every checkpoint, for tests.
  if (!deadline_) deadline_ = slice_->count() == 0 ? now : now + std::max(*slice_, now - began_);
  if (now >= *deadline_) throw Paused{progress};
}

std::shared_ptr<void>& Work::slot_for(const std::type_info& type, std::string_view key) {
  for (Kept& each : kept_) {
    // By address: under Clang, `==` compares names, which the private types of two files may share.
    if (each.type == &type && each.key == key) return each.state;
  }
  return kept_.emplace_back(Kept{&type, std::string(key), nullptr}).state;
}

}  // namespace grundy
