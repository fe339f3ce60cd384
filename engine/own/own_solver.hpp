// Solves positions of one game of one's own from the bottom up, straight from its runs of moves.
//
// It belongs to one request, or to one nim-sequence, which asks for heaps in order. So nothing that it
// remembers depends on another request.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "own/memo.hpp"
#include "partizan/game_store.hpp"

namespace grundy {

using Book = std::shared_ptr<const language::Rulebook>;

// The id of the refusal of a position from which play can repeat.
inline constexpr std::string_view game_cycle = "game-cycle";

class OwnSolver {
 public:
  using State = language::State;
  using Whole = language::Whole;

  enum class Seeks : std::uint8_t {
    nimber,
    misere_win,  // 1 if the next player wins, for a game that does not split.
    game,        // An id in `games`.
  };

  OwnSolver(Book book, Seeks seeks);

  // Works for a millisecond or so, and gives the value if it is then known. A position that is refused once
  // is refused again at once, for the same `most_steps`. Only the values of partizan games use `work`, and
  // may pause.
  std::optional<std::uint32_t> advance(State root, Work& work);
  std::uint32_t solve(State root, Work& work);

  // In steps of about a nanosecond.
  [[nodiscard]] std::uint64_t steps() const { return steps_ + 3 * mover_->steps(); }
  [[nodiscard]] std::size_t bytes() const;

  std::uint64_t most_steps = 4'000'000'000;
  std::size_t most_bytes = std::size_t{256} << 20U;
  GameStore* games = nullptr;

 private:
  // Places in `words_`: a position, Left's moves, and Right's. They run up to the next frame's position.
  struct Frame {
    std::uint32_t state;
    std::uint32_t moves;
    std::uint32_t right;
    std::uint32_t waiting;  // How many runs were waiting before it.
    bool is_sum;            // Its one move is to its own parts.
  };
  // A run of moves, of which the first `count` may still be unsolved.
  struct Waiting {
    std::uint32_t run;
    std::uint32_t count;
  };

  [[nodiscard]] State state_of(const Frame& frame) const {
    return {words_.data() + frame.state, frame.moves - frame.state};
  }
  void descend(State state, bool may_split);
  void step(Work& work);
  bool descend_from(Waiting& waiting);
  bool mark_options(const Frame& frame);
  bool mark_run(const language::MoveRun& run);
  bool mark_lanes(const language::MoveRun& run, Whole& done);
  std::uint32_t nimber_of(State body);
  std::optional<std::uint32_t> partizan_value(const Frame& frame, Work& work);
  std::optional<Game> game_of(State body, Work& work);
  void finish(std::uint32_t value);
  void abandon();
  void check_limits() const;
  [[noreturn]] void fail_cycle(State repeated);

  Book book_;
  Seeks seeks_;
  std::unique_ptr<language::Mover> mover_;
  Memo memo_;
  language::Words root_;
  language::Words words_;
  std::vector<Frame> stack_;
  std::vector<Waiting> waiting_;
  KeyTable refused_;
  std::vector<Error> refusals_;
  std::uint64_t steps_ = 0;
  std::uint64_t pause_at_ = 0;
  std::uint64_t solved_ = 0;

  // For each value, the last turn in which an option had it. Its size is a power of 2 over twice any value.
  std::vector<std::uint32_t> seen_;
  std::uint32_t turn_ = 0;
  language::Words scratch_;
  language::Words current_;
};

}  // namespace grundy
