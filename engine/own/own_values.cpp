// The value of a position of a game of one's own, from those of its options. A run of moves with an option
// that is not solved yet is left waiting instead.
#include <algorithm>
#include <array>
#include <utility>

#include "own/own_solver.hpp"

namespace grundy {

using language::MoveRun;

bool OwnSolver::mark_options(const Frame& frame) {
  ++turn_;
  for (std::uint32_t at = frame.moves; at < words_.size();) {
    const MoveRun run(&words_[at]);
    // A single move that is solved keeps its value in place of its count, to spare a second look-up.
    const std::uint32_t known = run.count == 1 ? nimber_of({run.body, run.width}) : Memo::unknown;
    if (known != Memo::unknown) words_[at] = -Whole{known};
    if (words_[at] <= 0) {
      seen_[static_cast<std::size_t>(-words_[at])] = turn_;
    } else if (run.count == 1 || !mark_run(run)) {
      waiting_.push_back({at, static_cast<std::uint32_t>(run.count)});
    }
    at += static_cast<std::uint32_t>(run.length());
  }
  return waiting_.size() == frame.waiting;
}

std::uint32_t OwnSolver::nimber_of(State body) {
  std::uint32_t sum = 0;
  bool solved = true;
  language::for_each_part(body, [&](Whole copies, State part) {
    const std::uint32_t value = memo_.get(part);
    solved = solved && value < Memo::open;
    if (copies % 2 != 0) sum ^= value;
  });
  steps_ += 4 * body.size();
  return solved ? sum : Memo::unknown;
}

bool OwnSolver::mark_run(const MoveRun& run) {
  for (Whole done = 0; done < run.count; ++done) {
    if (run.count - done > 2 && mark_lanes(run, done)) break;
    const std::uint32_t value = nimber_of(run.move(done, scratch_));
    if (value == Memo::unknown) return false;
    seen_[value] = turn_;
  }
  return true;
}

// The inner loop, for moves that leave one part or two. It goes as far as the array knows the values, and
// answers whether that was to the end.
bool OwnSolver::mark_lanes(const MoveRun& run, Whole& done) {
  std::array<Memo::Lane, 2> lanes;
  std::size_t parts = 0;
  for (std::size_t at = 0; at < run.width; at += 2 + static_cast<std::size_t>(run.body[at + 1])) {
    if (parts == lanes.size() || run.body[at] != 1 || run.step()[at] != 0) return false;
    lanes[parts] = memo_.lane({run.body + at + 2, static_cast<std::size_t>(run.body[at + 1])},
                              run.step() + at + 2, run.count);
    if (lanes[parts++].first == nullptr) return false;
  }
  std::uint32_t* seen = seen_.data();
  const std::uint32_t turn = turn_;
  const auto [first, stride] = lanes[0];
  const auto count = static_cast<std::ptrdiff_t>(run.count);
  auto next = static_cast<std::ptrdiff_t>(done);
  if (parts == 1) {
    for (; next < count && first[next * stride] < Memo::open; ++next) seen[first[next * stride]] = turn;
  } else {
    for (; next < count; ++next) {
      const std::uint32_t one = first[next * stride];
      const std::uint32_t other = lanes[1].first[next * lanes[1].stride];
      if ((one | other) >= Memo::open) break;
      seen[one ^ other] = turn;
    }
  }
  done = next;
  return next == count;
}

std::optional<Game> OwnSolver::game_of(State body, Work& work) {
  std::optional<Game> sum = Game{};
  language::for_each_part(body, [&](Whole copies, State part) {
    const std::uint32_t value = memo_.get(part);
    if (value >= Memo::open) sum.reset();
    for (Game multiple{value}; sum && copies > 0; copies /= 2) {
      if (copies % 2 != 0) sum = *sum == Game{} ? multiple : games->sum(*sum, multiple, work);
      if (copies > 1) multiple = games->sum(multiple, multiple, work);
    }
  });
  return sum;
}

// The store may pause, so nothing here changes until the end.
std::optional<std::uint32_t> OwnSolver::partizan_value(const Frame& frame, Work& work) {
  std::array<Games, 2> options;
  std::vector<Waiting> unsolved;
  for (std::uint32_t at = frame.moves; at < words_.size();) {
    const MoveRun run(&words_[at]);
    Games& side = options[at < frame.right ? 0 : 1];
    for (Whole i = 0; i < run.count; ++i) {
      const std::optional<Game> value = game_of(run.move(i, scratch_), work);
      if (!value) {
        unsolved.push_back({at, static_cast<std::uint32_t>(run.count)});
        break;
      }
      if (side.empty() || side.back() != *value) side.push_back(*value);
    }
    at += static_cast<std::uint32_t>(run.length());
  }
  waiting_.insert(waiting_.end(), unsolved.begin(), unsolved.end());
  if (!unsolved.empty()) return std::nullopt;
  const Game value =
      frame.is_sum ? options[0][0] : games->make(std::move(options[0]), std::move(options[1]), work);
  if (work.budget().exceeds(games->bytes(), most_bytes)) {
    fail_limit(fault("own-values-too-large",
                     "This position is too large to solve: its values fill {megabytes} MB.",
                     {most_bytes >> 20U}));
  }
  return static_cast<std::uint32_t>(value);
}

}  // namespace grundy
