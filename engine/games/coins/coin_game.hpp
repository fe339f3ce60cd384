// Games in which a move turns coins over, and the rightmost of them goes from heads to tails. The cells are
// one row of H and T, and a touch is the coins that are turned, from left to right.
//
// A row's value is the nim-sum of the values that its heads have alone (Winning Ways, chapter 14).
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"
#include "positions/ruleset.hpp"

namespace grundy {

class CoinGame : public Ruleset {
 public:
  using Coins = std::vector<Heap>;  // Counted from 0.

  [[nodiscard]] Board parse(Arguments& arguments) const final;
  [[nodiscard]] std::string format(const Board& board) const final;
  void moves(const Board& board, Player player, Work& work, Visitor<Option> visit) const final;
  [[nodiscard]] Message words(const Board& board, const Option& option) const final;
  void components(const Board& board, std::vector<Board>& out) const final;
  [[nodiscard]] std::optional<Nimber> nimber(const Board& board, Evaluator& evaluator) const final;
  [[nodiscard]] std::optional<std::vector<Option>> moves_to(const Board& board, Nimber target,
                                                            std::size_t most,
                                                            Evaluator& evaluator) const final;
  [[nodiscard]] std::optional<Option> move_at(const Board& board, Player player, const Coins& touch,
                                              Work& work) const final;
  [[nodiscard]] std::optional<Coins> touch_for(const Board& board,
                                               const std::vector<Board>& results) const final;
  [[nodiscard]] std::vector<ExplanationStep> explain(const Board& board, Evaluator& evaluator) const final;

 protected:
  CoinGame(const char* name, std::size_t most_coins, std::string_view long_name = {})
      : Ruleset(name, Sides::impartial, long_name), most_coins_(most_coins) {}

 private:
  // Visits each set that may be turned with `head` as its rightmost coin. False if `visit` said to stop.
  [[nodiscard]] virtual bool turnings(Heap head, Visitor<Coins> visit) const = 0;
  // The value of a row in which only this coin is a head.
  [[nodiscard]] virtual Heap worth(Heap coin) const = 0;
  [[nodiscard]] virtual Message worth_in_words() const = 0;

  void all_turnings(const Board& board, Visitor<Coins> visit) const;
  [[nodiscard]] Heap total_worth(const Coins& coins) const;

  std::size_t most_coins_;
};

}  // namespace grundy
