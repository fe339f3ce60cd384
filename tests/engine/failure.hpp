// Helpers for tests of what the engine refuses, and of work that pauses.
#pragma once

#include <stdexcept>

#include "core/error.hpp"
#include "core/work.hpp"

namespace grundy::testing {

template <class Action>
Error error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error;
  }
  throw std::logic_error("expected an error, and there was none");
}

// The result of `compute(work)` when it is paused at every checkpoint and run again from the top.
template <class Compute>
auto with_pauses(Compute compute, int& pauses) {
  Work work;
  for (pauses = 0;; ++pauses) {
    work.begin_slice({});
    try {
      return compute(work);
    } catch (const Paused&) {
      continue;
    }
  }
}

}  // namespace grundy::testing
