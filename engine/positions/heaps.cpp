// Every heap rule as a ruleset. A board is one heap, and a touch is the amount taken and the heaps left.
#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "impartial/options_by_value.hpp"
#include "impartial/own_rule.hpp"
#include "impartial/rule_words.hpp"
#include "positions/evaluator.hpp"
#include "positions/position.hpp"

namespace grundy {
namespace {

Heap size_of(const Board& board) { return board.numbers.front(); }

// Reuses the option's memory, as a heap may have a great many moves.
void fill(Option& option, Heap taken, std::span<const Heap> parts) {
  option.touch.assign(1, taken);
  option.results.resize(std::max<std::size_t>(parts.size(), 1));
  option.results.front().numbers.assign(1, 0);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    option.touch.push_back(parts[i]);
    option.results[i].numbers.assign(1, parts[i]);
  }
}

Message move_words(Heap heap, Heap taken, std::span<const Heap> parts) {
  if (parts.empty()) return say("take the whole heap of {heap}", {heap});
  if (taken == 0) return say("split the heap of {heap} into {parts}", {heap, all_of(each(parts, as_number))});
  return say("take {taken} from the heap of {heap}, leaving {left}",
             {taken, heap, all_of(each(parts, as_number))});
}

// Whether a move is just to take an amount from some set.
bool is_subtraction_game(const HeapRule& rule) {
  return !rule.splits() && std::all_of(rule.digits.begin(), rule.digits.end(), [](Leaves digit) {
    return digit == 0 || digit == (leaves_nothing | leaves_one);
  });
}

class Heaps final : public Ruleset {
 public:
  explicit Heaps(HeapRule rule) : Ruleset(to_string(rule), Sides::impartial), rule_(std::move(rule)) {}

  [[nodiscard]] About about() const override {
    const Message title = title_of(rule_);
    return {title.empty() ? as_position(name()) : title, rule_in_words(rule_), {}};
  }

  // All the heaps of a term, which `heaps_term` then sets apart.
  [[nodiscard]] Board parse(Arguments& arguments) const override {
    return Board::of_numbers(arguments.numbers(say("a heap"), 1, SIZE_MAX, largest_heap));
  }

  [[nodiscard]] std::string format(const Board& board) const override { return cat({size_of(board)}); }

  void moves(const Board& board, Player /*player*/, Work& /*work*/, Visitor<Option> visit) const override {
    Option option;
    for_each_option(rule_, size_of(board), [&](const HeapOption& found) {
      fill(option, found.taken, found.parts());
      return visit(option);
    });
  }

  [[nodiscard]] Message words(const Board& board, const Option& option) const override {
    return move_words(size_of(board), option.touch.front(), std::span<const Heap>(option.touch).subspan(1));
  }

  void components(const Board& board, std::vector<Board>& out) const override {
    if (size_of(board) > 0) out.push_back(board);
  }

  [[nodiscard]] std::optional<Game> whole_value(const Board& board, Evaluator& evaluator) const override {
    return evaluator.games.nimber(evaluator.sequences.of(rule_).value(size_of(board), evaluator.work));
  }

  [[nodiscard]] std::optional<std::vector<Option>> moves_to(const Board& board, Nimber target,
                                                            std::size_t most,
                                                            Evaluator& evaluator) const override {
    std::vector<Option> options;
    for (const HeapOption& found : first_options_with_value(evaluator.sequences.of(rule_), size_of(board),
                                                            target, most, evaluator.work)) {
      fill(options.emplace_back(), found.taken, found.parts());
    }
    return options;
  }

  [[nodiscard]] std::optional<Heap> nim_heap(const Board& board) const override {
    return rule_.family == HeapRule::Family::nim ? std::optional(size_of(board)) : std::nullopt;
  }

  // Ferguson (1974): in a subtraction game, a heap of value 0 that has a move can move to value 1. So every
  // heap with a move has an option of value 0 or 1, and the misère mex rule of misere_sums.hpp applies.
  [[nodiscard]] std::optional<Heap> misere_heap(const Board& board, Evaluator& evaluator) const override {
    if (!is_subtraction_game(rule_)) return std::nullopt;
    return index_of(evaluator.sequences.of(rule_).value(size_of(board), evaluator.work));
  }

  [[nodiscard]] std::optional<Option> move_at(const Board& board, Player /*player*/,
                                              const std::vector<Heap>& touch, Work& /*work*/) const override {
    if (touch.empty()) return std::nullopt;
    const Heap heap = size_of(board);
    Heap rest = heap;
    for (const Heap amount : touch) {
      if (amount > rest) {
        refuse_move(fault("illegal-move",
                          "The heap has only {heap, plural, one {{heap} counter} other {{heap} counters}}.",
                          {heap}));
      }
      rest -= amount;
    }
    std::vector<Heap> parts(touch.begin() + 1, touch.end());
    parts.push_back(rest);
    std::erase(parts, 0);
    std::sort(parts.begin(), parts.end());
    if (touch.front() == 0 && parts.size() < 2) refuse(say("A move must change the heap."));
    if (!is_option(rule_, heap, parts)) {
      refuse(say("You cannot {move}.", {move_words(heap, touch.front(), parts)}));
    }
    Option option;
    fill(option, touch.front(), parts);
    return option;
  }

  [[nodiscard]] std::optional<std::vector<Heap>> touch_for(const Board& board,
                                                           const std::vector<Board>& results) const override {
    std::vector<Heap> touch{size_of(board)};
    for (const Board& result : results) {
      touch.front() -= std::min(touch.front(), size_of(result));
      touch.push_back(size_of(result));
    }
    return touch;
  }

  [[nodiscard]] std::size_t heaps_on(const Board& /*board*/) const override { return 1; }

  // `kayles` and `0.77` are one game.
  [[nodiscard]] std::string key() const override {
    HeapRule unnamed = rule_;
    unnamed.name = {};
    return to_string(unnamed);
  }

  // The heaps stay in one term, in their order.
  [[nodiscard]] std::vector<Term> after(const Term& term, std::size_t part,
                                        const std::vector<Board>& results) const override {
    Term next = term;
    const auto place = next.parts.erase(next.parts.begin() + static_cast<std::ptrdiff_t>(part));
    next.parts.insert(place, results.begin(), results.end());
    return {std::move(next)};
  }

  [[nodiscard]] std::string_view view() const override { return "heaps"; }
  [[nodiscard]] const HeapRule* heap_rule() const override { return &rule_; }

 private:
  [[noreturn]] void refuse(const Message& reason) const {
    refuse_move({"illegal-move", paragraph({reason, rule_in_words(rule_)})});
  }

  HeapRule rule_;
};

}  // namespace

Term heaps_term(const HeapRule& rule, const std::vector<Heap>& heaps) {
  if (rule.own) return rule.own->term(heaps);
  Term term{std::make_shared<Heaps>(rule), {}, false};
  for (const Heap heap : heaps) term.parts.push_back(Board::of_numbers({heap}));
  return term;
}

Term parse_heaps(const HeapRule& rule, Arguments& arguments) {
  return heaps_term(rule, Heaps(rule).parse(arguments).numbers);
}

}  // namespace grundy
