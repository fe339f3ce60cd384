// Mock Turtles, whose values are the odious numbers.
#include <bit>

#include "games/coins/coin_game.hpp"

namespace grundy {
namespace {

class MockTurtles final : public CoinGame {
 public:
  MockTurtles() : CoinGame("mock_turtles", 200) {}

  [[nodiscard]] About about() const override {
    return {say("Mock Turtles"),
            say("Turn one coin from heads to tails. In the same move you may also turn over any one or two "
                "coins to its left."),
            "mock_turtles(\"THHTHTHH\")"};
  }

 private:
  [[nodiscard]] bool turnings(Heap head, Visitor<Coins> visit) const override {
    if (!visit({head})) return false;
    for (Heap middle = 0; middle < head; ++middle) {
      if (!visit({middle, head})) return false;
      for (Coins three{0, middle, head}; three[0] < middle; ++three[0]) {
        if (!visit(three)) return false;
      }
    }
    return true;
  }

  [[nodiscard]] Message worth_in_words() const override {
    return say(
        "From the left, heads are worth 1, 2, 4, 7, 8, 11, …: the odious numbers, which have an odd number "
        "of ones in binary.");
  }

  [[nodiscard]] Heap worth(Heap coin) const override {
    return 2 * coin + (std::popcount(coin) % 2 == 0 ? 1 : 0);
  }
};

}  // namespace

Rules mock_turtles_rules() { return std::make_shared<MockTurtles>(); }

}  // namespace grundy
