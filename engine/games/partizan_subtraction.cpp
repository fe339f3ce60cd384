#include "games/partizan_subtraction.hpp"

#include <string>
#include <utility>

#include "core/text.hpp"
#include "own/own_game.hpp"

namespace grundy {
namespace {

class PartizanSubtraction final : public OwnGame {
 public:
  using OwnGame::OwnGame;

  [[nodiscard]] Message words(const Board& board, const Option& option) const override {
    const Heap heap = board.numbers[0];
    const Heap left = option.results[0].numbers[0];
    if (left == 0) return say("take the whole heap of {heap}", {heap});
    return say("take {taken} from the heap of {heap}, leaving {left}", {heap - left, heap, left});
  }
};

// One player's set, written in three ways.
struct TakingSide {
  TakingSide(std::string_view player, const std::vector<Run>& runs) {
    for (const auto& [first, last] : runs) {
      lines += cat({player, ": n -> n - k where k in ", first, "..", last, ";"});
      if (last - first > 2) {
        amounts.push_back(cat({first, "..", last}));
        words.push_back(say("{first} to {last}", {first, last}));
        continue;
      }
      for (Heap amount = first; amount <= last; ++amount) {
        amounts.push_back(cat({amount}));
        words.push_back(as_number(amount));
      }
    }
  }

  std::string lines;
  std::vector<std::string> amounts;
  Messages words;
};

}  // namespace

std::shared_ptr<const OwnGame> partizan_subtraction(const std::vector<Run>& left,
                                                    const std::vector<Run>& right) {
  const TakingSide lefts("Left", left);
  const TakingSide rights("Right", right);
  const std::string name = cat({"sub{", join(lefts.amounts, ","), "|", join(rights.amounts, ","), "}"});
  return written_game<PartizanSubtraction>(
      lefts.lines + rights.lines,
      Listing{name, say("Partizan subtraction {rule}", {as_position(name)}),
              say("From one heap, Left takes {left} counters, and Right takes {right}.",
                  {any_of(lefts.words), any_of(rights.words)}),
              name + "(10)"});
}

}  // namespace grundy
