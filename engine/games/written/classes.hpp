// What the games of written.inc add to their lines: words for a move, a theorem, a size that is out of reach.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "own/own_game.hpp"

namespace grundy {

// A game on a single row.
class StripGame : public OwnGame {
 public:
  using OwnGame::OwnGame;
  [[nodiscard]] Board parse(Arguments& arguments) const override;
};

class Toppling final : public StripGame {
 public:
  using StripGame::StripGame;
  [[nodiscard]] Message words(const Board& board, const Option& option) const override;
  [[nodiscard]] std::optional<std::string> typed_words(const Board& board,
                                                       const Option& option) const override;
  [[nodiscard]] bool is_impartial(const Board& board) const override;
};

// A game whose search is hopeless in a region with much room to move.
class RegionGame : public OwnGame {
 public:
  using OwnGame::OwnGame;
  [[nodiscard]] Estimate estimate(const Board& board) const override;
  [[nodiscard]] std::optional<Game> whole_value(const Board& board, Evaluator& evaluator) const override;

 private:
  [[nodiscard]] virtual bool is_too_wide(const Board& region) const = 0;
};

// Col and Snort.
class Colouring final : public RegionGame {
 public:
  using RegionGame::RegionGame;
  [[nodiscard]] Message words(const Board& board, const Option& option) const override;

 private:
  [[nodiscard]] bool is_too_wide(const Board& region) const override;
};

class Amazons final : public RegionGame {
 public:
  using RegionGame::RegionGame;
  [[nodiscard]] Message words(const Board& board, const Option& option) const override;

 private:
  [[nodiscard]] bool is_too_wide(const Board& region) const override;
};

class Konane final : public OwnGame {
 public:
  using OwnGame::OwnGame;
  [[nodiscard]] Message words(const Board& board, const Option& option) const override;
};

class MaundyCake final : public OwnGame {
 public:
  using OwnGame::OwnGame;
  [[nodiscard]] Board parse(Arguments& arguments) const override;
  [[nodiscard]] std::string format(const Board& board) const override;
  [[nodiscard]] Message words(const Board& board, const Option& option) const override;
  [[nodiscard]] std::optional<std::string> typed_words(const Board& board,
                                                       const Option& option) const override;
  [[nodiscard]] std::optional<Game> whole_value(const Board& board, Evaluator& evaluator) const override;
  [[nodiscard]] std::vector<ExplanationStep> explain(const Board& board, Evaluator& evaluator) const override;
};

class SilverDollar final : public StripGame {
 public:
  using StripGame::StripGame;
  [[nodiscard]] Message words(const Board& board, const Option& option) const override;
  [[nodiscard]] std::optional<Game> whole_value(const Board& board, Evaluator& evaluator) const override;
  [[nodiscard]] std::vector<ExplanationStep> explain(const Board& board, Evaluator& evaluator) const override;
};

class Staircase final : public OwnGame {
 public:
  using OwnGame::OwnGame;
  [[nodiscard]] Message words(const Board& board, const Option& option) const override;
  [[nodiscard]] std::optional<std::string> typed_words(const Board& board,
                                                       const Option& option) const override;
  [[nodiscard]] std::optional<Game> whole_value(const Board& board, Evaluator& evaluator) const override;
  [[nodiscard]] std::vector<ExplanationStep> explain(const Board& board, Evaluator& evaluator) const override;
};

}  // namespace grundy
