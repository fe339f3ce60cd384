// Cuts long work into slices, which gives progress and cancellation without threads.
//
// A long computation stores what it has found (in a cache, a table or `kept`), then calls `checkpoint`. When
// the slice is over, that throws `Paused`. The next slice runs the request again from the top, and the stored
// results carry it straight back to where it stopped. So a checkpoint must follow progress that lasts.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <typeinfo>
#include <utility>
#include <vector>

#include "core/budget.hpp"

namespace grundy {

struct Progress {
  std::uint64_t done = 0;
  std::uint64_t total = 0;  // 0 where it is not known.
  std::string_view unit;    // A literal, such as "heaps" or "positions".
};

// No failure and no `Error`: it must pass through every handler up to the engine.
struct Paused {
  Progress progress;
};

// The state of one request. It never pauses until it is given a slice.
class Work {
 public:
  using Clock = std::chrono::steady_clock;

  void begin_slice(Clock::duration length);
  // For a request within another, which pauses when that one would.
  void share_slice(const Work& outer);

  // A session's, once the request uses one.
  Budget& budget() { return charged_ != nullptr ? *charged_ : own_; }
  void charge_to(Budget& budget);

  // Reads the clock, so call it about once a millisecond.
  void checkpoint(const Progress& progress);

  // A checkpoint for tight loops: it looks at the clock only once in 64 calls.
  void tick(const Progress& progress) {
    if (++ticks_ % 64 == 0) checkpoint(progress);
  }

  // For the steps of rules that are interpreted, as they list moves. A list cannot pause, so this is a
  // `limit` error once the run from the top has taken a few seconds' worth.
  void interpret(std::uint64_t steps);
  // Does work that no later run repeats, and gives its interpreted steps for the caller to account for.
  template <class Action>
  std::uint64_t steps_of(Action action) {
    const std::uint64_t before = interpreted_;
    action();
    return std::exchange(interpreted_, before) - before;
  }

  // The request's own object of this type and key, made on first use and kept from slice to slice. The key
  // names what the object is about, such as a rule, so that one request may work on several.
  template <class State>
  State& kept(std::string_view key = {}) {
    std::shared_ptr<void>& slot = slot_for(typeid(State), key);
    if (!slot) slot = std::make_shared<State>();
    return *static_cast<State*>(slot.get());
  }

 private:
  struct Kept {
    const std::type_info* type;
    std::string key;
    std::shared_ptr<void> state;
  };

  std::shared_ptr<void>& slot_for(const std::type_info& type, std::string_view key);

  std::optional<Clock::duration> slice_;
  std::optional<Clock::time_point> deadline_;
  Clock::time_point began_;
  std::uint32_t ticks_ = 0;
  std::uint64_t interpreted_ = 0;
  Budget own_;
  Budget* charged_ = nullptr;
  std::vector<Kept> kept_;
};

}  // namespace grundy
