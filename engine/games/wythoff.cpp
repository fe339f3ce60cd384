// Wythoff's game. The numbers are the two heaps, and a touch is the two heaps that are left.
//
// The P-positions are (⌊kφ⌋, ⌊kφ⌋ + k) and their mirror images (Wythoff, 1907). They are found here from
// Zeckendorf sums (Silber, 1976), so φ is never rounded. Other values have no known formula.
#include <algorithm>
#include <array>
#include <bit>

#include "core/text.hpp"
#include "games/zeckendorf.hpp"
#include "positions/evaluator.hpp"
#include "positions/ruleset.hpp"

namespace grundy {
namespace {

constexpr Heap largest_valued = 1'000;

Heap smaller(const Board& board) { return std::min(board.numbers[0], board.numbers[1]); }
Heap larger(const Board& board) { return std::max(board.numbers[0], board.numbers[1]); }

Heap shifted_down(Heap number) {
  Heap sum = 0;
  for (const FibonacciTerm& term : zeckendorf(number)) sum += term.before;
  return sum;
}

// ⌊kφ⌋: the smaller heap of the P-position whose heaps differ by k.
Heap golden_floor(Heap k) { return k == 0 ? 0 : k + shifted_down(k - 1); }

// The other heap of the one P-position that has this heap.
Heap partner(Heap heap) {
  return shifted_down(heap) + (heap > 0 && zeckendorf(heap).back().even_place ? heap : 0);
}

// The values of all pairs up to some heap, by the mex rule.
class QueenValues {
 public:
  Heap at(Heap a, Heap b, Work& work) {
    const auto high = static_cast<std::size_t>(std::max(a, b));
    while (rows_.size() <= high) {
      add_row();
      work.checkpoint({rows_.size(), high + 1, "heaps"});
    }
    return values_[high * (high + 1) / 2 + static_cast<std::size_t>(std::min(a, b))];
  }

 private:
  // One bit a value. No value is above the number of moves.
  using Seen = std::array<std::uint64_t, 3 * largest_valued / 64 + 1>;

  // By symmetry, a row holds the same values as the column of its number.
  void add_row() {
    const std::size_t high = rows_.size();
    rows_.emplace_back();
    diagonals_.emplace_back();
    for (std::size_t low = 0; low <= high; ++low) {
      const std::array lines{rows_[high].data(), rows_[low].data(), diagonals_[high - low].data()};
      std::size_t word = 0;
      std::uint64_t seen = 0;
      while ((seen = lines[0][word] | lines[1][word] | lines[2][word]) == UINT64_MAX) ++word;
      for (std::uint64_t* line : lines) line[word] |= ~seen & (seen + 1);
      values_.push_back(
          static_cast<std::uint16_t>(64 * word + static_cast<std::size_t>(std::countr_one(seen))));
    }
  }

  std::vector<Seen> rows_;
  std::vector<Seen> diagonals_;
  std::vector<std::uint16_t> values_;
};

Heap table_value(Heap a, Heap b, Work& work) { return work.kept<QueenValues>().at(a, b, work); }

Option leaving(Heap a, Heap b) { return {{a, b}, {Board::of_numbers({a, b})}}; }

bool can_leave(const Board& board, Heap a, Heap b) {
  if (a > board.numbers[0] || b > board.numbers[1]) return false;
  const Heap first = board.numbers[0] - a;
  const Heap second = board.numbers[1] - b;
  return first + second > 0 && (first == 0 || second == 0 || first == second);
}

// The marks are the side of a square table, and then its values row by row.
ExplanationStep table_step(const Board& board, Work& work) {
  const Heap side = larger(board) < 16 ? std::max<Heap>(larger(board) + 1, 8) : 11;
  std::vector<Heap> marks{side};
  for (Heap cell = 0; cell < side * side; ++cell)
    marks.push_back(table_value(cell / side, cell % side, work));
  return {say("Each square’s value is the mex of the values that a queen there can reach. The zeros are the "
              "P-positions: one in each row, each column and each diagonal."),
          board, marks};
}

// The marks are 0, and then the heaps of each P-position, the smaller first.
ExplanationStep lines_step(const Board& board) {
  const Heap reach = larger(board) <= 200 ? std::max<Heap>(larger(board), 30) : 100;
  std::vector<Heap> marks{0};
  for (Heap k = 0; marks.back() < reach; ++k) {
    marks.push_back(golden_floor(k));
    marks.push_back(marks.back() + k);
  }
  return {say("The P-positions lie along two lines, of slopes φ and 1/φ, where φ = (1 + √5)/2 is the golden "
              "ratio. The one whose heaps differ by k has the smaller heap ⌊kφ⌋."),
          board, marks};
}

class Wythoff final : public Ruleset {
 public:
  Wythoff() : Ruleset("wythoff", Sides::impartial, "wythoff's game") {}

