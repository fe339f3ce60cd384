#include "core/work.hpp"

#include <algorithm>

namespace grundy {

void Work::begin_slice(Clock::duration length) {
  slice_ = length;
  deadline_.reset();
  began_ = Clock::now();
}

void Work::checkpoint(const Progress& progress) {
  if (!slice_) return;
  const Clock::time_point now = Clock::now();
  // The way back to the first checkpoint is repeated work. Allowing at least as long for new work keeps the
  // repeats under half of the whole. A slice of length 0 pauses at every checkpoint, for tests.
  if (!deadline_) deadline_ = slice_->count() == 0 ? now : now + std::max(*slice_, now - began_);
  if (now >= *deadline_) throw Paused{progress};
}

std::shared_ptr<void>& Work::slot_for(const std::type_info& type) {
  for (auto& [key, slot] : kept_) {
    // By address: under Clang, `==` compares names, which the private types of two files may share.
    if (key == &type) return slot;
  }
  return kept_.emplace_back(&type, nullptr).second;
}

}  // namespace grundy
