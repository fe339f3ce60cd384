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

}  // namespace

CellsExercise::CellsExercise(const Question& asked, const Evaluator& solver, std::string_view noun)
    : Exercise(asked, solver),
      entries_(question.outcomes || question.convention == Convention::misere ? Entries::outcomes
                                                                              : Entries::values),
      noun_(noun) {
  claims_ = Claims::several;
}

Solution CellsExercise::solve() {
  Solution solution{row_text(truth_), {}, {}};
  solution.hint(
      {cat({"Start with each ", noun_, " that has no move, and work backwards from there."}), rule_text()});
  if (entries_ == Entries::outcomes && splits()) {
    solution.hint({question.convention == Convention::misere
                       ? "Two heaps together must be worked out as a position of their own."
                       : "Two N-positions may add up to either outcome, so find the Grundy values first."});
  }
  const std::size_t middle = order_[order_.size() / 2];
  if (const Cells seen = looked_at(middle); !seen.empty() && seen.size() <= most_shown) {
    solution.hint({cat({"For ", noun_, " ", cells[middle], ", look at ", names_of(seen), "."})});
  }
  for (std::size_t i = 0; i < std::min(order_.size(), 2 * most_shown); ++i) {
    solution.steps.push_back(step_for(order_[i]));
  }
  if (order_.size() > 2 * most_shown)
    solution.steps.push_back(cat({"Going on so gives ", solution.key, "."}));
  return solution;
}

std::optional<Marking> CellsExercise::overall(const Values& answer) {
  if (entries_ != Entries::outcomes || answer != flipped(truth_)) return std::nullopt;
  return incorrect(
      Mistake::p_n_swapped,
      "Check what the letters mean: in a P-position the previous player wins, not the one to move.");
}

Values CellsExercise::flipped(Values row) {
  for (std::uint64_t& entry : row) entry ^= entry <= n_entry ? 1 : 0;
  return row;
}

std::string CellsExercise::read(std::string_view answer) {
  answer_ = read_cells_answer(answer, cells, entries_, noun_);
  if (rule) return row_text(answer_);
  std::vector<std::string> pairs;
  for (std::size_t i = 0; i < cells.size(); ++i)
    pairs.push_back(cat({cells[i], " = ", entry_text(answer_[i], entries_)}));
  return join(pairs, ", ");
}

Marking CellsExercise::judge() {
  const auto wrong =
      std::find_if(order_.begin(), order_.end(), [&](std::size_t i) { return answer_[i] != truth_[i]; });
  if (wrong == order_.end()) return correct(cat({"Every ", noun_, " agrees with its options."}));
  const std::size_t cell = *wrong;
  Marking marking = overall(answer_).value_or(incorrect(Mistake::none, rule_text()));
  if (marking.mistake == Mistake::none) {
    marking.mistake = mistake_at(cell);
    if (marking.mistake != Mistake::none && entries_ == Entries::values)
      marking.feedback = advice_on(marking.mistake);
  }
  marking.cell = cell;
  marking.look_at = looked_at(cell);
  std::string place = "It has no move.";
  if (!options(cell).empty()) {
    place = marking.look_at.size() > most_shown ? "" : cat({"Look at ", names_of(marking.look_at), "."});
  }
  marking.feedback = cat({"The first mistake is at ", noun_, " ", cells[cell], ". ", place,
                          place.empty() ? "" : " ", marking.feedback});
  return marking;
}

std::string_view CellsExercise::rule_text() const {
  if (entries_ == Entries::values) {
    return splits() ? "Nim-add the heaps that each move leaves, and take the mex of those sums."
                    : "Each value is the mex of the values that can be moved to.";
  }
  return question.convention == Convention::misere
             ? "Under misère play a position is N if it has no move, or a move to a P-position."
             : "A position is N if some move leads to a P-position, and P if every move leads to an "
               "N-position.";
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
  if (entries_ == Entries::outcomes) {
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

std::string CellsExercise::names_of(const Cells& some) const {
  std::vector<std::string> names;
  for (const std::size_t cell : some) names.push_back(cells[cell]);
  const std::string_view plural = rule ? "heaps" : "vertices";
  return cat({some.size() == 1 ? noun_ : plural, " ", in_words(names, "and")});
}

std::string CellsExercise::row_text(const Values& row) const {
  std::vector<std::string> texts;
  for (const std::uint64_t entry : row) texts.push_back(entry_text(entry, entries_));
  return join(texts, " ");
}

std::string CellsExercise::step_for(std::size_t cell) const {
  const std::vector<Cells> moves = options(cell);
  const std::string subject = cat({rule ? "Heap " : "Vertex ", cells[cell]});
  const std::string entry = entry_text(truth_[cell], entries_);
  if (moves.empty()) return cat({subject, " has no move, so it is ", entry, "."});
  std::vector<std::string> targets;
  for (std::size_t i = 0; i < std::min(moves.size(), most_shown); ++i) {
    std::vector<std::string> parts;
    for (const std::size_t part : moves[i]) parts.push_back(cells[part]);
    targets.push_back(join(parts, " + "));
  }
  if (moves.size() > most_shown) targets.emplace_back("more");
  const std::string start = cat({subject, " moves to ", in_words(targets, "or")});
  if (entries_ == Entries::values) {
    Values values = values_reached(cell, truth_, false);
    const bool cut = values.size() > most_shown;
    values.resize(std::min(values.size(), most_shown));
    return cat({start, ": mex{", numbers_text(values), cut ? ", …" : "", "} = ", entry, "."});
  }
  constexpr std::array reasons{"Every move leads to an N-position", "Some move leads to a P-position",
                               "No move leads to a P-position, but one leads to a draw"};
  return cat({start, ". ", reasons[truth_[cell]], ", so it is ", entry, "."});
}

}  // namespace grundy
