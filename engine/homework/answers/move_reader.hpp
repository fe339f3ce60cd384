// Reads one move in any game: the new position, "old -> new" for one part of it, two squares, or words.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "homework/answers/pile_moves.hpp"
#include "positions/evaluator.hpp"

namespace grundy {

class MoveReader {
 public:
  // The position and the evaluator must outlive it.
  MoveReader(const Position& position, Player player, Evaluator& evaluator);

  // The text is ASCII, and not empty.
  TypedMove read(std::string_view text);

 private:
  TypedMove by_heaps(std::string_view text);
  std::optional<TypedMove> by_squares(std::string_view text);
  std::optional<TypedMove> by_words(std::string_view text);
  TypedMove by_position(std::string_view typed);
  Position position_in(std::string_view text);
  void add_equal_options(const Position& to, std::vector<TypedMove>& readings);
  [[nodiscard]] bool same_games(const Position& other) const;

  const Position& position_;
  Player player_;
  Evaluator& evaluator_;
  bool heaps_;
  bool all_nim_ = true;
  bool all_values_ = true;
  std::vector<Move> listed_;
};

}  // namespace grundy
