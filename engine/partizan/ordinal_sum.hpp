// The ordinal sum G : H = {G^L, G : H^L | G^R, G : H^R}, in which a move in the base G wipes out H.
//
// By the colon principle only the value of H matters. The form of G matters too, through its options.
#pragma once

#include <optional>

#include "partizan/transform.hpp"

namespace grundy {

class OrdinalSum final : public Transform {
 public:
  // The values of the base's options, as it is written.
  OrdinalSum(BothOptions base, GameStore& store, Work& work);

  bool needs_stage(Game game) override { return game != Game{}; }

 private:
  std::optional<Game> at_once(Game game) override;
  Games adjust(Games images, Player player) override;

  std::optional<Dyadic> under_number(const Dyadic& number);
  [[nodiscard]] std::optional<Nimber> base_as_heap() const;

  BothOptions base_;
};

// The base that is one edge of Hackenbush: B, R or G.
BothOptions edge_as_base(char colour);

}  // namespace grundy
