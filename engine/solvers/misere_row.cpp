// Misère outcomes of single heaps, for the scale.
#include "core/text.hpp"
#include "impartial/heap_options.hpp"
#include "solvers/misere.hpp"

namespace grundy {
namespace {

constexpr std::uint64_t most_sieve_steps = 300'000'000;

struct Row {
  std::vector<std::uint8_t> outcomes;
  std::size_t done = 0;
  std::uint64_t steps = 0;
};

// Where heaps never split, each P-position marks the heaps that can move to it. An empty heap is N.
void sieve(const HeapRule& rule, Row& row, Work& work) {
  const std::size_t count = row.outcomes.size();
  while (row.done < count && row.steps < most_sieve_steps) {
    const std::size_t heap = row.done++;
    const std::uint64_t before = row.steps;
    if (row.outcomes[heap] == 0 && count_options(rule, heap, 1) == 0) row.outcomes[heap] = 1;
    if (row.outcomes[heap] == 1) continue;
    for (auto amount = rule.next_amount(1); amount && *amount < count - heap;
         amount = rule.next_amount(*amount + 1)) {
      if ((rule.leaves(*amount) & leaves_one) != 0)
        row.outcomes[heap + static_cast<std::size_t>(*amount)] = 1;
      ++row.steps;
    }
    if (row.steps - before > 1000) work.checkpoint({row.done, count, "heaps"});
    work.tick({row.done, count, "heaps"});
  }
}

void search_each(const HeapRule& rule, Row& row, Evaluator& evaluator) {
  const Term term = heaps_term(rule, {});
  MisereSums sums(to_string(rule), evaluator);
  try {
    while (row.done < row.outcomes.size() && row.steps < most_misere_moves) {
      Trees trees;
      sums.add_trees(*term.ruleset, Board::of_numbers({row.done}), trees);
      row.outcomes[row.done] = sums.first_player_wins(trees) ? 1 : 0;
      row.steps += count_options(rule, row.done++, most_moves);
      evaluator.work.checkpoint({row.done, row.outcomes.size(), "heaps"});
    }
  } catch (const Error& error) {
    if (error.code != ErrorCode::limit) throw;
  }
}

}  // namespace

std::vector<std::uint8_t> misere_row(const HeapRule& rule, std::size_t count, Evaluator& evaluator) {
  Row& row = evaluator.work.kept<Row>(cat({to_string(rule), " ", count}));
  row.outcomes.resize(count);
  if (rule.splits()) {
    search_each(rule, row, evaluator);
  } else {
    sieve(rule, row, evaluator.work);
  }
  return {row.outcomes.begin(), row.outcomes.begin() + static_cast<std::ptrdiff_t>(row.done)};
}

}  // namespace grundy
