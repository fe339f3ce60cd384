#include "solvers/component_table.hpp"

#include <cstring>

namespace grundy {
namespace {

// The key of a grid in bits is its rows, its columns, its live cells, and its marked cells if it has any. The
// key of any other grid starts with 0, the count of its numbers.
constexpr std::size_t live_at = 2;
constexpr std::size_t marked_at = live_at + sizeof(Cells);

constexpr std::size_t cells_to_a_move = 33;
constexpr std::uint64_t steps_to_a_move = 64;

}  // namespace

ComponentTable::ComponentTable(const Ruleset& ruleset, KeyTable& table)
    : ruleset_(ruleset), bit_rules_(ruleset.bit_rules()), table_(table) {}

ComponentTable::Id ComponentTable::id_of(const Board& component) {
  if (bit_rules_ != nullptr && component.cells.size() <= most_bit_cells) {
    return id_of(least_image(to_bits(component, bit_rules_->letters), bit_rules_->symmetry));
  }
  key_.clear();
  add_board(key_, component);
  return table_.id_of(key_.bytes());
}

std::string_view ComponentTable::spell(const BitGrid& region, BitKey& key) {
  key[0] = static_cast<char>(region.rows);
  key[1] = static_cast<char>(region.columns);
  std::memcpy(&key[live_at], &region.live, sizeof(Cells));
  std::memcpy(&key[marked_at], &region.marked, sizeof(Cells));
  return {key.data(), region.marked == 0 ? marked_at : key.size()};
}

ComponentTable::Id ComponentTable::id_of(const BitGrid& region) {
  BitKey key;
  return table_.id_of(spell(region, key));
}

std::optional<BitGrid> ComponentTable::bits_of(Id id) const {
  const std::string_view key = table_.key(id);
  if (bit_rules_ == nullptr || key[0] == 0) return std::nullopt;
  BitGrid grid{0, 0, static_cast<unsigned char>(key[0]), static_cast<unsigned char>(key[1])};
  std::memcpy(&grid.live, &key[live_at], sizeof(Cells));
  if (key.size() > marked_at) std::memcpy(&grid.marked, &key[marked_at], sizeof(Cells));
  return grid;
}

Board ComponentTable::board_of(Id id) const {
  if (const std::optional<BitGrid> grid = bits_of(id)) return to_board(*grid, bit_rules_->letters);
  std::string_view key = table_.key(id);
  return take_board(key);
}

std::optional<ComponentTable::Id> ComponentTable::negative_of(Id id, std::optional<Id> within) {
  if (const std::optional<BitGrid> grid = bits_of(id)) {
    if (bit_rules_->negative == nullptr) return std::nullopt;
    const BitGrid negative = bit_rules_->negative(*grid);
    const std::optional<BitGrid> whole = within ? bits_of(*within) : std::nullopt;
    const bool is_turned = negative.rows != grid->rows;
    if (whole && is_turned && (negative.rows > whole->rows || negative.columns > whole->columns))
      return std::nullopt;
    return id_of(least_image(negative, bit_rules_->symmetry));
  }
  const std::optional<Board> negative = ruleset_.negative(board_of(id));
  return negative ? std::optional(id_of(*negative)) : std::nullopt;
}

std::uint64_t ComponentTable::add_followers(const BitGrid& grid, Player player, std::vector<Id>& out) {
  results_.clear();
  regions_.clear();
  places_.clear();
  bit_rules_->moves(grid, player, results_);
  std::size_t place = out.size();
  for (const BitGrid& result : results_) {
    append_regions(result, *bit_rules_, regions_);
    while (places_.size() < regions_.size()) places_.push_back(place++);
    ++place;
  }
  if (bit_keys_.size() < regions_.size()) {
    bit_keys_.resize(regions_.size());
    spellings_.resize(regions_.size());
  }
  for (std::size_t i = 0; i < regions_.size(); ++i) spellings_[i] = spell(regions_[i], bit_keys_[i]);
  table_.ids_of({spellings_.data(), regions_.size()}, ids_);
  out.resize(place, end_of_move);
  for (std::size_t i = 0; i < ids_.size(); ++i) out[places_[i]] = ids_[i];
  return results_.size() * (1 + std::size_t{grid.rows} * grid.columns / cells_to_a_move);
}

std::uint64_t ComponentTable::add_followers(Id id, Player player, std::vector<Id>& out, Work& work) {
  if (const std::optional<BitGrid> grid = bits_of(id)) return add_followers(*grid, player, out);
  const Board board = board_of(id);
  std::uint64_t moves = 0;
  const std::uint64_t steps = work.steps_of([&] {
    try_moves(ruleset_, board, player, work, [&](const Option& option) {
      parts_.clear();
      for (const Board& result : option.results) ruleset_.components(result, parts_);
      for (const Board& part : parts_) out.push_back(id_of(part));
      out.push_back(end_of_move);
      ++moves;
      return true;
    });
  });
  return steps / steps_to_a_move +
         moves * (1 + (board.cells.size() + board.numbers.size()) / cells_to_a_move);
}

}  // namespace grundy
