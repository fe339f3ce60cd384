// Questions with one entry for each cell: a row of heaps, or the vertices of a graph.
#include <algorithm>

#include "core/text.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/working.hpp"
#include "impartial/graph_labels.hpp"
#include "impartial/nim_sequence.hpp"
#include "impartial/rule_words.hpp"
#include "notation/answers/cells_answer.hpp"
#include "notation/graph_notation.hpp"
#include "notation/rule_notation.hpp"
#include "rulesets/sums.hpp"

namespace grundy {
namespace {

constexpr std::size_t most_cells = 200;

// Places in `outcome_entries`.
constexpr std::uint64_t p_entry = 0;
constexpr std::uint64_t n_entry = 1;

using Cells = std::vector<std::size_t>;

// Both are labelled backwards: each cell from its options, where an option is the sum of up to three cells.
class CellsExercise : public Exercise {
 public:
  CellsExercise(const Question& asked, const Evaluator& solver, std::string_view noun)
      : Exercise(asked, solver),
        entries_(question.outcomes || question.convention == Convention::misere ? Entries::outcomes
                                                                                : Entries::values),
        noun_(noun) {}

  Solution solve() final {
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

 protected:
  [[nodiscard]] virtual std::vector<Cells> options(std::size_t cell) const = 0;
  [[nodiscard]] virtual bool splits() const { return false; }
  // A mistake that explains the whole answer.
  virtual std::optional<Marking> overall(const Values& answer) {
    if (entries_ != Entries::outcomes || answer != flipped(truth_)) return std::nullopt;
    return incorrect(
        Mistake::p_n_swapped,
        "Check what the letters mean: in a P-position the previous player wins, not the one to move.");
  }

  static Values flipped(Values row) {
    for (std::uint64_t& entry : row) entry ^= entry <= n_entry ? 1 : 0;
    return row;
  }

  Entries entries_;
  Values truth_;
  Cells order_;  // Each cell comes after those that decide it.

 private:
  std::string read(std::string_view answer) final {
    answer_ = read_cells_answer(answer, cells, entries_, noun_);
    if (rule) return row_text(answer_);
    std::vector<std::string> pairs;
    for (std::size_t i = 0; i < cells.size(); ++i)
      pairs.push_back(cat({cells[i], " = ", entry_text(answer_[i], entries_)}));
    return join(pairs, ", ");
  }

  Marking judge() final {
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

  [[nodiscard]] std::string_view rule_text() const {
    if (entries_ == Entries::values) {
      return splits() ? "Nim-add the heaps that each move leaves, and take the mex of those sums."
                      : "Each value is the mex of the values that can be moved to.";
    }
    return question.convention == Convention::misere
               ? "Under misère play a position is N if it has no move, or a move to a P-position."
               : "A position is N if some move leads to a P-position, and P if every move leads to an "
                 "N-position.";
  }

  [[nodiscard]] Values option_values(std::size_t cell, const Values& row, bool carry) const {
    Values values;
    for (const Cells& option : options(cell)) {
      std::uint64_t sum = 0;
      for (const std::size_t part : option) sum = carry ? sum + row[part] : sum ^ row[part];
      values.push_back(sum);
    }
    return values;
  }

  [[nodiscard]] bool follows(Mistake habit, std::size_t cell) const {
    return mex_under(habit, option_values(cell, answer_, habit == Mistake::ordinary_sum)) == answer_[cell];
  }

  // Several habits may give the same wrong entry. The one that fits most of the student's other entries wins.
  [[nodiscard]] Mistake mistake_at(std::size_t cell) const {
    if (entries_ == Entries::outcomes) {
      const bool missed = answer_[cell] == p_entry && truth_[cell] == n_entry && !options(cell).empty();
      return missed && !splits() ? Mistake::option_left_out : Mistake::none;
    }
    Mistake best = mex_mistake(option_values(cell, truth_, false), answer_[cell]);
    // An option that is left out is a slip, which a habit explains better only if it fits nearly every cell.
    std::size_t most = best == Mistake::option_left_out ? cells.size() * 3 / 4 : 0;
    for (const Mistake habit :
         {Mistake::largest_plus_one, Mistake::counted_from_one, Mistake::ordinary_sum}) {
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

  [[nodiscard]] Cells looked_at(std::size_t cell) const {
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

  [[nodiscard]] std::string names_of(const Cells& some) const {
    std::vector<std::string> names;
    for (const std::size_t cell : some) names.push_back(cells[cell]);
    const std::string_view plural = rule ? "heaps" : "vertices";
    return cat({some.size() == 1 ? noun_ : plural, " ", in_words(names, "and")});
  }

  [[nodiscard]] std::string row_text(const Values& row) const {
    std::vector<std::string> texts;
    for (const std::uint64_t entry : row) texts.push_back(entry_text(entry, entries_));
    return join(texts, " ");
  }

  [[nodiscard]] std::string step_for(std::size_t cell) const {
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
      Values values = option_values(cell, truth_, false);
      const bool cut = values.size() > most_shown;
      values.resize(std::min(values.size(), most_shown));
      return cat({start, ": mex{", numbers_text(values), cut ? ", …" : "", "} = ", entry, "."});
    }
    constexpr std::array reasons{"Every move leads to an N-position", "Some move leads to a P-position",
                                 "No move leads to a P-position, but one leads to a draw"};
    return cat({start, ". ", reasons[truth_[cell]], ", so it is ", entry, "."});
  }

  std::string_view noun_;
  Values answer_;
};

std::size_t parse_count(std::string_view text) {
  Scanner in(text);
  const std::size_t count = in.whole("the number of heaps", most_cells);
  if (count == 0) in.fail_from(0, "A row needs at least one heap.");
  in.expect_end();
  return count;
}

class RowExercise final : public CellsExercise {
 public:
  RowExercise(const Question& asked, const Evaluator& solver)
      : CellsExercise(asked, solver, "heap"), rule_(question.read(Field::rule, parse_rule)) {
    rule = rule_;
    const std::size_t count = question.read(Field::count, parse_count);
    for (std::size_t heap = 0; heap < count; ++heap) {
      cells.push_back(cat({heap}));
      order_.push_back(heap);
    }
    truth_ = row(0, question.convention);
    const bool values = entries_ == Entries::values;
    prompt =
        cat({values ? "Give the Grundy values of heaps 0 to " : "Write P or N for heaps 0 to ", count - 1,
             " in ", to_string(rule_), convention_words(question.convention), ". ", rule_in_words(rule_)});
    wanted = values ? "Type one number for each heap, from heap 0 on, with spaces between."
                    : "Type P or N for each heap, from heap 0 on.";
  }

 private:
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
      if (answer == normal) return incorrect(Mistake::normal_for_misere, "That is the row for normal play.");
      if (answer == flipped(normal)) {
        return incorrect(Mistake::misere_flip,
                         "That is the normal row flipped. Work the misère row out afresh.");
      }
    } else if (answer.size() > 3 && answer == row(1, Convention::normal) && answer != flipped(truth_)) {
      return incorrect(Mistake::shifted_row, "Your row seems to start at heap 1. The first cell is heap 0.");
    }
    return CellsExercise::overall(answer);
  }

  HeapRule rule_;
};

class LabelsExercise final : public CellsExercise {
 public:
  LabelsExercise(const Question& asked, const Evaluator& solver)
      : CellsExercise(asked, solver, "vertex"),
        graph_(question.read(Field::graph, [](std::string_view text) { return read_graph(text); })) {
    if (graph_.size() == 0) fail_field(ErrorCode::syntax, "graph", "This graph has no vertex.");
    if (graph_.size() > most_cells) {
      fail_field(ErrorCode::limit, "graph",
                 cat({"A graph to label can have at most ", most_cells, " vertices."}));
    }
    const GraphLabels labels = label_graph(graph_);
    const bool loops = !labels.cycle.empty();
    if (loops && !question.outcomes) {
      fail_field(ErrorCode::unsupported, "graph",
                 "This graph has a cycle, so some vertices have no Grundy value. Ask for P and N instead.");
    }
    order_.assign(labels.order.begin(), labels.order.end());
    for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) {
      cells.emplace_back(graph_.names[vertex]);
      truth_.push_back(question.outcomes ? outcome_entries.find(letter_of(labels.outcomes[vertex]))
                                         : labels.values[vertex]);
    }
    prompt = "Label each vertex of the graph with its Grundy value.";
    wanted = "Type a number for each vertex, in order or by name, as in “x = 5, y = 7”.";
    if (!question.outcomes) return;
    prompt = cat({"Label each vertex of the graph P or N", loops ? ", or D for a draw." : "."});
    wanted = "Type a letter for each vertex, in order or by name, as in “x = P, y = N”.";
  }

 private:
  [[nodiscard]] std::vector<Cells> options(std::size_t cell) const override {
    std::vector<Cells> moves;
    for (const Vertex option : graph_.options[static_cast<Vertex>(cell)]) moves.push_back({option});
    return moves;
  }

  Graph graph_;
};

}  // namespace

std::unique_ptr<Exercise> ask_values(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<RowExercise>(question, evaluator);
}

std::unique_ptr<Exercise> ask_labels(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<LabelsExercise>(question, evaluator);
}

}  // namespace grundy
