#include "games/registry.hpp"

namespace grundy {

#define GAME(name) Rules name##_rules();
#include "games/list.inc"
#undef GAME

const std::vector<Rules>& all_rulesets() {
  static const std::vector<Rules> all{
#define GAME(name) name##_rules(),
#include "games/list.inc"
#undef GAME
  };
  return all;
}

}  // namespace grundy
