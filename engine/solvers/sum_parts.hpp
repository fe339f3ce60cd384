// The components of any games that a search of sums meets, each under one number, and what is known of them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "positions/evaluator.hpp"
#include "positions/ruleset.hpp"
#include "solvers/component_table.hpp"

namespace grundy {

// It belongs to one request, so its numbers never depend on a cache.
class SumParts {
 public:
  // Twice the number of a component, and one more if it is negated.
  using Part = std::uint32_t;
  static constexpr Part end_of_move = ComponentTable::end_of_move;

  struct Facts {
    std::uint32_t game = 0;
    ComponentTable::Id id = 0;
    Estimate estimate;
    bool impartial = false;
    std::optional<Game> value;  // Without the sign.
    std::uint32_t least_nimber = 0;
  };

  Part part_of(const Rules& ruleset, const Board& component, bool negated, Evaluator& evaluator);
  // Good until a part is added.
  Facts& facts(Part part) { return facts_[part / 2]; }
  static bool is_negated(Part part) { return part % 2 == 1; }
  // Whether the second player wins a + b by copying each move in the other part.
  bool cancel(Part a, Part b);

  // Appends the parts that each move leaves, and then `end_of_move`. It returns the cost, in moves.
  std::uint64_t add_followers(Part part, Player player, std::vector<Part>& out, Evaluator& evaluator);

  [[nodiscard]] std::size_t bytes() const;

 private:
  struct Boards {
    explicit Boards(Rules rules) : ruleset(std::move(rules)), components(*ruleset, table) {}

    Rules ruleset;
    KeyTable table;  // Its values are places in `facts_`.
    ComponentTable components;
  };

  Part part_of(std::uint32_t game, ComponentTable::Id id, bool negated, Evaluator& evaluator);

  KeyTable game_numbers_;
  std::vector<std::unique_ptr<Boards>> games_;
  std::vector<Facts> facts_;
};

}  // namespace grundy
