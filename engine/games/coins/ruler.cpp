// Ruler, whose values rise and fall like the marks on one.
#include "games/coins/coin_game.hpp"

namespace grundy {
namespace {

class Ruler final : public CoinGame {
 public:
  Ruler() : CoinGame("ruler", 200) {}

  [[nodiscard]] About about() const override {
    return {say("Ruler"),
            say("Turn over any run of neighbouring coins, however long or short. The rightmost of them must "
                "go from heads to tails."),
            "ruler(\"HTHHTHTH\")"};
  }

 private:
  [[nodiscard]] bool turnings(Heap head, Visitor<Coins> visit) const override {
    Coins run;
    for (Heap first = head + 1; first-- > 0;) {
      run.insert(run.begin(), first);
      if (!visit(run)) return false;
    }
    return true;
  }

  [[nodiscard]] Message worth_in_words() const override {
    return say(
        "A head at place n, counted from 1 at the left, is worth the largest power of 2 that divides n.");
  }

  [[nodiscard]] Heap worth(Heap coin) const override { return (coin + 1) & ~coin; }
};

}  // namespace

Rules ruler_rules() { return std::make_shared<Ruler>(); }

}  // namespace grundy
