// The reduced canonical form: the simplest game that differs from G by an infinitesimal.
//
// Grossman and Siegel show that it is found as the canonical form is, with "≥ apart from an infinitesimal"
// in place of ≥.
#pragma once

#include <optional>
#include <vector>

#include "partizan/transform.hpp"

namespace grundy {

class Reduction final : public Transform {
 public:
  // An option that goes: dominated by another, or reversible through a reply.
  struct Removal {
    Player player;
    Game option;
    Game cause;
    bool reversible;
  };

  Reduction(GameStore& store, Work& work) : Transform("reduce", store, work) {}

  std::vector<Removal> removals(const Stage& stage);

 private:
  std::optional<Game> at_once(Game game) override;
  Game finish(const Stage& stage) override;

  BothOptions simplified(BothOptions sides, std::vector<Removal>& removed);
  std::optional<Removal> next_removal(const Games& options, Player player, Game whole);
  bool nearly_no_worse(Game a, Game b, Player player);
};

}  // namespace grundy
