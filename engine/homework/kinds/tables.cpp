// The values, or the outcomes, of a game on two numbers.
#include <algorithm>

#include "core/text.hpp"
#include "homework/answers/gist.hpp"
#include "homework/kinds/asked_region.hpp"
#include "homework/kinds/cells.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/position_facts.hpp"
#include "homework/wording.hpp"
#include "homework/working.hpp"
#include "notation/plain_text.hpp"
#include "notation/position_notation.hpp"
#include "notation/scanner.hpp"
#include "notation/value_reader.hpp"
#include "notation/value_writer.hpp"
#include "solvers/brief_value.hpp"

namespace grundy {
namespace {

constexpr std::size_t most_diagnosed_cell_options = 2'000;

class TableExercise final : public Exercise {
 public:
  TableExercise(const Question& asked, const Evaluator& solver)
      : Exercise(asked, solver), asked_(question, 2), entries_(entries_of(question)) {
    if (asked_.letters.size() > 2) {
      fail_field(ErrorCode::unsupported, "rule",
                 fault("game-has-no-table", "A table is for a game on one number, or on two."));
    }
    if (entries_ != Entries::values && !asked_.is_impartial()) {
      fail_field(ErrorCode::unsupported, "outcomes",
                 fault("impartial-needed", "The players differ in this game, so ask for its values."));
    }
    const std::vector<Heap>& size = asked_.region.size =
        asked_.numbers_in(question, Field::count, most_asked_cells);
    if (asked_.region.cells() == 0 || asked_.region.cells() > most_asked_cells) {
      fail_field(ErrorCode::limit, "count",
                 fault("table-too-large", "A table to fill in can have from 1 to {most} cells.",
                       {most_asked_cells}));
    }
    truth_ = &solve_region(asked_.game, asked_.region, question.convention, evaluator);
    if (entries_ == Entries::values) require_values(*truth_);
    for (std::size_t cell = 0; cell < truth_->outcomes.size(); ++cell) add_cell(cell);
    rule = asked_.heap_rule();
    claims_ = Claims::several;
    control = cells_control(entries_, !truth_->cycle.empty());
    control.values = !asked_.is_impartial();
    for (std::size_t axis = 0; axis < 2 && size.size() == 2; ++axis) {
      control.letters.push_back(asked_.letters[axis]);
      for (Heap i = 0; i < size[axis]; ++i)
        (axis == 0 ? control.rows : control.columns).push_back(cat({asked_.region.from[axis] + i}));
    }
    const Message game = asked_.name();
    if (entries_ != Entries::values) {
      prompt =
          paragraph({say("Write P or N for each position of {game}, for {range}.", {game, asked_.range()}),
                     truth_->cycle.empty() ? Message() : say("Write D for a draw."), misere_note(question)});
      wanted = say("Type P or N for each cell, row by row.");
    } else {
      prompt =
          control.values
              ? say("Give the value of each position of {game}, for {range}.", {game, asked_.range()})
              : say("Give the Grundy value of each position of {game}, for {range}.", {game, asked_.range()});
      wanted = say("Type a value for each cell, row by row, with spaces between.");
    }
  }

  Solution solve() override {
    Solution solution{join(rows_of(texts_), "; "), {}, {}};
    solution.hint({say("Start with the smallest positions, and work outwards from there."), rule_text()});
    const std::vector<std::string> rows = rows_of(texts_);
    const std::size_t last = cells.size() - 1;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      solution.steps.push_back(say("The row that starts at {cell} is {entries}.",
                                   {verbatim(cells[i * width()]), verbatim(rows[i])}));
    }
    if (entries_ == Entries::values)
      work_value(parse_position(asked_.game.spelling(asked_.at(last))), evaluator, solution.steps);
    return solution;
  }

  [[nodiscard]] std::vector<Term> games() const override { return asked_.games(); }

 private:
  [[nodiscard]] std::size_t width() const { return static_cast<std::size_t>(asked_.region.size.back()); }

  void add_cell(std::size_t cell) {
    cells.push_back(asked_.name_of(cell));
    const Outcome outcome{truth_->outcomes[cell]};
    if (truth_->outcomes[cell] == RegionValues::none) {
      fail_field(
          ErrorCode::unsupported, "from",
          fault("cell-is-no-position", "{cell} is no position of this game. Start the table elsewhere.",
                {verbatim(cells.back())}));
    }
    texts_.push_back(entries_ == Entries::values
                         ? asked_.value_text(*truth_, cell, evaluator)
                         : entry_text(outcome_entries.find(letter_of(outcome)), entries_));
    if (contains(texts_.back(), "…"))
      fail_field(
          ErrorCode::unsupported, "count",
          fault("value-too-long", "The value of {cell} is too long to type.", {verbatim(cells.back())}));
  }

