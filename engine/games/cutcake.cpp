// Cutcake. The numbers are the rows and the columns. A touch is 0 and the rows above a cut, or 1 and the
// columns to its left.
#include <algorithm>

#include "core/text.hpp"
#include "positions/evaluator.hpp"
#include "positions/ruleset.hpp"

namespace grundy {
namespace {

constexpr std::size_t side_cut_by(Player player) { return player == Player::left ? 1 : 0; }

// The smaller piece comes first, as with a split heap.
Option cut(const Board& cake, std::size_t side, Heap at) {
  Option option{{side, at}, {cake, cake}};
  option.results[0].numbers[side] = std::min(at, cake.numbers[side] - at);
  option.results[1].numbers[side] -= option.results[0].numbers[side];
  return option;
}

// Winning Ways, chapter 2: halving both sides, rounding down, keeps the value.
Board halved_to_a_strip(Board cake) {
  while (cake.numbers[0] > 1 && cake.numbers[1] > 1) {
    for (Heap& side : cake.numbers) side /= 2;
  }
  return cake;
}

std::int64_t spare_cuts(const Board& strip) {
  return static_cast<std::int64_t>(strip.numbers[1]) - static_cast<std::int64_t>(strip.numbers[0]);
}

Message size_of(const Board& cake) { return verbatim(cat({cake.numbers[0], "×", cake.numbers[1]})); }

class Cutcake final : public Ruleset {
 public:
  Cutcake() : Ruleset("cutcake", Sides::partizan) {}

  [[nodiscard]] About about() const override {
    return {say("Cutcake"),
            say("Left cuts one piece of cake in two between its columns, and Right cuts one between its "
                "rows. A cut runs straight across the whole piece."),
            "cutcake(4x7)"};
  }

  [[nodiscard]] Board parse(Arguments& arguments) const override {
    const std::optional<Arguments::Size> size = arguments.size(largest_heap);
    if (!size || size->rows == 0 || size->columns == 0) {
      arguments.fail(ErrorCode::syntax,
                     fault("size-expected",
                           "Give the cake’s rows and columns, at least 1 of each, as in cutcake(2x4)."));
    }
    return Board::of_numbers({size->rows, size->columns});
  }

  [[nodiscard]] std::string format(const Board& board) const override {
    return cat({board.numbers[0], "x", board.numbers[1]});
  }

  void moves(const Board& board, Player player, Work& /*work*/, Visitor<Option> visit) const override {
    const std::size_t side = side_cut_by(player);
    for (Heap at = 1; at < board.numbers[side]; ++at) {
      if (!visit(cut(board, side, at))) return;
    }
  }

  [[nodiscard]] Message words(const Board& board, const Option& option) const override {
    return option.touch[0] == 0
               ? say("cut the {size} cake after row {row}", {size_of(board), option.touch[1]})
               : say("cut the {size} cake after column {column}", {size_of(board), option.touch[1]});
  }

  [[nodiscard]] std::optional<Game> value(const Board& board, Evaluator& evaluator) const override {
    return evaluator.games.number(spare_cuts(halved_to_a_strip(board)));
  }

  [[nodiscard]] std::optional<Option> move_at(const Board& board, Player player,
                                              const std::vector<Heap>& touch, Work& /*work*/) const override {
    const std::size_t side = side_cut_by(player);
    if (touch.size() != 2 || touch[0] != side || touch[1] == 0 || touch[1] >= board.numbers[side]) {
      return std::nullopt;
    }
    return cut(board, side, touch[1]);
  }

  [[nodiscard]] std::optional<std::vector<Heap>> touch_for(const Board& board,
                                                           const std::vector<Board>& results) const override {
    if (results.empty()) return std::vector<Heap>{};
    const std::size_t side = results[0].numbers[0] == board.numbers[0] ? 1 : 0;
    return std::vector<Heap>{side, results[0].numbers[side]};
  }

  [[nodiscard]] std::vector<ExplanationStep> explain(const Board& board,
                                                     Evaluator& /*evaluator*/) const override {
    const Board strip = halved_to_a_strip(board);
    std::vector<ExplanationStep> steps;
    if (strip != board) {
      steps.push_back({say("Halving both sides of a cake, rounding down, keeps its value. That leads from "
                           "{size} to {strip}.",
                           {size_of(board), size_of(strip)}),
                       strip,
                       {}});
    }
    const std::int64_t cuts = spare_cuts(strip);
    steps.push_back({cuts == 0
                         ? say("Nobody can cut a single square, so the value is 0.")
                         : say("Only {player} can cut this strip, so the value is {value}: one for each cut.",
                               {cuts > 0 ? Player::left : Player::right,
                                verbatim(cat({cuts > 0 ? "" : "−", std::max(cuts, -cuts)}))}),
                     std::nullopt,
                     {}});
    return steps;
  }
};

}  // namespace

Rules cutcake_rules() { return std::make_shared<Cutcake>(); }

}  // namespace grundy
