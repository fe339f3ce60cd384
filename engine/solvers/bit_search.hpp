// Who wins one board in bits with any value beside it: a depth-first search that stops at the first win.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/key_table.hpp"
#include "partizan/game_store.hpp"
#include "positions/bit_game.hpp"
#include "solvers/winner_table.hpp"

namespace grundy {

// It belongs to one request, and all its values to one store.
class BitSearch {
 public:
  // Drops any search that was unfinished. The game must outlive this, and have a number below 256 of its own.
  void start(const BitGame& game, std::uint32_t number, const Board& board, Game beside, Player mover,
             GameStore& games, Work& work);
  // Whether the mover wins, or nothing once `positions` has reached `most`. After a pause, call it again.
  std::optional<bool> run(std::uint64_t most, GameStore& games, Work& work);

  // How many it has listed the moves of, in all its searches.
  [[nodiscard]] std::uint64_t positions() const { return positions_; }

 private:
  // A value beside the board, as one of `values_` plus an integer. An integer leaves the first, which is 0.
  struct Beside {
    std::uint32_t value = 0;
    int integer = 0;
  };
  struct Value {
    Game game{};
    int floor = 0;  // It lies between these integers.
    int ceiling = 0;
    bool is_starred = false;
    std::optional<std::array<std::vector<Beside>, 2>> options;
  };
  struct Node {
    WinnerTable::Key key;
    std::uint32_t value = 0;
    int promise = 0;
    bool may_be_known = true;
  };
  // A position on the line of play. Its untried options are those in `waiting_` from `first` on.
  struct Frame {
    WinnerTable::Key key;
    std::size_t first = 0;
    std::uint64_t began = 0;
  };

  Beside beside_of(Game game, GameStore& games, Work& work);
  void list_options(std::uint32_t value, GameStore& games, Work& work);
  [[nodiscard]] Node node_of(Bits bits, std::uint32_t value, int spare, Player mover, int promise) const;
  bool wins_at_once(const Node& node, Player mover);
  bool add_moves_beside(const Node& node, Player mover);
  bool add(const Node& option, std::size_t first);
  void close(bool wins);

  const BitGame* game_ = nullptr;
  std::uint32_t number_ = 0;
  bool alike_ = false;
  Player starter_{};
  std::optional<bool> result_;
  std::uint64_t positions_ = 0;

  WinnerTable table_;
  std::vector<Value> values_;
  PairTable value_numbers_;
  std::vector<Frame> line_;
  std::vector<Node> waiting_;
  std::vector<BitOption> listed_;
  std::vector<Node> options_;
};

}  // namespace grundy