  [[nodiscard]] std::vector<std::string> rows_of(const std::vector<std::string>& texts) const {
    std::vector<std::string> rows(texts.size() / width());
    for (std::size_t cell = 0; cell < texts.size(); ++cell)
      rows[cell / width()] += cat({cell % width() == 0 ? "" : " ", texts[cell]});
    return rows;
  }

  [[nodiscard]] Message rule_text() const {
    if (entries_ != Entries::values) return backwards_hint(question);
    return control.values ? say("List Left’s options and Right’s, and find the value of each.")
                          : say("Each value is the mex of the values that can be moved to.");
  }

  bool is_notation(std::string_view /*answer*/) override { return control.values; }

  Reading read(std::string_view answer) override {
    typed_.clear();
    if (control.values) {
      read_values(answer);
    } else {
      for (const std::uint64_t entry : read_cells_answer(answer, cells, entries_))
        typed_.push_back(entry_text(entry, entries_));
    }
    return formula_reading(join(rows_of(typed_), "; "));
  }

  void read_values(std::string_view answer) {
    const std::string text = replaced(plain_text_of(answer), "- ", "-");
    const std::vector<std::string_view> entries = pieces_of(text, " /,/;/|/&");
    check_entry_count(entries.size(), cells.size());
    for (const std::string_view entry : entries) {
      if (entry == "_" || entry == "?") fail_blank(cells[typed_.size()]);
      typed_.push_back(without_spaces(format(parse_form(entry))));
    }
  }

  std::optional<std::size_t> first_wrong() {
    const std::size_t found = briefly("table", evaluator, [&](Evaluator& apart) {
      for (const std::size_t cell : asked_.smallest_first()) {
        if (typed_[cell] == texts_[cell]) continue;
        if (!control.values || value_of(parse_form(typed_[cell]), apart.games, apart.work) !=
                                   apart.games.copy_of(Game{truth_->values[cell]}, evaluator.games)) {
          return static_cast<std::uint32_t>(cell);
        }
      }
      return static_cast<std::uint32_t>(cells.size());
    });
    return found < cells.size() ? std::optional(found) : std::nullopt;
  }

  Marking judge() override {
    const std::optional<std::size_t> cell = first_wrong();
    if (!cell) return correct(say("Every cell agrees with its options."));
    Marking marking = diagnose(*cell);
    marking.cell = cell;
    marking.look_at = looked_at(*cell);
    marking.feedback =
        paragraph({say("The first mistake is at {cell}.", {verbatim(cells[*cell])}), marking.feedback});
    return marking;
  }

  Marking diagnose(std::size_t cell) {
    bool transposed = control.rows.size() == width() && control.rows == control.columns;
    bool swapped = entries_ != Entries::values;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      transposed = transposed && typed_[i] == texts_[i % width() * width() + i / width()];
      swapped = swapped && typed_[i] != texts_[i];
    }
    if (transposed)
      return incorrect(Mistake::transposed,
                       say("Each row is for one value of {letter}.", {verbatim(asked_.letters[0])}));
    if (swapped) {
      return incorrect(
          Mistake::p_n_swapped,
          say("Check what the letters mean: in a P-position the previous player wins, not the one to move."));
    }
    if (entries_ == Entries::values && !control.values) {
      const std::optional<Values> options =
          option_values(asked_.game.position(asked_.at(cell)), most_diagnosed_cell_options, evaluator);
      const Mistake mistake =
          options ? mex_mistake(*options, Scanner(typed_[cell]).whole({}, UINT32_MAX)) : Mistake::none;
      if (mistake != Mistake::none) return incorrect(mistake, advice_on(mistake));
    }
    return incorrect(Mistake::none, rule_text());
  }

  // The cells of the table that a move from this one leaves.
  Cells looked_at(std::size_t cell) {
    const Position from = asked_.game.position(asked_.at(cell));
    std::vector<Heaps> left;
    for (const Player player : {Player::left, Player::right}) {
      for (const Move& move : few_moves(from, player, most_diagnosed_cell_options, evaluator.work)
                                  .value_or(std::vector<Move>())) {
        for (const Board& result : move.option.results) left.push_back(result.numbers);
      }
    }
    Cells found;
    for (std::size_t other = 0; other < cells.size(); ++other) {
      const language::Words at = asked_.at(other);
      if (std::find(left.begin(), left.end(), Heaps(at.begin(), at.end())) != left.end())
        found.push_back(other);
    }
    return found;
  }

  using Heaps = std::vector<Heap>;

  AskedRegion asked_;
  Entries entries_;
  const RegionValues* truth_ = nullptr;
  std::vector<std::string> texts_;  // The right entries.
  std::vector<std::string> typed_;
};

}  // namespace

std::unique_ptr<Exercise> ask_table(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<TableExercise>(question, evaluator);
}

}  // namespace grundy
