// Turning Turtles, which is Nim in disguise.
#include "games/coins/coin_game.hpp"

namespace grundy {
namespace {

class Turtles final : public CoinGame {
 public:
  Turtles() : CoinGame("turtles", 1'000, "turning turtles") {}

  [[nodiscard]] About about() const override {
    return {say("Turning Turtles"),
            say("Turn one coin from heads to tails. In the same move you may also turn over any one coin to "
                "its left."),
            "turtles(\"THHTTHTH\")"};
  }

 private:
  [[nodiscard]] bool turnings(Heap head, Visitor<Coins> visit) const override {
    if (!visit({head})) return false;
    for (Coins two{0, head}; two[0] < head; ++two[0]) {
      if (!visit(two)) return false;
    }
    return true;
  }

  [[nodiscard]] Message worth_in_words() const override {
    return say("A head at place n, counted from 1 at the left, is worth a Nim heap of n.");
  }

  [[nodiscard]] Heap worth(Heap coin) const override { return coin + 1; }
};

}  // namespace

Rules turtles_rules() { return std::make_shared<Turtles>(); }

}  // namespace grundy
