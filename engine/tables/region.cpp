#include "tables/region.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "own/repetition.hpp"
#include "solvers/board_values.hpp"
#include "solvers/misere_sums.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

using language::Words;
using Seeks = OwnSolver::Seeks;

// A game may have no bound for a choice along an edge of its table, as when a cake has no columns.
constexpr std::size_t most_refused_cells = 5'000;

class Survey {
 public:
  const RegionValues& solve(const TabledGame& game, const Region& region, Convention convention,
                            Evaluator& evaluator) {
    if (refusal_) throw Error(*refusal_);
    const std::size_t cells = region.cells();
    if (found_.outcomes.empty()) {
      found_.outcomes.assign(cells, RegionValues::none);
      if (convention == Convention::normal) found_.values.resize(cells);
    }
    try {
      if (!repeats_) fill(game, region, convention, evaluator);
      if (repeats_ && found_.cycle.empty()) fill_with_draws(game, region, convention, evaluator.work);
    } catch (const Error& error) {
      refusal_ = error;
      throw;
    } catch (Paused& paused) {
      paused.progress = {done_, cells, "positions"};
      throw;
    }
    return found_;
  }

 private:
  void fill(const TabledGame& game, const Region& region, Convention convention, Evaluator& evaluator) {
    const bool impartial = game.rules->is_always_impartial();
    const bool misere = convention == Convention::misere;
    if (misere && !impartial) fail_partizan();
    OwnSolver* solver = nullptr;
    if (game.own && impartial && (misere ? !game.own->book().splits : !game.own->recognised()))
      solver = &game.own->solver(misere ? Seeks::misere_win : Seeks::nimber, evaluator);
    const bool starts = region.size.size() == game.start_letters.size();
    for (Words at; done_ < found_.outcomes.size(); evaluator.work.tick({})) {
      region.locate(done_, at);
      try {
        if (solver != nullptr && game.has(at)) {
          const std::uint32_t value =
              solver->solve(starts ? started(game.own->book(), at) : at, evaluator.work);
          record(value == 0 ? Outcome::previous : Outcome::next, value);
        } else if (game.has(at)) {
          record(game.position(at), convention, evaluator);
        }
      } catch (const Error& error) {
        repeats_ = error.id == game_cycle && impartial && !game.own->book().splits;
        if (repeats_) return;
        if (error.id != "unbounded-choice" ||
            ++refused_ > std::min(most_refused_cells, found_.outcomes.size() / 2))
          throw;
        if (!found_.problem) found_.problem = error;
      }
      ++done_;
    }
  }

  void record(Outcome outcome, std::uint32_t value) {
    found_.outcomes[done_] = static_cast<std::uint8_t>(outcome);
    if (found_.has_values()) found_.values[done_] = value;
  }

  void record(const Position& position, Convention convention, Evaluator& evaluator) {
    if (convention == Convention::misere) return record(outcome_of(position, convention, evaluator), 0);
    const Game value = value_of(*position.terms[0].ruleset, position.terms[0].parts[0], evaluator);
    auto stored = static_cast<std::uint64_t>(value);
    if (is_impartial(position)) stored = index_of(evaluator.games.as_nimber(value).value());
    if (stored > UINT32_MAX)
      fail_limit(fault("table-values-too-large", "These values are too large for a table."));
    record(evaluator.games.outcome(value, evaluator.work), static_cast<std::uint32_t>(stored));
  }

  void fill_with_draws(const TabledGame& game, const Region& region, Convention convention, Work& work) {
    for (Words at; listed_ < found_.outcomes.size(); work.tick({})) {
      region.locate(listed_, at);
      if (game.has(at)) {
        cells_.push_back(listed_);
        roots_.push_back(game.own->state_of(game.own->board_for(at)));
      }
      ++listed_;
    }
    graph_.solve(*game.own, roots_, convention, work);
    found_.values.clear();
    for (std::size_t i = 0; i < roots_.size(); ++i) {
      const Vertex vertex = graph_.find(roots_[i]).value();
      found_.outcomes[cells_[i]] = static_cast<std::uint8_t>(graph_.outcome(vertex));
      if (found_.cycle.empty()) found_.cycle = graph_.cycle_from(vertex);
    }
  }

  RegionValues found_;
  std::optional<Error> refusal_;
  std::size_t done_ = 0;
  std::size_t refused_ = 0;

  bool repeats_ = false;
  std::size_t listed_ = 0;
  std::vector<std::size_t> cells_;
  std::vector<Words> roots_;
  PlayGraph graph_;
};

}  // namespace

std::size_t Region::cells() const {
  Heap count = 1;
  for (std::size_t axis = 0; axis < size.size(); ++axis) {
    count *= std::min<Heap>(size[axis], most_cells + 1);
    if (count > most_cells || from[axis] > largest_heap - most_cells) {
      fail_limit(fault("region-too-large",
                       "A table can have at most {most, number} cells, and numbers up to 10^18.",
                       {most_cells}));
    }
  }
  return static_cast<std::size_t>(count);
}

void Region::locate(std::size_t cell, Words& at) const {
  at.resize(size.size());
  for (std::size_t axis = size.size(); axis-- > 0; cell /= static_cast<std::size_t>(size[axis]))
    at[axis] = static_cast<language::Whole>(from[axis] + cell % static_cast<std::size_t>(size[axis]));
}

const RegionValues& solve_region(const TabledGame& game, const Region& region, Convention convention,
                                 Evaluator& evaluator) {
  game.check_letters(region.size.size());
  std::string key = cat({game.rules->key(), static_cast<int>(convention)});
  for (std::size_t axis = 0; axis < region.size.size(); ++axis)
    key += cat({" ", region.from[axis], "+", region.size[axis]});
  return evaluator.work.kept<Survey>(key).solve(game, region, convention, evaluator);
}

}  // namespace grundy
