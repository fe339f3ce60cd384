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
#include <string_view>
#include <typeinfo>
#include <utility>
#include <vector>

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

  // Reads the clock, so call it about once a millisecond.
  void checkpoint(const Progress& progress);

  // A checkpoint for tight loops: it looks at the clock only once in 64 calls.
  void tick(const Progress& progress) {
    if (++ticks_ % 64 == 0) checkpoint(progress);
  }

  // The request's own object of this type, made on first use and kept from slice to slice.
  template <class State>
  State& kept() {
    std::shared_ptr<void>& slot = slot_for(typeid(State));
    if (!slot) slot = std::make_shared<State>();
    return *static_cast<State*>(slot.get());
  }

 private:
  std::shared_ptr<void>& slot_for(const std::type_info& type);

  std::optional<Clock::duration> slice_;
  std::optional<Clock::time_point> deadline_;
  Clock::time_point began_;
  std::uint32_t ticks_ = 0;
  std::vector<std::pair<const std::type_info*, std::shared_ptr<void>>> kept_;
};

}  // namespace grundy
