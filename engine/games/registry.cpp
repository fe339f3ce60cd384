#include "games/registry.hpp"

#include "games/written/classes.hpp"

namespace grundy {

#define GAME(name) Rules name##_rules();
#include "games/list.inc"
#undef GAME

const std::vector<Rules>& all_rulesets() {
  static const std::vector<Rules> all{
#define GAME(name) name##_rules(),
#include "games/list.inc"
#undef GAME
#define WRITTEN_AS(Class, name, long_name, title, rules, example, lines) \
  written_game<Class>(lines, Listing{name, title, rules, example, long_name}),
#define WRITTEN(name, ...) WRITTEN_AS(OwnGame, name, name, __VA_ARGS__)
#include "games/written.inc"
#undef WRITTEN
#undef WRITTEN_AS
  };
  return all;
}

}  // namespace grundy
