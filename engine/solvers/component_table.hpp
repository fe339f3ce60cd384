// Numbers the components that a search meets, and lists the components that their moves leave.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/key.hpp"
#include "core/key_table.hpp"
#include "positions/grid/bit_grid.hpp"
#include "positions/ruleset.hpp"

namespace grundy {

// A grid that is small enough is kept and played as bits, if its ruleset has `bit_rules`.
class ComponentTable {
 public:
  using Id = KeyTable::Id;
  static constexpr Id end_of_move = UINT32_MAX;

  ComponentTable(const Ruleset& ruleset, KeyTable& table);

  Id id_of(const Board& component);
  [[nodiscard]] Board board_of(Id id) const;
  // Where the ruleset can tell.
  std::optional<Id> negative_of(Id id);

  // Appends the components that each move leaves, and then `end_of_move`. It returns the cost in moves, where
  // one on a large board or by slow rules counts as several.
  std::uint64_t add_followers(Id id, Player player, std::vector<Id>& out, Work& work);

 private:
  Id id_of(const BitGrid& region);
  [[nodiscard]] std::optional<BitGrid> bits_of(Id id) const;

  const Ruleset& ruleset_;
  const BitRules* bit_rules_;
  KeyTable& table_;

  // Scratch space, so that the inner loops allocate little.
  Key key_;
  std::vector<Board> parts_;
  std::vector<BitGrid> results_;
  std::vector<BitGrid> regions_;
};

}  // namespace grundy
