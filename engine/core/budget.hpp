// The caps on a request's work. Each is counted, not timed, so it is the same on every machine.
//
// A limit means what it does in a session that the request has to itself. A session that others have used
// gives some answers for nothing, so it cannot tell what they would have cost. But it has paid for each of
// them once, and so its totals are an upper bound. While they are clear of a limit, a request alone would be
// clear of it too. Otherwise the request starts afresh. So no cache ever changes a result or a refusal.
#pragma once

#include <cstddef>
#include <cstdint>

namespace grundy {

struct Costs {
  std::uint64_t heap_steps = 0;   // Of about a nanosecond each.
  std::uint64_t moves = 0;        // In searches of boards.
  std::uint64_t comparisons = 0;  // Within long lists of options, which cost time without costing memory.
};

// No failure and no `Error`: it must pass through every handler up to the request.
struct StartAfresh {};

struct Budget {
  // Starts afresh if the answer is in doubt and others have used the session.
  void doubt(bool in_doubt) const {
    if (in_doubt && requests > 1) throw StartAfresh{};
  }

  // The same work costs a little more or less in another order, so a shared total is trusted to half a cap.
  [[nodiscard]] static bool is_near(std::uint64_t total, std::uint64_t cap) { return total > cap / 2; }

  [[nodiscard]] bool exceeds(std::uint64_t total, std::uint64_t cap) const {
    doubt(is_near(total, cap));
    return total > cap;
  }

  // The heap steps are ten minutes or so.
  Costs allowed{600'000'000'000, 100'000'000, 20'000'000};
  // For values and the tables of searches together.
  std::size_t allowed_bytes = std::size_t{256} << 20U;
  Costs spent;
  std::uint32_t requests = 0;
};

}  // namespace grundy
