// The values, or the outcomes, of a row of heaps.
#include <algorithm>

#include "core/text.hpp"
#include "homework/kinds/cells.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/wording.hpp"
#include "impartial/heap_options.hpp"
#include "impartial/own_rule.hpp"
#include "impartial/rule_words.hpp"
#include "notation/rule_notation.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

std::size_t parse_count(std::string_view text) {
  Scanner in(text);
  const std::size_t count = in.whole(say("the number of heaps"), most_asked_cells);
  if (count == 0) in.fail_from(0, fault("empty-row", "A row needs at least one heap."));
  in.expect_end();
  return count;
}

class RowExercise final : public CellsExercise {
 public:
  RowExercise(const Question& asked, const Evaluator& solver)
      : CellsExercise(asked, solver, CellKind::heap), rule_(question.read(Field::rule, parse_rule)) {
    rule = rule_;
    const std::size_t count = question.read(Field::count, parse_count);
    for (std::size_t heap = 0; heap < count; ++heap) {
      cells.push_back(cat({heap}));
      order_.push_back(heap);
    }
    if (rule_.family == HeapRule::Family::own) list_own_options();
    truth_ = row(0, question.convention);
    const bool values = entries_ == Entries::values;
    prompt = paragraph({task(count - 1), rule_in_words(rule_)});
    wanted = values ? say("Type one number for each heap, from heap 0 on, with spaces between.")
                    : say("Type P or N for each heap, from heap 0 on.");
  }

 private:
  [[nodiscard]] Message task(Heap last) const {
    const Message game = as_position(to_string(rule_));
    if (entries_ == Entries::values) {
      return say("Give the Grundy values of heaps 0 to {last} in {rule}.", {last, game});
    }
    if (question.convention == Convention::normal) {
      return say("Write P or N for heaps 0 to {last} in {rule}.", {last, game});
    }
    return say(
        "Write P or N for heaps 0 to {last} in {rule} under misère play (whoever makes the last move loses).",
        {last, game});
  }

  // A mistake in a row is explained by the cells before it, so every move must stay among those.
  void list_own_options() {
    for (Heap heap = 0; heap < cells.size(); ++heap) {
      std::vector<Cells>& moves = own_options_.emplace_back();
      for (const OwnOption& option : rule_.own->options(heap, nullptr, evaluator.work)) {
        if (rule_.own->hides_numbers || (!option.parts.empty() && option.parts.back() >= heap)) {
          fail_unsupported(fault("row-needs-falling-heaps",
                                 "A row needs a game in which every move leaves smaller heaps and "
                                 "no hidden number. Ask for the value of a position instead."));
        }
        moves.emplace_back(option.parts.begin(), option.parts.end());
      }
    }
  }

  Values row(Heap start, Convention convention) {
    Values entries;
    for (Heap heap = start; heap < start + cells.size(); ++heap) {
      const Position alone{{heaps_term(rule_, {heap})}};
      entries.push_back(entries_ == Entries::values
                            ? index_of(nimber_of(alone, evaluator))
                            : static_cast<std::uint64_t>(outcome_of(alone, convention, evaluator)));
    }
    return entries;
  }

  [[nodiscard]] std::vector<Cells> options(std::size_t cell) const override {
    if (rule_.family == HeapRule::Family::own) return own_options_[cell];
    std::vector<Cells> moves;
    for (const HeapOption& option : options_of(rule_, cell)) {
      moves.emplace_back(option.heaps.begin(), option.heaps.begin() + std::max<int>(option.count, 1));
    }
    return moves;
  }

  [[nodiscard]] bool splits() const override { return rule_.splits(); }

  std::optional<Marking> overall(const Values& answer) override {
    if (question.convention == Convention::misere) {
      const Values normal = row(0, Convention::normal);
      if (answer == normal)
        return incorrect(Mistake::normal_for_misere, say("That is the row for normal play."));
      if (answer == flipped(normal)) {
        return incorrect(Mistake::misere_flip,
                         say("That is the normal row flipped. Work the misère row out afresh."));
      }
    } else if (answer.size() > 3 && answer == row(1, Convention::normal) && answer != flipped(truth_)) {
      return incorrect(Mistake::shifted_row,
                       say("Your row seems to start at heap 1. The first cell is heap 0."));
    }
    return CellsExercise::overall(answer);
  }

  HeapRule rule_;
  std::vector<std::vector<Cells>> own_options_;
};

}  // namespace

std::unique_ptr<Exercise> ask_values(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<RowExercise>(question, evaluator);
}

}  // namespace grundy
