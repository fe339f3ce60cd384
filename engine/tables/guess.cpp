#include "tables/guess.hpp"

#include "core/text.hpp"
#include "notation/value_writer.hpp"

namespace grundy {
namespace {

using language::Number;
using language::State;
using language::Whole;
using language::Words;

struct Trial {
  Comparison found;
  std::size_t done = 0;
  std::size_t worst = 0;  // The cell of the counterexample.
};

Heap total_of(State at) {
  Heap total = 0;
  for (const Whole number : at) total += static_cast<Heap>(number);
  return total;
}

template <class Agrees>
void compare_cells(Trial& trial, const Region& region, const RegionValues& truth, Work& work, Agrees agrees) {
  Comparison& found = trial.found;
  found.wrong.resize(truth.outcomes.size());
  for (Words at; trial.done < found.wrong.size(); work.tick({trial.done, found.wrong.size(), "positions"})) {
    const std::size_t cell = trial.done;
    region.locate(cell, at);
    const bool counts = truth.outcomes[cell] != RegionValues::none;
    if (counts && !agrees(at, cell)) {
      found.wrong[cell] = 1;
      ++found.wrong_count;
      if (!found.counterexample || total_of(at) < total_of(*found.counterexample)) {
        found.counterexample = at;
        trial.worst = cell;
      }
    }
    found.checked += counts ? 1 : 0;
    ++trial.done;
  }
}

Message agreement(const TabledGame& game, const Region& region, const Comparison& found) {
  if (found.checked == 0)
    fail_unsupported(fault("nothing-to-compare", "This range holds no position of the game."));
  Words last;
  region.locate(region.cells() - 1, last);
  return say(
      "It agrees up to {last}, in {count, plural, one {# position} other {all # positions}} that were "
      "checked. "
      "That is evidence, and not a proof.",
      {verbatim(language::spell_values(game.letters(last.size()), last)), found.checked});
}

Message place_of(const TabledGame& game, State at) {
  return verbatim(language::spell_values(game.letters(at.size()), at));
}

bool equals_number(Game value, Number number, const GameStore& games) {
  if (!number.is_defined() || !games.is_number(value)) return false;
  return games.as_compact(value).value().number * Dyadic(number.bottom()) == Dyadic(number.top());
}

}  // namespace

const Comparison& test_formula(const language::Formula& formula, std::string_view name,
                               const TabledGame& game, const Region& region, Evaluator& evaluator) {
  const RegionValues& truth = solve_region(game, region, Convention::normal, evaluator);
  if (!truth.cycle.empty()) {
    fail_unsupported(fault("formula-with-cycle",
                           "Play can go round for ever ({cycle}), so there are no values to compare. "
                           "Try a condition for the P-positions.",
                           {verbatim(join(truth.cycle, " → "))}));
  }
  const bool impartial = game.rules->is_always_impartial();
  auto& trial = evaluator.work.kept<Trial>(cat({"formula ", name}));
  compare_cells(trial, region, truth, evaluator.work, [&](State at, std::size_t cell) {
    const Number guess = formula.value(at);
    if (!impartial) return equals_number(Game{truth.values[cell]}, guess, evaluator.games);
    return guess.is_whole() && guess.top() == Whole{truth.values[cell]};
  });
  Comparison& found = trial.found;
  if (!found.counterexample) {
    found.verdict = agreement(game, region, found);
    return found;
  }
  const Message place = place_of(game, *found.counterexample);
  const std::uint32_t stored = truth.values[trial.worst];
  const Message value =
      impartial ? as_number(stored) : as_value(format(Game{stored}, evaluator.games, evaluator.work));
  const Number guess = formula.value(*found.counterexample);
  found.verdict = guess.is_defined() ? say("At {place} the formula gives {guess}, but the value is {value}.",
                                           {place, as_value(guess.to_string()), value})
                                     : say("At {place} the formula gives nothing, but the value is {value}.",
                                           {place, value});
  return found;
}

const Comparison& test_condition(const language::Condition& condition, std::string_view name,
                                 const TabledGame& game, const Region& region, Convention convention,
                                 Evaluator& evaluator) {
  const RegionValues& truth = solve_region(game, region, convention, evaluator);
  const auto is_p = [&](std::size_t cell) { return Outcome{truth.outcomes[cell]} == Outcome::previous; };
  auto& trial = evaluator.work.kept<Trial>(cat({"condition ", name}));
  compare_cells(trial, region, truth, evaluator.work,
                [&](State at, std::size_t cell) { return condition.holds(at) == is_p(cell); });
  Comparison& found = trial.found;
  if (!found.counterexample) {
    found.verdict = agreement(game, region, found);
    return found;
  }
  const Message place = place_of(game, *found.counterexample);
  found.verdict = is_p(trial.worst)
                      ? say("At {place} the condition fails, but that is a P-position.", {place})
                      : say("At {place} the condition holds, but that is not a P-position.", {place});
  return found;
}

}  // namespace grundy