  [[nodiscard]] About about() const override {
    return {say("Wythoff’s game"),
            say("Take any number of counters from one of two heaps, or the same number from both. On a "
                "board, that moves a queen left, down or diagonally towards the corner."),
            "wythoff(7,9)"};
  }

  [[nodiscard]] Board parse(Arguments& arguments) const override {
    return Board::of_numbers(arguments.numbers(say("a heap"), 2, 2, largest_heap));
  }

  [[nodiscard]] std::string format(const Board& board) const override {
    return cat({board.numbers[0], ",", board.numbers[1]});
  }

  void moves(const Board& board, Player /*player*/, Work& /*work*/, Visitor<Option> visit) const override {
    const Heap a = board.numbers[0];
    const Heap b = board.numbers[1];
    for (Heap taken = 1; taken <= larger(board); ++taken) {
      if (taken <= a && !visit(leaving(a - taken, b))) return;
      if (taken <= b && !visit(leaving(a, b - taken))) return;
      if (taken <= smaller(board) && !visit(leaving(a - taken, b - taken))) return;
    }
  }

  [[nodiscard]] Message words(const Board& board, const Option& option) const override {
    const Heap first = board.numbers[0] - option.touch[0];
    const Heap second = board.numbers[1] - option.touch[1];
    const Message left = verbatim(cat({"(", option.touch[0], ", ", option.touch[1], ")"}));
    if (first == second) return say("take {taken} from both heaps, leaving {left}", {first, left});
    return first > second ? say("take {taken} from the first heap, leaving {left}", {first, left})
                          : say("take {taken} from the second heap, leaving {left}", {second, left});
  }

  [[nodiscard]] std::size_t heaps_on(const Board& /*board*/) const override { return 2; }

  void components(const Board& board, std::vector<Board>& out) const override {
    if (larger(board) > 0) out.push_back(Board::of_numbers({smaller(board), larger(board)}));
  }

  [[nodiscard]] std::optional<Heap> nim_heap(const Board& board) const override {
    return smaller(board) == 0 ? std::optional(larger(board)) : std::nullopt;
  }

  [[nodiscard]] std::optional<Nimber> nimber(const Board& board, Evaluator& evaluator) const override {
    if (smaller(board) == 0) return Nimber{larger(board)};
    if (larger(board) > largest_valued) return std::nullopt;
    return Nimber{table_value(board.numbers[0], board.numbers[1], evaluator.work)};
  }

  [[nodiscard]] std::optional<Outcome> outcome_alone(const Board& board) const override {
    if (smaller(board) == 0 || larger(board) <= largest_valued) return std::nullopt;
    return partner(board.numbers[0]) == board.numbers[1] ? Outcome::previous : Outcome::next;
  }

  [[nodiscard]] std::optional<std::vector<Option>> moves_to(const Board& board, Nimber target,
                                                            std::size_t most,
                                                            Evaluator& /*evaluator*/) const override {
    std::vector<Option> found;
    const auto offer = [&](Heap a, Heap b) {
      if (found.size() < most && can_leave(board, a, b)) found.push_back(leaving(a, b));
    };
    const Heap a = board.numbers[0];
    const Heap b = board.numbers[1];
    if (smaller(board) == 0) {
      offer(a == 0 ? 0 : index_of(target), a == 0 ? index_of(target) : 0);
      return found;
    }
    if (target != Nimber{}) return std::nullopt;
    offer(partner(b), b);
    offer(a, partner(a));
    const Heap low = golden_floor(larger(board) - smaller(board));
    offer(a - smaller(board) + low, b - smaller(board) + low);
    return found;
  }

  [[nodiscard]] std::optional<Option> move_at(const Board& board, Player /*player*/,
                                              const std::vector<Heap>& touch, Work& /*work*/) const override {
    if (touch.size() != 2 || !can_leave(board, touch[0], touch[1])) return std::nullopt;
    return leaving(touch[0], touch[1]);
  }

  [[nodiscard]] std::optional<std::vector<Heap>> touch_for(const Board& board,
                                                           const std::vector<Board>& results) const override {
    std::vector<Heap> left = results.empty() ? std::vector<Heap>{0, 0} : results[0].numbers;
    if (!can_leave(board, left[0], left[1])) std::swap(left[0], left[1]);
    return left;
  }

  [[nodiscard]] std::vector<ExplanationStep> explain(const Board& board,
                                                     Evaluator& evaluator) const override {
    const Heap k = larger(board) - smaller(board);
    const Heap low = golden_floor(k);
    const Message verdict =
        low == smaller(board)
            ? say("The smaller heap is {heap}, so this is a P-position.", {smaller(board)})
            : say("The smaller heap is {heap}, so this is an N-position.", {smaller(board)});
    return {table_step(board, evaluator.work),
            lines_step(board),
            {paragraph({say("Here k = {k} and ⌊kφ⌋ = {floor}.", {k, low}), verdict}), std::nullopt, {}}};
  }
};

}  // namespace

Rules wythoff_rules() { return std::make_shared<Wythoff>(); }

}  // namespace grundy
