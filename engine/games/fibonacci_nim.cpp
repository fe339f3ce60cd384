// Fibonacci Nim. The numbers are the heap and the most that may be taken now, and a touch is the amount
// taken.
//
// The mover wins just when the smallest term of the heap's Zeckendorf sum may be taken (Whinihan, 1963).
#include <algorithm>

#include "core/text.hpp"
#include "games/zeckendorf.hpp"
#include "positions/evaluator.hpp"
#include "positions/ruleset.hpp"

namespace grundy {
namespace {

constexpr Heap largest_valued_pile = 5'000;

Heap heap_of(const Board& board) { return board.numbers[0]; }
Heap limit_of(const Board& board) { return board.numbers[1]; }
Heap opening_limit(Heap heap) { return heap == 0 ? 0 : heap - 1; }
Board pile(Heap heap, Heap limit) { return Board::of_numbers({heap, std::min(heap, limit)}); }
Option taking(const Board& board, Heap taken) { return {{taken}, {pile(heap_of(board) - taken, 2 * taken)}}; }

// A higher limit only adds options, so a heap's value rises with it. The table keeps the limits where it
// does.
class PileValues {
 public:
  Nimber at(const Board& board, Work& work) {
    while (rises_.size() <= heap_of(board)) {
      add_heap();
      work.tick({rises_.size(), heap_of(board) + 1, "heaps"});
    }
    return Nimber{known(static_cast<std::size_t>(heap_of(board)), limit_of(board))};
  }

 private:
  [[nodiscard]] std::size_t known(std::size_t heap, Heap limit) const {
    const std::vector<Heap>& rises = rises_[heap];
    std::size_t value = rises.size();
    while (value > 0 && rises[value - 1] > limit) --value;
    return value;
  }

  void add_heap() {
    const std::size_t heap = rises_.size();
    std::vector<std::uint8_t> seen(heap + 1);
    std::vector<Heap> rises;
    for (std::size_t taken = 1; taken <= heap; ++taken) {
      seen[known(heap - taken, Heap{2} * taken)] = 1;
      while (seen[rises.size()] != 0) rises.push_back(taken);
    }
    rises_.push_back(std::move(rises));
  }

  std::vector<std::vector<Heap>> rises_;
};

class FibonacciNim final : public Ruleset {
 public:
  FibonacciNim() : Ruleset("fibonacci_nim", Sides::impartial) {}

  [[nodiscard]] About about() const override {
    return {say("Fibonacci Nim"),
            say("The first player takes any number of counters from the heap, but not all. After that, a "
                "player takes at least one, and at most twice as many as were just taken."),
            "fibonacci_nim(20)"};
  }

  [[nodiscard]] Board parse(Arguments& arguments) const override {
    const std::vector<Heap> numbers = arguments.numbers(say("a number of counters"), 1, 2, largest_heap);
    return pile(numbers[0], numbers.size() == 2 ? numbers[1] : opening_limit(numbers[0]));
  }

  [[nodiscard]] std::string format(const Board& board) const override {
    if (limit_of(board) == opening_limit(heap_of(board))) return cat({heap_of(board)});
    return cat({heap_of(board), ",", limit_of(board)});
  }

  void moves(const Board& board, Player /*player*/, Work& /*work*/, Visitor<Option> visit) const override {
    for (Heap taken = 1; taken <= limit_of(board); ++taken) {
      if (!visit(taking(board, taken))) return;
    }
  }

  [[nodiscard]] Message words(const Board& board, const Option& option) const override {
    return say("take {taken} from the heap of {heap}, leaving {left}",
               {option.touch[0], heap_of(board), heap_of(option.results[0])});
  }

  [[nodiscard]] std::size_t heaps_on(const Board& /*board*/) const override { return 1; }

  void components(const Board& board, std::vector<Board>& out) const override {
    if (limit_of(board) > 0) out.push_back(board);
  }

  [[nodiscard]] std::optional<Nimber> nimber(const Board& board, Evaluator& evaluator) const override {
    if (heap_of(board) > largest_valued_pile) return std::nullopt;
    return evaluator.work.kept<PileValues>().at(board, evaluator.work);
  }

  [[nodiscard]] std::optional<Outcome> outcome_alone(const Board& board) const override {
    if (heap_of(board) <= largest_valued_pile) return std::nullopt;
    return zeckendorf(heap_of(board)).back().size <= limit_of(board) ? Outcome::next : Outcome::previous;
  }

  // A move wins when it takes the last few terms, and the term before them is more than twice their sum.
  [[nodiscard]] std::optional<std::vector<Option>> moves_to(const Board& board, Nimber target,
                                                            std::size_t most,
                                                            Evaluator& /*evaluator*/) const override {
    if (target != Nimber{}) return std::nullopt;
    std::vector<Option> found;
    std::vector<FibonacciTerm> terms = zeckendorf(heap_of(board));
    for (Heap taken = 0; !terms.empty() && found.size() < most;) {
      taken += terms.back().size;
      terms.pop_back();
      if (taken > limit_of(board)) break;
      if (terms.empty() || terms.back().size > 2 * taken) found.push_back(taking(board, taken));
    }
    return found;
  }

  [[nodiscard]] std::optional<Option> move_at(const Board& board, Player /*player*/,
                                              const std::vector<Heap>& touch, Work& /*work*/) const override {
    if (touch.size() != 1 || touch[0] == 0) return std::nullopt;
    if (touch[0] <= limit_of(board)) return taking(board, touch[0]);
    refuse_move(fault("illegal-move", "At most {most} may be taken on this turn.", {limit_of(board)}));
  }

  [[nodiscard]] std::optional<std::vector<Heap>> touch_for(const Board& board,
                                                           const std::vector<Board>& results) const override {
    return std::vector<Heap>{heap_of(board) - (results.empty() ? 0 : heap_of(results[0]))};
  }

  // The marks are the terms of the sum.
  [[nodiscard]] std::vector<ExplanationStep> explain(const Board& board,
                                                     Evaluator& /*evaluator*/) const override {
    if (limit_of(board) == 0) return {};
    std::vector<Heap> terms;
    std::string sum;
    for (const FibonacciTerm& term : zeckendorf(heap_of(board))) {
      sum += cat({terms.empty() ? "" : " + ", term.size});
      terms.push_back(term.size);
    }
    const Heap least = terms.back();
    Message verdict =
        say("So, with this heap alone, every move lets the opponent take the smallest term of what is left, "
            "and win.");
    if (least <= limit_of(board)) {
      verdict = terms.size() == 1 ? say("So, with this heap alone, taking the whole heap wins.")
                                  : say("So, with this heap alone, taking {least} wins: the opponent may "
                                        "then take at most {most}, and cannot reach the next term, {next}.",
                                        {least, 2 * least, terms[terms.size() - 2]});
    }
    const Message method =
        say("Write the heap as its Zeckendorf sum, by taking out the largest Fibonacci number that fits, "
            "again and again: {heap} = {sum}.",
            {heap_of(board), verbatim(sum)});
    const Message facts = say("The smallest term is {least}, and the limit for this turn is {limit}.",
                              {least, limit_of(board)});
    return {{method, board, terms}, {paragraph({facts, verdict}), std::nullopt, {}}};
  }
};

}  // namespace

Rules fibonacci_nim_rules() { return std::make_shared<FibonacciNim>(); }

}  // namespace grundy
