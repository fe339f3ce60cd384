// Cram: Domineering in which either player places a domino either way. The cells and touches are the same.
#include <algorithm>

#include "impartial/nim_sequence.hpp"
#include "positions/evaluator.hpp"
#include "positions/grid/bit_grid.hpp"
#include "positions/ruleset.hpp"

namespace grundy {

Rules domineering_rules();

namespace {

// A board whose outcome is known is searched for its value only if no region is larger.
constexpr std::ptrdiff_t largest_searched_region = 30;

// Whether each domino can be answered by its image under a half turn: the free squares are symmetric, and no
// domino can meet its own image, as it could at the centre.
bool can_be_mirrored(const Board& board) {
  const std::string& cells = board.cells;
  if (!std::equal(cells.begin(), cells.end(), cells.rbegin())) return false;
  if (board.rows() % 2 == 0 && board.columns % 2 == 0) return true;
  return cells[board.rows() / 2 * board.columns + board.columns / 2] == '#';
}

// Whether one domino makes a board that can be mirrored. It covers the squares with no free image, or else
// those at the centre.
bool is_one_move_from_mirror(const Board& board) {
  const std::size_t last = board.cells.size() - 1;
  std::vector<std::size_t> covered;
  for (std::size_t cell = 0; cell <= last; ++cell) {
    if (board.cells[cell] == '.' && board.cells[last - cell] == '#') covered.push_back(cell);
  }
  if (covered.empty()) {
    return !can_be_mirrored(board) && board.rows() % 2 != board.columns % 2;
  }
  if (covered.size() != 2) return false;
  const std::size_t gap = covered[1] - covered[0];
  if (gap != board.columns && (gap != 1 || covered[1] % board.columns == 0)) return false;
  Board next = board;
  next.cells[covered[0]] = next.cells[covered[1]] = '#';
  return can_be_mirrored(next);
}

void place_either_way(const BitGrid& grid, Player /*player*/, std::vector<BitGrid>& out) {
  static const auto place = domineering_rules()->bit_rules()->moves;
  for (const Player way : {Player::left, Player::right}) place(grid, way, out);
}

constexpr BitRules cram_moves{"#.", Symmetry::mirrors_and_turns, place_either_way};

class Cram final : public Ruleset {
 public:
  Cram() : Ruleset("cram", Sides::impartial) {}

  [[nodiscard]] About about() const override {
    return {say("Cram"),
            say("Place a domino on two free squares, either vertically or horizontally. A player who has no "
                "room for a domino cannot move."),
            "cram(3x4)"};
  }

  [[nodiscard]] Board parse(Arguments& arguments) const override { return domineering_->parse(arguments); }
  [[nodiscard]] std::string format(const Board& board) const override { return domineering_->format(board); }

  void moves(const Board& board, Player /*player*/, Work& work, Visitor<Option> visit) const override {
    bool more = true;
    for (const Player way : {Player::left, Player::right}) {
      if (more)
        domineering_->moves(board, way, work, [&](const Option& option) { return more = visit(option); });
    }
  }

  [[nodiscard]] Message words(const Board& board, const Option& option) const override {
    return domineering_->words(board, option);
  }

  void components(const Board& board, std::vector<Board>& out) const override {
    append_regions(board, '#', Symmetry::mirrors_and_turns, out);
  }

  [[nodiscard]] const BitRules* bit_rules() const override { return &cram_moves; }

  [[nodiscard]] std::optional<Nimber> nimber(const Board& board, Evaluator& evaluator) const override {
    // A strip is a row of Dawson's Kayles.
    if (board.rows() == 1 && board.cells.find('#') == std::string::npos) {
      return evaluator.sequences.of(HeapRule::named("dawson_kayles").value())
          .value(Heap{board.columns}, evaluator.work);
    }
    if (can_be_mirrored(board)) return Nimber{};
    refuse_wide_region(board, '#');
    return std::nullopt;
  }

  [[nodiscard]] Estimate estimate(const Board& board) const override {
    const auto squares = static_cast<std::size_t>(std::count(board.cells.begin(), board.cells.end(), '.'));
    if (squares <= 12 || board.rows() == 1) return {Size::small, squares};
    Estimate found{squares <= 25 ? Size::medium : Size::large, squares};
    if (count_blocks(board, '#') > most_blocks) found.size = Size::hopeless;
    if (can_be_mirrored(board)) {
      found.outcome = Outcome::previous;
    } else if (is_one_move_from_mirror(board)) {
      found.outcome = Outcome::next;
    }
    return found;
  }

  [[nodiscard]] std::optional<Outcome> outcome_alone(const Board& board) const override {
    if (can_be_mirrored(board)) return Outcome::previous;
    if (!is_one_move_from_mirror(board)) return std::nullopt;
    std::vector<Board> regions;
    components(board, regions);
    for (const Board& region : regions) {
      if (region.rows() > 1 && region.columns > 1 &&
          std::count(region.cells.begin(), region.cells.end(), '.') > largest_searched_region) {
        return Outcome::next;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::vector<ExplanationStep> explain(const Board& board,
                                                     Evaluator& /*evaluator*/) const override {
    const bool mirrored = can_be_mirrored(board);
    if (!mirrored && !is_one_move_from_mirror(board)) return {};
    const Message symmetry = mirrored ? say("The board looks the same after a half turn, with no room for a "
                                            "domino to meet its own image.")
                                      : say("One domino makes the board look the same after a half turn, "
                                            "with no room for a domino to meet its own image.");
    const Message strategy =
        say("Whoever moves second from there wins, by answering each domino with its image.");
    return {{paragraph({symmetry, strategy}), std::nullopt, {}}};
  }

 private:
  Rules domineering_ = domineering_rules();
};

}  // namespace

Rules cram_rules() { return std::make_shared<Cram>(); }

}  // namespace grundy
