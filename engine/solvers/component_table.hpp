// Numbers the components that a search meets, and lists the components that their moves leave.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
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
  // Where the ruleset can tell. With `within`, nothing for one that is too wide or tall to follow from that.
  std::optional<Id> negative_of(Id id, std::optional<Id> within = std::nullopt);

  // Appends the components that each move leaves, and then `end_of_move`. It returns the cost in moves, where
  // one on a large board or by slow rules counts as several.
  std::uint64_t add_followers(Id id, Player player, std::vector<Id>& out, Work& work);

 private:
  using BitKey = std::array<char, 2 + 2 * sizeof(Cells)>;

  static std::string_view spell(const BitGrid& region, BitKey& key);
  Id id_of(const BitGrid& region);
  std::uint64_t add_followers(const BitGrid& grid, Player player, std::vector<Id>& out);
  [[nodiscard]] std::optional<BitGrid> bits_of(Id id) const;

  const Ruleset& ruleset_;
  const BitRules* bit_rules_;
  KeyTable& table_;

  // Scratch space, so that the inner loops allocate little.
  Key key_;
  std::vector<Board> parts_;
  std::vector<BitGrid> results_;
  std::vector<BitGrid> regions_;
  std::vector<std::size_t> places_;
  std::vector<BitKey> bit_keys_;
  std::vector<std::string_view> spellings_;
  std::vector<Id> ids_;
};

}  // namespace grundy
