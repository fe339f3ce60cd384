// Chomp. The numbers are the lengths of the rows, from the one that starts with the poisoned square. A touch
// is the row and the column of the square that is bitten. The poisoned square is never a move.
#include <algorithm>
#include <numeric>

#include "core/text.hpp"
#include "positions/ruleset.hpp"

namespace grundy {
namespace {

using Rows = std::vector<Heap>;

constexpr Heap longest_side = 1'000;
constexpr Heap most_squares = 10'000;
// Past these, a bar whose outcome is known is not searched for its value.
constexpr Heap longest_searched_pair = 100;
constexpr double most_searched_bites = 20'000'000;
// Past this, the value is no quick way to the winner.
constexpr double few_bites = 500'000;

// The lengths of the columns.
Rows conjugate(const Rows& rows) {
  Rows columns;
  for (std::size_t height = rows.size(); height > 0; --height) {
    columns.resize(static_cast<std::size_t>(rows[height - 1]), height);
  }
  return columns;
}

Rows lying_flat(const Rows& rows) { return rows[0] > rows.size() ? rows : std::max(rows, conjugate(rows)); }
bool is_rectangle(const Rows& rows) { return rows.front() == rows.back(); }
bool is_square(const Rows& rows) { return rows.size() > 1 && is_rectangle(rows) && rows[0] == rows.size(); }
bool is_hook(const Rows& rows) { return rows.size() == 1 || rows[1] == 1; }

double shapes_within(Heap rows, Heap columns) {
  double shapes = 1;
  for (Heap row = 1; row <= rows; ++row)
    shapes *= static_cast<double>(columns + row) / static_cast<double>(row);
  return shapes;
}

// The moves that the search for a flat rectangle's value would list. Its shapes are half full on average, and
// those within its square end pair off with their mirror images.
double bites_within(const Rows& rectangle) {
  const Heap rows = rectangle.size();
  return (shapes_within(rows, rectangle[0]) - shapes_within(rows, rows) / 2) *
         static_cast<double>(rows * rectangle[0]) / 2;
}

void bite(const Board& bar, std::size_t row, Heap column, Option& option) {
  option.touch = {row, column};
  option.results.resize(1);
  Rows& left = option.results[0].numbers = bar.numbers;
  if (column == 0) left.resize(row);
  for (; row < left.size() && left[row] > column; ++row) left[row] = column;
}

// After one number, "x4" makes that many rows of 4.
Rows read_rows(Arguments& arguments) {
  Rows rows = arguments.numbers(say("the length of a row"), 1, longest_side, longest_side);
  if (rows.size() > 1) return rows;
  const Message legend = say("Write the rows’ lengths, as in chomp(4,4,2), or a size, as in chomp(3x4).");
  const std::string rest = arguments.picture("x*0123456789", legend);
  if (rest.empty()) return rows;
  if (rest.size() == 1 || rest.find_last_of("x*") != 0)
    arguments.fail(ErrorCode::syntax, {"size-expected", legend});
  Heap length = 0;
  for (const char digit : rest.substr(1)) {
    length = std::min(10 * length + static_cast<Heap>(digit - '0'), most_squares + 1);
  }
  rows.assign(static_cast<std::size_t>(rows[0]), length);
  return rows;
}

class Chomp final : public Ruleset {
 public:
  Chomp() : Ruleset("chomp", Sides::impartial) {}

  [[nodiscard]] About about() const override {
    return {say("Chomp"),
            say("Eat one square of the bar, with all that lie below it, to its right, or both. The top left "
                "square is poisoned, and the player who is left with only that one loses."),
            "chomp(5,5,5)"};
  }

  [[nodiscard]] Board parse(Arguments& arguments) const override {
    Rows rows = read_rows(arguments);
    if (!std::is_sorted(rows.rbegin(), rows.rend())) {
      arguments.fail(
          ErrorCode::syntax,
          fault("uneven-rows",
                "No row can be longer than the one before it. Start with the poisoned square’s row."));
    }
    std::erase(rows, Heap{0});
    if (rows.empty())
      arguments.fail(ErrorCode::syntax, fault("empty-board", "The bar needs at least its poisoned square."));
    Heap squares = 0;
    for (const Heap row : rows) squares += row;
    if (squares > most_squares || rows[0] > longest_side) {
      arguments.fail(
          ErrorCode::limit,
          fault("board-too-large",
                "A bar can have at most {squares, number} squares, and {side, number} along a side.",
                {most_squares, longest_side}));
    }
    return Board::of_numbers(std::move(rows));
  }

