// Domineering. The cells are . for a free square and # for a blocked one, and a touch is a domino's two
// cells.
#include "positions/evaluator.hpp"
#include "positions/grid/bit_grid.hpp"
#include "positions/ruleset.hpp"

namespace grundy {
namespace {

void place_dominoes(const BitGrid& grid, Player player, std::vector<BitGrid>& out) {
  const std::uint32_t step = player == Player::left ? grid.columns : 1;
  for (Cells rest = player == Player::left ? grid.pairs_down() : grid.pairs_across(); rest != 0;
       rest &= rest - 1) {
    out.push_back({grid.live ^ first_of(rest) ^ first_of(rest) << step, 0, grid.rows, grid.columns});
  }
}

constexpr BitRules in_bits{"#.", Symmetry::mirrors, place_dominoes, transposed};

class Domineering final : public Ruleset {
 public:
  Domineering() : Ruleset("domineering", Sides::partizan) {}

  [[nodiscard]] About about() const override {
    return {say("Domineering"),
            say("Left places a domino vertically on two free squares, and Right places one horizontally. A "
                "player who has no room for a domino cannot move."),
            "domineering(4x4)"};
  }

  [[nodiscard]] Board parse(Arguments& arguments) const override {
    return parse_grid(arguments, ".#",
                      say("Write . for a free square and # for a blocked one, with | between rows."), ".");
  }

  [[nodiscard]] std::string format(const Board& board) const override { return format_grid(board, "."); }

  void moves(const Board& board, Player player, Work& /*work*/, Visitor<Option> visit) const override {
    const std::size_t step = player == Player::left ? board.columns : 1;
    Option option{{0, 0}, {board}};
    char* cells = option.results.front().cells.data();
    for (std::size_t first = 0, second = step; second < board.cells.size(); ++first, ++second) {
      if (cells[first] != '.' || cells[second] != '.') continue;
      if (player == Player::right && second % board.columns == 0) continue;
      option.touch[0] = first;
      option.touch[1] = second;
      cells[first] = cells[second] = '#';
      if (!visit(option)) return;
      cells[first] = cells[second] = '.';
    }
  }

  [[nodiscard]] Message words(const Board& board, const Option& option) const override {
    const Heap row = option.touch[0] / board.columns + 1;
    const Heap column = option.touch[0] % board.columns + 1;
    if (option.touch[1] - option.touch[0] == board.columns) {
      return say("place a domino in column {column}, on rows {first} and {second}", {column, row, row + 1});
    }
    return say("place a domino in row {row}, on columns {first} and {second}", {row, column, column + 1});
  }

  void components(const Board& board, std::vector<Board>& out) const override {
    append_regions(board, '#', Symmetry::mirrors, out);
  }

  [[nodiscard]] std::optional<Board> negative(const Board& component) const override {
    return least_image(transposed(component), Symmetry::mirrors);
  }

  [[nodiscard]] const BitRules* bit_rules() const override { return &in_bits; }

  // A strip is one player's alone.
  [[nodiscard]] std::optional<Game> value(const Board& board, Evaluator& evaluator) const override {
    refuse_wide_region(board, '#');
    if (board.columns > 1 && board.rows() > 1) return std::nullopt;
    const auto dominoes = static_cast<std::int64_t>(board.cells.size() / 2);
    return evaluator.games.number(board.columns == 1 ? dominoes : -dominoes);
  }
};

}  // namespace

Rules domineering_rules() { return std::make_shared<Domineering>(); }

}  // namespace grundy
