#include "games/registry.hpp"

#include "own/own_game.hpp"

namespace grundy {

#define GAME(name) Rules name##_rules();
#include "games/list.inc"
#undef GAME

const std::vector<Rules>& all_rulesets() {
  static const std::vector<Rules> all{
#define GAME(name) name##_rules(),
#include "games/list.inc"
#undef GAME
#define WRITTEN(name, title, rules, example, lines) written_game(lines, Listing{name, title, rules, example}),
#include "games/written.inc"
#undef WRITTEN
  };
  return all;
}

}  // namespace grundy