  [[nodiscard]] std::string format(const Board& board) const override {
    return numbers_text(board.numbers, ",");
  }

  void moves(const Board& board, Player /*player*/, Work& /*work*/, Visitor<Option> visit) const override {
    Option option;
    for (std::size_t row = 0; row < board.numbers.size(); ++row) {
      for (Heap column = row == 0 ? 1 : 0; column < board.numbers[row]; ++column) {
        bite(board, row, column, option);
        if (!visit(option)) return;
      }
    }
  }

  [[nodiscard]] Message words(const Board& /*board*/, const Option& option) const override {
    return say("bite at row {row}, column {column}", {option.touch[0] + 1, option.touch[1] + 1});
  }

  // The two arms of a hook are independent.
  void components(const Board& board, std::vector<Board>& out) const override {
    const Rows& rows = board.numbers;
    if (!is_hook(rows)) {
      out.push_back(Board::of_numbers(lying_flat(rows)));
      return;
    }
    for (const Heap arm : {rows[0], Heap{rows.size()}}) {
      if (arm > 1) out.push_back(Board::of_numbers({arm}));
    }
  }

  [[nodiscard]] std::optional<Heap> nim_heap(const Board& board) const override {
    return board.numbers.size() == 1 ? std::optional(board.numbers[0] - 1) : std::nullopt;
  }

  [[nodiscard]] std::optional<Nimber> nimber(const Board& board, Evaluator& /*evaluator*/) const override {
    return board.numbers.size() == 1 ? std::optional(Nimber{board.numbers[0] - 1}) : std::nullopt;
  }

  [[nodiscard]] std::optional<Outcome> outcome_alone(const Board& board) const override {
    if (is_hook(board.numbers)) return std::nullopt;
    const Rows rows = lying_flat(board.numbers);
    if (rows.size() == 2 && rows[0] > longest_searched_pair) {
      return rows[0] == rows[1] + 1 ? Outcome::previous : Outcome::next;
    }
    const bool too_large = is_rectangle(rows) && bites_within(rows) > most_searched_bites;
    return too_large ? std::optional(Outcome::next) : std::nullopt;
  }

  [[nodiscard]] Estimate estimate(const Board& board) const override {
    const Rows& rows = board.numbers;
    Estimate found = Ruleset::estimate(board);
    found.bulk = static_cast<std::size_t>(std::accumulate(rows.begin(), rows.end(), Heap{0}));
    if (found.outcome || is_hook(rows) || !is_rectangle(rows)) return found;
    return {bites_within(lying_flat(rows)) > few_bites ? Size::large : Size::unknown, found.bulk,
            Outcome::next};
  }

  // On a square, any other bite leaves a rectangle, or lets the opponent make the hook.
  [[nodiscard]] std::optional<std::vector<Option>> moves_to(const Board& board, Nimber target,
                                                            std::size_t /*most*/,
                                                            Evaluator& /*evaluator*/) const override {
    if (target != Nimber{} || !is_square(board.numbers)) return std::nullopt;
    std::vector<Option> found(1);
    bite(board, 1, 1, found[0]);
    return found;
  }

  [[nodiscard]] std::vector<ExplanationStep> explain(const Board& board,
                                                     Evaluator& /*evaluator*/) const override {
    const Rows& rows = board.numbers;
    std::vector<ExplanationStep> steps;
    const auto add = [&](Message text) { steps.push_back({std::move(text), std::nullopt, {}}); };
    if (is_hook(rows)) {
      add(say("The arms beside and below the poisoned square are Nim heaps of {beside} and {below}.",
              {rows[0] - 1, rows.size() - 1}));
      return steps;
    }
    if (is_rectangle(rows)) {
      add(
          say("The first player wins a whole bar, by strategy stealing. If eating just the far corner loses, "
              "then the winning reply to it could have been played as the first move."));
    }
    if (is_square(rows))
      add(say("On a square bar, bite at row 2, column 2, and then keep the two arms equal."));
    if (lying_flat(rows).size() == 2) {
      add(say(
          "A bar of two rows, or two columns, is a P-position just when the first is one square longer."));
    }
    return steps;
  }
};

}  // namespace

Rules chomp_rules() { return std::make_shared<Chomp>(); }

}  // namespace grundy
