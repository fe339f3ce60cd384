// A game whose positions are named by a few numbers, so that its values make a row or a table.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "own/own_game.hpp"

namespace grundy {

class TabledGame {
 public:
  using State = language::State;

  // A game of one's own on numbers, a heap rule, or a built-in game that has a table.
  explicit TabledGame(std::string_view rule);

  // Whether a position can be named by so many numbers. If not, it is a syntax error.
  void check_letters(std::size_t count) const;
  [[nodiscard]] const std::vector<std::string>& letters(std::size_t count) const {
    return count == start_letters.size() ? start_letters : all_letters;
  }
  // Whether these numbers name a position.
  [[nodiscard]] bool has(State at) const;
  // The position to solve. Its moves leave boards whose numbers name cells.
  [[nodiscard]] Position position(State at) const;
  // The same position as a player would type it.
  [[nodiscard]] std::string spelling(State at) const;

  Rules rules;
  std::shared_ptr<const OwnGame> own;  // The same rules, if they are lines.
  Rules shown;                         // Those that name and describe it.
  std::vector<std::string> all_letters;
  std::vector<std::string> start_letters;

 private:
  bool (*is_position_)(State) = nullptr;
  std::unique_ptr<language::Mover> mover_;
};

}  // namespace grundy
