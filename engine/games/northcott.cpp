// Northcott's game. Each row has one x and one o. A touch is the cell that a counter leaves and the one that
// it goes to.
//
// Counters may retreat, so play can go round and no search may come here: `whole_value` answers for every
// board. Whoever wins with the gaps as Nim heaps, beside any other games, wins this by advancing only. A
// retreat is answered by advancing as far, and there is room for only so many retreats.
#include <algorithm>
#include <memory>
#include <utility>

#include "games/hidden_heaps.hpp"
#include "positions/evaluator.hpp"
#include "positions/grid/grid.hpp"

namespace grundy {
namespace {

HiddenHeaps gaps_in_rows(const Board& board) {
  HiddenHeaps heaps;
  for (std::size_t start = 0; start < board.cells.size(); start += board.columns) {
    const std::size_t first = board.cells.find_first_of("xo", start);
    const std::size_t second = board.cells.find_first_of("xo", first + 1);
    heaps.sizes.push_back(second - first - 1);
    for (std::size_t cell = first + 1; cell < second; ++cell) heaps.marks.push_back(cell);
  }
  return heaps;
}

class Northcott final : public Ruleset {
 public:
  Northcott() : Ruleset("northcott", Sides::partizan, "northcott's game") {}

  [[nodiscard]] About about() const override {
    return {
        say("Northcott’s game"),
        say("Slide one of your counters along its row, forwards or back, but not onto or over the other one. "
            "Left has the x counters, and Right the o counters."),
        R"(northcott("x....o|.x.o..|.x..o."))"};
  }

  [[nodiscard]] Board parse(Arguments& arguments) const override {
    Board board = parse_grid(
        arguments, "xo.",
        say("Write x for Left’s counter, o for Right’s and . for an empty square, with | between rows."),
        ".");
    std::size_t number = 1;
    for (const std::string& row : rows_of(board)) {
      if (std::count(row.begin(), row.end(), 'x') != 1 || std::count(row.begin(), row.end(), 'o') != 1) {
        arguments.fail(
            ErrorCode::syntax,
            fault("counters-in-row",
                  "Each row needs one x and one o, as in northcott(\"x..o|.xo.\"). Look at row {row}.",
                  {number}));
      }
      ++number;
    }
    return board;
  }

  [[nodiscard]] std::string format(const Board& board) const override { return format_grid(board, "."); }

  // Advances come first, so that the first winning move is one that brings the end nearer.
  void moves(const Board& board, Player player, Work& /*work*/, Visitor<Option> visit) const override {
    for (const bool advances : {true, false}) {
      for (std::size_t start = 0; start < board.cells.size(); start += board.columns) {
        const std::size_t from = board.cells.find(player == Player::left ? 'x' : 'o', start);
        const bool rightwards = (from == board.cells.find_first_of("xo", start)) == advances;
        for (std::size_t to = from; to != (rightwards ? start + board.columns - 1 : start);) {
          to = rightwards ? to + 1 : to - 1;
          if (board.cells[to] != '.') break;
          Option option{{from, to}, {board}};
          std::swap(option.results[0].cells[from], option.results[0].cells[to]);
          if (!visit(option)) return;
        }
      }
    }
  }

  [[nodiscard]] Message words(const Board& board, const Option& option) const override {
    const Heap from = option.touch[0];
    return say("slide the counter in row {row} from column {from} to column {to}",
               {from / board.columns + 1, from % board.columns + 1, option.touch[1] % board.columns + 1});
  }

  [[nodiscard]] bool is_typed_by_places() const override { return true; }

  [[nodiscard]] std::optional<Game> whole_value(const Board& board, Evaluator& evaluator) const override {
    return evaluator.games.nimber(gaps_in_rows(board).value());
  }

  [[nodiscard]] Estimate estimate(const Board& board) const override {
    return {Size::small, board.cells.size()};
  }

  [[nodiscard]] bool always_ends() const override { return false; }

  [[nodiscard]] std::vector<ExplanationStep> explain(const Board& board,
                                                     Evaluator& /*evaluator*/) const override {
    return gaps_in_rows(board).working(
        board,
        say("Only the gap in each row counts. A retreat gains nothing, because the other player can advance "
            "just as far."));
  }

  [[nodiscard]] std::optional<Board> example_of(const Compact& value) const override {
    if (!value.is_nimber() || index_of(value.star) > most_cells - 2) return std::nullopt;
    return Board::of_cells("x" + std::string(static_cast<std::size_t>(index_of(value.star)), '.') + "o");
  }
};

}  // namespace

Rules northcott_rules() { return std::make_shared<Northcott>(); }

}  // namespace grundy
