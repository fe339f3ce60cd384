#include "positions/grid/bit_grid.hpp"

#include <set>

#include "core/random.hpp"
#include "engine/catch.hpp"
#include "engine/rulesets/table.hpp"
#include "games/registry.hpp"

using namespace grundy;
using namespace grundy::testing;

namespace {

std::string text_of(const Board& grid) { return std::to_string(grid.columns) + grid.cells; }

Board random_grid(std::string_view letters, bool is_strip, Random& random) {
  const auto rows = static_cast<std::size_t>(is_strip ? 1 : random.between(1, 9));
  // Half of the grids are as wide as fits, so that they use the highest bits.
  const std::size_t widest = most_bit_cells / rows;
  Board grid{{}, {}, random.below(2) == 0 ? widest : 1 + static_cast<std::size_t>(random.below(widest))};
  const std::uint64_t holes = random.below(5);
  while (grid.cells.size() < rows * grid.columns) {
    grid.cells += letters[random.below(10) < holes ? 0 : 1 + random.below(letters.size() - 1)];
  }
  return !is_strip && random.below(2) == 0 ? transposed(grid) : grid;
}

void check_bits_against_letters(const Ruleset& ruleset, const Board& grid, Player player) {
  const BitRules& rules = *ruleset.bit_rules();
  const auto spelt = [&](const BitGrid& region) { return text_of(to_board(region, rules.letters)); };
  const auto in_bits = [&](const Board& region) {
    return least_image(to_bits(region, rules.letters), rules.symmetry);
  };

  std::multiset<Texts> expected;
  Work work;
  ruleset.moves(grid, player, work, [&](const Option& option) {
    std::vector<Board> parts;
    ruleset.components(option.results.front(), parts);
    Texts texts;
    for (const Board& part : parts) texts.insert(spelt(in_bits(part)));
    expected.insert(texts);
    return true;
  });

  std::multiset<Texts> found;
  std::vector<BitGrid> results;
  rules.moves(to_bits(grid, rules.letters), player, results);
  for (const BitGrid& result : results) {
    std::vector<BitGrid> regions;
    append_regions(result, rules, regions);
    Texts texts;
    for (const BitGrid& region : regions) texts.insert(spelt(region));
    found.insert(texts);
  }
  REQUIRE(found == expected);

  const Board least = least_image(grid, rules.symmetry);
  REQUIRE(least_image(to_board(in_bits(grid), rules.letters), rules.symmetry) == least);
  if (const std::optional<Board> negative = ruleset.negative(least)) {
    REQUIRE(spelt(least_image(rules.negative(in_bits(grid)), rules.symmetry)) == spelt(in_bits(*negative)));
  }
}

}  // namespace

TEST_CASE("a grid in bits has the moves, regions and negative that it has in letters") {
  Random random(7);
  int games = 0;
  for (const Rules& ruleset : all_rulesets()) {
    if (ruleset->bit_rules() == nullptr) continue;
    ++games;
    for (int i = 0; i < 60; ++i) {
      const Board grid = random_grid(ruleset->bit_rules()->letters, ruleset->name() == "toads", random);
      INFO(ruleset->name() << " " << text_of(grid));
      check_bits_against_letters(*ruleset, grid, i % 2 == 0 ? Player::left : Player::right);
    }
  }
  CHECK(games >= 4);
}

TEST_CASE("a search passes from a grid too large for bits into regions that fit") {
  Table table;
  // A row of Cram is a heap of Dawson's Kayles.
  CHECK(table.value("cram(1x71)") == table.value("dawson_kayles(71)"));
  // Nor does a bend make any difference.
  const std::string corner =
      "cram(\".........|.########|.########|.########|.########|.########|.########|.########\")";
  CHECK(table.value(corner) == table.value("dawson_kayles(16)"));
}
