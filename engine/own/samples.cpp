#include "own/samples.hpp"

#include <algorithm>
#include <array>

namespace grundy {
namespace {

using language::Line;
using language::Shape;
using language::Words;

std::vector<Board> likely_numbers(const OwnGame& game) {
  const language::Rulebook& book = game.book();
  const Line* start = book.start();
  const std::size_t count = start != nullptr ? start->pattern.size() : book.arity;
  std::vector<Words> typed;
  if (count == 1) {
    typed = {{12}, {30}, {5}, {1}, {100}};
  } else if (count == 0) {
    typed = {{2, 1, 3, 2}, {3, 4, 5}, {4, 7}, {8}};
  } else {
    for (const auto& [first, step] :
         {std::pair(count == 2 ? 5 : 3, count == 2 ? 3 : 1), {8, -3}, {6, 0}, {12, -9}, {1, 0}}) {
      Words& numbers = typed.emplace_back();
      for (std::size_t i = 0; i < count; ++i)
        numbers.push_back(std::max<language::Whole>(1, first + step * static_cast<language::Whole>(i % 4)));
    }
  }
  std::vector<Board> boards;
  boards.reserve(typed.size());
  for (const Words& numbers : typed) boards.push_back(game.board_for(numbers));
  return boards;
}

// Empty boards, and boards that repeat the squares which the moves look for.
std::vector<Board> likely_squares(const language::Rulebook& book) {
  std::string wanted;
  for (const Line& line : book.lines) {
    if (line.kind != Line::Kind::move) continue;
    for (const language::Item& item : line.pattern) wanted += item.squares;
  }
  const std::size_t rows = book.shape == Shape::grid ? 3 : 1;
  const std::size_t columns = book.shape == Shape::grid ? 4 : 8;
  std::vector<Board> boards;
  for (const std::string& pattern : {std::string("."), wanted, book.characters()}) {
    for (std::size_t shift = 0; shift < 2 && !pattern.empty(); ++shift) {
      Board& board = boards.emplace_back(Board{{}, {}, columns});
      for (std::size_t cell = 0; cell < rows * columns; ++cell)
        board.cells += pattern[(shift + cell / columns + cell % columns) % pattern.size()];
    }
  }
  return boards;
}

}  // namespace

Board sample_of(const OwnGame& game) {
  constexpr std::size_t enough = 2;
  const std::vector<Board> boards =
      game.book().on_squares() ? likely_squares(game.book()) : likely_numbers(game);
  const Board* best = &boards.front();
  std::size_t best_score = 0;
  for (const Board& board : boards) {
    std::size_t score = 0;
    try {
      Work work;
      for (const Player player : {Player::left, Player::right})
        score += count_moves(game, board, player, enough, work);
    } catch (const Error&) {
      // A fault in the lines is best seen at once.
      return best_score == 0 ? board : *best;
    }
    if (score > best_score) best = &board;
    best_score = std::max(best_score, score);
    if (score == 2 * enough) break;
  }
  return *best;
}

}  // namespace grundy
