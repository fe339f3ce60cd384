// The Silver Dollar game, and Staircase Nim.
#include <algorithm>

#include "core/text.hpp"
#include "games/hidden_heaps.hpp"
#include "games/written/classes.hpp"

namespace grundy {
namespace {

// The gaps before the last coin, the third from last, and so on.
HiddenHeaps gaps_in_pairs(const Board& strip) {
  HiddenHeaps heaps;
  auto coins_left = std::count(strip.cells.begin(), strip.cells.end(), 'o');
  Heap gap = 0;
  for (std::size_t cell = 0; cell < strip.cells.size(); ++cell) {
    const bool counts = coins_left % 2 != 0;
    if (strip.cells[cell] == 'o') {
      if (counts) heaps.sizes.push_back(gap);
      gap = 0;
      --coins_left;
    } else if (counts) {
      heaps.marks.push_back(cell);
      ++gap;
    }
  }
  return heaps;
}

HiddenHeaps odd_steps(const Board& stairs) {
  HiddenHeaps heaps;
  for (std::size_t step = 0; step < stairs.numbers.size(); step += 2) {
    heaps.sizes.push_back(stairs.numbers[step]);
    heaps.marks.push_back(step);
  }
  return heaps;
}

struct Descent {
  Heap coins = 0;
  std::size_t step = 0;  // Counted from 1.
};

Descent descent_of(const Board& stairs, const Option& option) {
  const std::vector<Heap>& after = option.results[0].numbers;
  std::size_t step = 0;
  while (after[step] >= stairs.numbers[step]) ++step;
  return {stairs.numbers[step] - after[step], step + 1};
}

}  // namespace

Board StripGame::parse(Arguments& arguments) const {
  Board strip = OwnGame::parse(arguments);
  if (strip.rows() > 1)
    arguments.fail(ErrorCode::syntax,
                   fault("one-row-only", "This game has one row. For several, add them with +."));
  return strip;
}

Message SilverDollar::words(const Board& board, const Option& option) const {
  const std::string& after = option.results[0].cells;
  const auto to = static_cast<std::size_t>(
      std::mismatch(after.begin(), after.end(), board.cells.begin()).first - after.begin());
  return say("slide the coin from square {from} to square {to}", {board.cells.find('o', to) + 1, to + 1});
}

std::optional<Game> SilverDollar::whole_value(const Board& board, Evaluator& evaluator) const {
  return evaluator.games.nimber(gaps_in_pairs(board).value());
}

std::vector<ExplanationStep> SilverDollar::explain(const Board& board, Evaluator& /*evaluator*/) const {
  return gaps_in_pairs(board).working(
      board,
      say("Pair the coins from the right, and a lone first coin with the end of the strip. Only the gap in "
          "each pair counts: if a move widens one, the other coin of the pair can follow."));
}

Message Staircase::words(const Board& board, const Option& option) const {
  const auto [coins, step] = descent_of(board, option);
  return say("move {count, plural, one {# coin} other {# coins}} down from step {step}", {coins, step});
}

std::optional<std::string> Staircase::typed_words(const Board& board, const Option& option) const {
  const auto [coins, step] = descent_of(board, option);
  return cat({"move ", coins, " coins down from step ", step});
}

std::optional<Game> Staircase::whole_value(const Board& board, Evaluator& evaluator) const {
  return evaluator.games.nimber(odd_steps(board).value());
}

std::vector<ExplanationStep> Staircase::explain(const Board& board, Evaluator& /*evaluator*/) const {
  return odd_steps(board).working(
      board,
      say("Only the odd steps count. If coins come down onto one, the other player can move them on down."));
}

}  // namespace grundy
