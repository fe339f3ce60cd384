#include "tables/assessment.hpp"

#include <utility>

#include "own/repetition.hpp"
#include "solvers/sums.hpp"

namespace grundy {

Assessment assess(const Position& position, Convention convention, Evaluator& evaluator) {
  if (std::optional<Repetition> repeats = repetition_of(position, convention, evaluator, false))
    return {repeats->outcome, std::nullopt, std::move(repeats->cycle)};
  if (convention == Convention::normal)
    return {outcome_of(position, convention, evaluator), value_if_known(position, evaluator), {}};
  const OwnGame* own = places_of(position).size() == 1 ? as_own(*position.terms[0].ruleset) : nullptr;
  if (own == nullptr || !own->is_always_impartial() || own->book().splits || own->recognised())
    return {outcome_of(position, convention, evaluator), std::nullopt, {}};
  OwnSolver& solver = own->solver(OwnSolver::Seeks::misere_win, evaluator);
  const bool wins = solver.solve(own->state_of(position.terms[0].parts[0]), evaluator.work) != 0;
  return {wins ? Outcome::next : Outcome::previous, std::nullopt, {}};
}

Outcome outcome_with_draws(const Position& position, Convention convention, Evaluator& evaluator) {
  return unless_it_repeats(
      position, convention, evaluator, [&] { return outcome_of(position, convention, evaluator); },
      [](const Repetition& repeats) { return repeats.outcome; });
}

std::vector<std::uint8_t> own_misere_row(const HeapRule& rule, std::size_t count, Evaluator& evaluator) {
  struct Row {
    std::vector<std::uint8_t> wins;
    bool stopped = false;
  };
  auto& [wins, stopped] = evaluator.work.kept<Row>(to_string(rule));
  while (wins.size() < count && !stopped) {
    const Position heap{{heaps_term(rule, {wins.size()})}};
    try {
      static_cast<void>(value_of(heap, evaluator));
      wins.push_back(assess(heap, Convention::misere, evaluator).outcome == Outcome::next ? 1 : 0);
    } catch (const Error& error) {
      if (error.code != ErrorCode::limit || wins.empty()) throw;
      stopped = true;
    }
    evaluator.work.tick({wins.size(), count, "heaps"});
  }
  return wins;
}

}  // namespace grundy
