// Who wins a single impartial game of one's own whose positions can repeat, where endless play is a draw.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "impartial/graph_labels.hpp"
#include "own/own_game.hpp"
#include "positions/position.hpp"

namespace grundy {

// The graph of all that play can reach from some positions, worked backwards from its ends.
class PlayGraph {
 public:
  using State = language::State;

  // It may pause, and goes on when it is called again with the same arguments. A game that splits is refused.
  void solve(const OwnGame& game, const std::vector<language::Words>& roots, Convention convention,
             Work& work);

  // Nothing for a position that is not in a finished graph.
  [[nodiscard]] std::optional<Vertex> find(State state) const;
  [[nodiscard]] Outcome outcome(Vertex vertex) const;
  // How long play lasts if the winner hurries and the loser delays.
  [[nodiscard]] std::uint32_t remoteness(Vertex vertex) const { return remoteness_[vertex]; }
  // A cycle that play can reach from there, in short, with its first position again at the end.
  [[nodiscard]] std::vector<std::string> cycle_from(Vertex vertex) const;

 private:
  [[nodiscard]] language::Words sorted(State state) const;
  void expand(Vertex vertex);
  void work_backwards(Convention convention);

  Book book_;
  std::unique_ptr<language::Mover> mover_;
  GraphBuilder builder_;
  Vertex expanded_ = 0;
  std::size_t arrows_ = 0;
  std::optional<Error> refusal_;
  std::optional<Graph> graph_;
  std::vector<Outcome> outcomes_;
  std::vector<std::uint32_t> remoteness_;
  std::vector<std::uint32_t> values_;
};

struct Repetition {
  Outcome outcome = Outcome::draw;
  std::vector<std::string> cycle;
  // The moves that do best: to a win, the quickest first, or else to a draw. None from a P-position.
  std::vector<Move> best;
};

// Nothing unless the position is one such game, and play from it can repeat.
std::optional<Repetition> repetition_of(const Position& position, Convention convention, Evaluator& evaluator,
                                        bool with_moves = true);

// Answers as if play must end, and from the repetition if that meets a cycle. So no search for the winner has
// to wait for a search for cycles.
template <class Ending, class Repeating>
auto unless_it_repeats(const Position& position, Convention convention, Evaluator& evaluator, Ending ending,
                       Repeating repeating) {
  try {
    return ending();
  } catch (const Error& error) {
    if (error.id != game_cycle) throw;
    if (const auto repeats = repetition_of(position, convention, evaluator, false))
      return repeating(*repeats);
    throw;
  }
}

}  // namespace grundy
