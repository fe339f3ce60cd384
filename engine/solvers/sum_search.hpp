// Who wins any sum of any games: a depth-first search that stops at the first win. See docs/who-wins.md.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/key.hpp"
#include "solvers/sum_parts.hpp"

namespace grundy {

// It belongs to one request, and all its values to one store.
class SumSearch {
 public:
  using Part = SumParts::Part;

  struct Sum {
    std::vector<Part> parts;
    Game beside{};  // The sum of the parts whose values are known.
    Player mover{};
    std::uint64_t bulk = 0;
  };

  SumParts parts;

  // Drops any search that was unfinished.
  void start(Sum sum);
  // Whether the mover wins, or nothing once `moves` has reached `most` or its memory is full. After a pause,
  // call it again.
  std::optional<bool> run(std::uint64_t most, Evaluator& evaluator);

  // How many it has listed, in all its searches.
  [[nodiscard]] std::uint64_t moves() const { return moves_; }

 private:
  // A sum on the line of play. Its untried options are those in `waiting_` from `first` on.
  struct Frame {
    Sum sum;
    std::size_t first = 0;
    // It is no option of the frame before it, but one part with a nimber beside it, to find that part's
    // value.
    bool is_aside = false;
  };

  Sum simplified(const Sum& sum, Evaluator& evaluator);
  std::string_view key_of(const Sum& sum, const GameStore& games);
  std::optional<bool> known(const Sum& sum, Evaluator& evaluator);
  std::optional<Sum> aside_for(const Sum& sum, GameStore& games);
  std::optional<std::vector<Sum>> open_options(const Sum& sum, std::uint64_t& cost, Evaluator& evaluator);
  void open(Sum sum, bool is_aside, Evaluator& evaluator);
  void learn_nimber(const Sum& aside, bool mover_wins, const GameStore& games);
  void close(bool wins, GameStore& games);
  [[nodiscard]] bool is_full() const;

  std::optional<bool> result_;
  std::uint64_t moves_ = 0;
  std::uint64_t positions_ = 0;
  KeyTable table_;
  std::vector<Frame> line_;
  std::vector<Sum> waiting_;
  Key key_;
};

}  // namespace grundy
