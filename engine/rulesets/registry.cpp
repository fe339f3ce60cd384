#include "rulesets/registry.hpp"

namespace grundy {

#define GAME(name) const Ruleset& name##_rules();
#include "rulesets/games/list.inc"
#undef GAME

std::vector<const Ruleset*> all_rulesets() {
  return {
#define GAME(name) &name##_rules(),
#include "rulesets/games/list.inc"
#undef GAME
  };
}

}  // namespace grundy
