#include "games/coins/coin_game.hpp"

#include <utility>

#include "core/text.hpp"

namespace grundy {
namespace {

using Coins = CoinGame::Coins;

Coins heads_of(const Board& row) {
  Coins heads;
  for (std::size_t coin = 0; coin < row.cells.size(); ++coin) {
    if (row.cells[coin] == 'H') heads.push_back(coin);
  }
  return heads;
}

Option turned(const Board& row, const Coins& coins) {
  Option option{coins, {row}};
  for (const Heap coin : coins) {
    char& face = option.results[0].cells[static_cast<std::size_t>(coin)];
    face = face == 'H' ? 'T' : 'H';
  }
  return option;
}

}  // namespace

Board CoinGame::parse(Arguments& arguments) const {
  std::string row = arguments.picture("HT", say("Write H for a head and T for a tail."));
  if (row.empty())
    arguments.fail(ErrorCode::syntax, fault("empty-board", "The row needs at least one coin."));
  if (row.size() > most_coins_) {
    arguments.fail(ErrorCode::limit,
                   fault("board-too-large", "The row can have at most {most, number} coins.", {most_coins_}));
  }
  return Board::of_cells(std::move(row));
}

std::string CoinGame::format(const Board& board) const { return cat({"\"", board.cells, "\""}); }

void CoinGame::all_turnings(const Board& board, Visitor<Coins> visit) const {
  for (const Heap head : heads_of(board)) {
    if (!turnings(head, visit)) return;
  }
}

void CoinGame::moves(const Board& board, Player /*player*/, Work& /*work*/, Visitor<Option> visit) const {
  all_turnings(board, [&](const Coins& coins) { return visit(turned(board, coins)); });
}

Message CoinGame::words(const Board& /*board*/, const Option& option) const {
  const Coins& coins = option.touch;
  if (coins.size() > 2 && coins.back() - coins.front() + 1 == coins.size()) {
    return say("turn coins {first} to {last}", {coins.front() + 1, coins.back() + 1});
  }
  return say("{count, plural, one {turn coin {places}} other {turn coins {places}}}",
             {coins.size(), all_of(each(coins, [](Heap coin) { return as_number(coin + 1); }))});
}

// The heads add up in value, but not as game trees, so the row stays whole. It ends at its last head.
void CoinGame::components(const Board& board, std::vector<Board>& out) const {
  const std::size_t last = board.cells.rfind('H');
  if (last != std::string::npos) out.push_back(Board::of_cells(board.cells.substr(0, last + 1)));
}

Heap CoinGame::total_worth(const Coins& coins) const {
  Heap sum = 0;
  for (const Heap coin : coins) sum ^= worth(coin);
  return sum;
}

std::optional<Nimber> CoinGame::nimber(const Board& board, Evaluator& /*evaluator*/) const {
  return Nimber{total_worth(heads_of(board))};
}

std::optional<std::vector<Option>> CoinGame::moves_to(const Board& board, Nimber target, std::size_t most,
                                                      Evaluator& /*evaluator*/) const {
  const Heap change = total_worth(heads_of(board)) ^ index_of(target);
  std::vector<Option> found;
  all_turnings(board, [&](const Coins& coins) {
    if (total_worth(coins) == change) found.push_back(turned(board, coins));
    return found.size() < most;
  });
  return found;
}

std::optional<Option> CoinGame::move_at(const Board& board, Player /*player*/, const Coins& touch,
                                        Work& /*work*/) const {
  if (touch.empty() || touch.back() >= board.cells.size()) return std::nullopt;
  if (board.cells[static_cast<std::size_t>(touch.back())] != 'H') {
    refuse_move(fault("illegal-move", "The rightmost coin that is turned must be a head."));
  }
  if (turnings(touch.back(), [&](const Coins& coins) { return coins != touch; })) return std::nullopt;
  return turned(board, touch);
}

std::optional<Coins> CoinGame::touch_for(const Board& board, const std::vector<Board>& results) const {
  std::string faces = results.empty() ? "" : results[0].cells;
  faces.resize(board.cells.size(), 'T');
  Coins changed;
  for (std::size_t coin = 0; coin < faces.size(); ++coin) {
    if (faces[coin] != board.cells[coin]) changed.push_back(coin);
  }
  return changed;
}

// The marks are the worth of each coin.
std::vector<ExplanationStep> CoinGame::explain(const Board& board, Evaluator& /*evaluator*/) const {
  const Coins heads = heads_of(board);
  if (heads.empty()) return {};
  std::vector<Heap> worths;
  for (Heap coin = 0; coin < board.cells.size(); ++coin) worths.push_back(worth(coin));
  std::string sum;
  for (const Heap head : heads) sum += cat({sum.empty() ? "" : " ⊕ ", worth(head)});
  if (heads.size() > 1) sum += cat({" = ", total_worth(heads)});
  return {{worth_in_words(), board, worths},
          {say("The row is worth the nim-sum of its heads: {sum}.", {verbatim(sum)}), std::nullopt, {}}};
}

}  // namespace grundy
