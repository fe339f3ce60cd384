#include "homework/kinds/cells.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "homework/working.hpp"
#include "notation/plain_text.hpp"

namespace grundy {
namespace {

// Places in `outcome_entries`.
constexpr std::uint64_t p_entry = 0;
constexpr std::uint64_t n_entry = 1;

Message reason_for(std::uint64_t entry) {
  if (entry == p_entry) return say("Every move leads to an N-position, so it is P.");
  if (entry == n_entry) return say("Some move leads to a P-position, so it is N.");
  return say("No move leads to a P-position, but one leads to a draw, so it is D.");
}

}  // namespace

Entries entries_of(const Question& question) {
  if (!question.outcomes && question.convention == Convention::normal) return Entries::values;
  return question.winning_words ? Entries::wins : Entries::outcomes;
}

Control cells_control(Entries entries, bool draws) {
  Control control;
  control.kind = "cells";
  for (std::uint64_t entry = 0; entries != Entries::values && entry <= n_entry + (draws ? 1 : 0); ++entry) {
    control.choices.push_back({entry_text(entry, Entries::outcomes), verbatim(entry_text(entry, entries))});
  }
  return control;
}

CellsExercise::CellsExercise(const Question& asked, const Evaluator& solver, CellKind kind)
    : Exercise(asked, solver), entries_(entries_of(question)), kind_(kind) {
  claims_ = Claims::several;
  control = cells_control(entries_, false);
}

Solution CellsExercise::solve() {
  Solution solution{row_text(truth_), {}, {}};
  solution.hint({kind_ == CellKind::heap
                     ? say("Start with each heap that has no move, and work backwards from there.")
                     : say("Start with each vertex that has no move, and work backwards from there."),
                 rule_text()});
  if (entries_ != Entries::values && splits()) {
    solution.hint(
        {question.convention == Convention::misere
             ? say("Two heaps together must be worked out as a position of their own.")
             : say("Two N-positions may add up to either outcome, so find the Grundy values first.")});
  }
  const std::size_t middle = order_[order_.size() / 2];
  if (const Cells seen = looked_at(middle); !seen.empty() && seen.size() <= most_shown) {
    solution.hint({say("For {cell}, look at {cells}.", {names_of({middle}), names_of(seen)})});
  }
  for (std::size_t i = 0; i < std::min(order_.size(), 2 * most_shown); ++i) {
    solution.steps.push_back(step_for(order_[i]));
  }
  if (order_.size() > 2 * most_shown)
    solution.steps.push_back(say("Going on so gives {row}.", {verbatim(solution.key)}));
  return solution;
}

std::optional<Marking> CellsExercise::overall(const Values& answer) {
  if (entries_ == Entries::values || answer != flipped(truth_)) return std::nullopt;
  return incorrect(
      Mistake::p_n_swapped,
      say("Check what the letters mean: in a P-position the previous player wins, not the one to move."));
}

Values CellsExercise::flipped(Values row) {
  for (std::uint64_t& entry : row) entry ^= entry <= n_entry ? 1 : 0;
  return row;
}

Reading CellsExercise::read(std::string_view answer) {
  answer_ = read_cells_answer(answer, cells, entries_);
  if (rule) return formula_reading(row_text(answer_));
  std::vector<std::string> pairs;
  for (std::size_t i = 0; i < cells.size(); ++i)
    pairs.push_back(cat({cells[i], " = ", entry_text(answer_[i], entries_)}));
  return formula_reading(join(pairs, ", "));
}

Marking CellsExercise::judge() {
  const auto wrong =
      std::find_if(order_.begin(), order_.end(), [&](std::size_t i) { return answer_[i] != truth_[i]; });
  if (wrong == order_.end())
    return correct(kind_ == CellKind::heap ? say("Every heap agrees with its options.")
                                           : say("Every vertex agrees with its options."));
  const std::size_t cell = *wrong;
  Marking marking = overall(answer_).value_or(incorrect(Mistake::none, rule_text()));
  if (marking.mistake == Mistake::none) {
    marking.mistake = mistake_at(cell);
    if (marking.mistake != Mistake::none && entries_ == Entries::values)
      marking.feedback = advice_on(marking.mistake);
  }
  marking.cell = cell;
  marking.look_at = looked_at(cell);
  Message place = say("It has no move.");
  if (!options(cell).empty()) {
    place = marking.look_at.size() > most_shown ? Message()
                                                : say("Look at {cells}.", {names_of(marking.look_at)});
  }
  marking.feedback =
      paragraph({say("The first mistake is at {cell}.", {names_of({cell})}), place, marking.feedback});
  return marking;
}

Message CellsExercise::rule_text() const {
  if (entries_ == Entries::values) {
    return splits() ? say("Nim-add the heaps that each move leaves, and take the mex of those sums.")
                    : say("Each value is the mex of the values that can be moved to.");
  }
  return question.convention == Convention::misere
             ? say("Under misère play a position is N if it has no move, or a move to a P-position.")
             : say("A position is N if some move leads to a P-position, and P if every move leads to an "
                   "N-position.");
}

Values CellsExercise::values_reached(std::size_t cell, const Values& row, bool carry) const {
  Values values;
  for (const Cells& option : options(cell)) {
    std::uint64_t sum = 0;
    for (const std::size_t part : option) sum = carry ? sum + row[part] : sum ^ row[part];
    values.push_back(sum);
  }
  return values;
}

bool CellsExercise::follows(Mistake habit, std::size_t cell) const {
  return mex_under(habit, values_reached(cell, answer_, habit == Mistake::ordinary_sum)) == answer_[cell];
}

// Several habits may give the same wrong entry. The one that fits most of the student's other entries wins.
Mistake CellsExercise::mistake_at(std::size_t cell) const {
  if (entries_ != Entries::values) {
    const bool missed = answer_[cell] == p_entry && truth_[cell] == n_entry && !options(cell).empty();
    return missed && !splits() ? Mistake::option_left_out : Mistake::none;
  }
  Mistake best = mex_mistake(values_reached(cell, truth_, false), answer_[cell]);
  // An option that is left out is a slip, which a habit explains better only if it fits nearly every cell.
  std::size_t most = best == Mistake::option_left_out ? cells.size() * 3 / 4 : 0;
  for (const Mistake habit : {Mistake::largest_plus_one, Mistake::counted_from_one, Mistake::ordinary_sum}) {
    if (!follows(habit, cell)) continue;
    std::size_t fits = 0;
    for (std::size_t i = 0; i < std::min(cells.size(), 2 * most_shown); ++i)
      fits += follows(habit, i) ? 1 : 0;
    fits += cells.size() - std::min(cells.size(), 2 * most_shown);
    if (fits <= most) continue;
    most = fits;
    best = habit;
  }
  return best;
}

Cells CellsExercise::looked_at(std::size_t cell) const {
  std::vector<char> seen(cells.size());
  for (const Cells& option : options(cell)) {
    for (const std::size_t part : option) seen[part] = 1;
  }
  Cells found;
  for (std::size_t i = 0; i < seen.size(); ++i) {
    if (seen[i] != 0) found.push_back(i);
  }
  return found;
}

Message CellsExercise::names_of(const Cells& some) const {
  const Message names = all_of(each(some, [&](std::size_t cell) { return verbatim(cells[cell]); }));
  return kind_ == CellKind::heap
             ? say("{count, plural, one {heap {names}} other {heaps {names}}}", {some.size(), names})
             : say("{count, plural, one {vertex {names}} other {vertices {names}}}", {some.size(), names});
}

std::string CellsExercise::row_text(const Values& row) const {
  std::vector<std::string> texts;
  for (const std::uint64_t entry : row) texts.push_back(entry_text(entry, entries_));
  return join(texts, " ");
}

Message CellsExercise::targets_of(std::size_t cell) const {
  const std::vector<Cells> moves = options(cell);
  Messages targets;
  for (std::size_t i = 0; i < std::min(moves.size(), most_shown); ++i) {
    std::vector<std::string> parts;
    for (const std::size_t part : moves[i]) parts.push_back(cells[part]);
    targets.push_back(verbatim(join(parts, " + ")));
  }
  if (moves.size() > most_shown) targets.push_back(say("more"));
  return any_of(targets);
}

Message CellsExercise::step_for(std::size_t cell) const {
  const bool heap = kind_ == CellKind::heap;
  const Message name = verbatim(cells[cell]);
  const Message entry = verbatim(entry_text(truth_[cell], entries_));
  if (options(cell).empty()) {
    return heap ? say("Heap {name} has no move, so it is {entry}.", {name, entry})
                : say("Vertex {name} has no move, so it is {entry}.", {name, entry});
  }
  const Message targets = targets_of(cell);
  if (entries_ == Entries::values) {
    Values values = values_reached(cell, truth_, false);
    const bool cut = values.size() > most_shown;
    values.resize(std::min(values.size(), most_shown));
    const Message set = verbatim(cat({"{", numbers_text(values), cut ? ", …}" : "}"}));
    return heap ? say("Heap {name} moves to {targets}: mex{set} = {entry}.", {name, targets, set, entry})
                : say("Vertex {name} moves to {targets}: mex{set} = {entry}.", {name, targets, set, entry});
  }
  return paragraph({heap ? say("Heap {name} moves to {targets}.", {name, targets})
                         : say("Vertex {name} moves to {targets}.", {name, targets}),
                    reason_for(truth_[cell])});
}

}  // namespace grundy
