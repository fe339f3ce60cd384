#include "partizan/hottest.hpp"

#include <algorithm>
#include <optional>

#include "core/error.hpp"
#include "partizan/temperature.hpp"

namespace grundy {
namespace {

// No move in a part that is not hot is ever needed to reach the stop. Of equally good moves, this takes the
// one in the hottest part.
std::optional<HotMove> best_hot_move(const Games& parts, Player mover, Strategy strategy, GameStore& store,
                                     Work& work) {
  const auto temperature = [&](std::size_t part) { return store.thermograph(parts[part], work).temperature; };
  Dyadic highest;
  for (std::size_t part = 0; part < parts.size(); ++part) highest = std::max(highest, temperature(part));
  std::optional<HotMove> best;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    if (!is_hot(parts[part], store) || (strategy == Strategy::hottest && temperature(part) < highest))
      continue;
    Games rest = parts;
    for (const Game option : store.options(parts[part], mover)) {
      rest[part] = option;
      const Dyadic stop = stop_of_sum(rest, opponent(mover), store, work);
      const bool is_better = !best || (stop == best->stop ? temperature(part) > temperature(best->part)
                                                          : (stop > best->stop) == (mover == Player::left));
      if (is_better) best = HotMove{mover, part, option, stop};
    }
  }
  return best;
}

}  // namespace

Games incentives_of(Game game, Player player, GameStore& store, Work& work) {
  Games gains = store.options(game, player);
  for (Game& gain : gains)
    gain = player == Player::left ? store.difference(gain, game, work) : store.difference(game, gain, work);
  return gains;
}

Dyadic stop_of_sum(const Games& parts, Player first, GameStore& store, Work& work) {
  Game hot{};
  Dyadic settled;
  for (const Game part : parts) {
    if (is_hot(part, store)) {
      hot = store.sum(hot, part, work);
    } else {
      settled = settled + store.stop(part, first);
    }
  }
  return settled + store.stop(hot, first);
}

std::vector<HotMove> line_of_play(Games parts, Player first, Strategy strategy, GameStore& store,
                                  Work& work) {
  constexpr std::size_t longest_line = 60;
  std::vector<HotMove> line;
  for (Player mover = first;; mover = opponent(mover)) {
    const std::optional<HotMove> move =
        best_hot_move(parts, mover, mover == first ? strategy : Strategy::perfect, store, work);
    if (!move) return line;
    if (line.size() == longest_line) {
      fail_limit(fault("working-too-long", "Play is shown for up to {most} moves, and this sum takes more.",
                       {longest_line}));
    }
    parts[move->part] = move->to;
    line.push_back(*move);
  }
}

}  // namespace grundy
