// Negatives and sums.
#include <algorithm>
#include <cstdlib>
#include <utility>

#include "partizan/game_store.hpp"

namespace grundy {

Game GameStore::negative(Game game, Work& work) {
  if (node(game).negative != unknown) return node(game).negative;
  const auto negated = [&](Player player) {
    Games games = options(game, player);
    for (Game& option : games) option = negative(option, work);
    return games;
  };
  const Game result = is_compact(game) ? compact(-parts(game))
                                       : canonical_form(negated(Player::right), negated(Player::left));
  nodes_[id(game)].negative = result;
  nodes_[id(result)].negative = game;
  advance(work);
  return result;
}

// Whether, in game + e for any infinitesimal e, one of the player's moves in the game dominates every move in
// e. Say Left's option A does. Then A − game + (e − e^L) ≥ 0: if Right cancels A, Left wins e − e^L moving
// first, and after any other move by Right she is ahead by a number.
bool GameStore::outweighs_infinitesimals(Game game, Player player) {
  const Games all = options(game, player);
  for (const Game best : all) {
    bool outweighs = stops_favour(best, game, player);
    for (const Game other : all)
      outweighs = outweighs && (other == best || stops_favour(best, other, player));
    if (outweighs && !is_compact(best)) {
      for (const Game reply : options(best, opponent(player))) {
        outweighs = outweighs && stops_favour(reply, game, player);
      }
    }
    if (outweighs) return true;
  }
  return false;
}

// Whether b = −a. Few pairs that are not have the right shape.
bool GameStore::cancel(Game a, Game b, Work& work) {
  const Node& x = node(a);
  const Node& y = node(b);
  if (x.depth != y.depth || x.left_count != y.right_count || x.right_count != y.left_count) return false;
  return parts(x.left_stop).number == -parts(y.right_stop).number && negative(a, work) == b;
}

// `a` is in braces.
Games GameStore::options_of_sum(Game a, Game b, Player player, Work& work) {
  Games sums = options(a, player);
  for (Game& option : sums) option = sum(option, b, work);
  if (is_compact(b)) {
    if (is_number(b) || outweighs_infinitesimals(a, player)) return sums;
    // Each up that is taken off is one more level of recursion.
    const std::int64_t ups = player == Player::left ? -parts(b).ups : parts(b).ups;
    if (ups > deepest) fail_too_deep();
  }
  for (const Game option : options(b, player)) sums.push_back(sum(a, option, work));
  return sums;
}

Game GameStore::sum(Game a, Game b, Work& work) {
  if (a == Game{}) return b;
  if (b == Game{}) return a;
  const auto [low, high] = std::minmax({id(a), id(b)});
  if (const std::uint32_t known = sums_.find(low, high); known != PairTable::missing) return Game{known};

  // What a sum costs must not hang on the ids, which depend on what the store held before.
  if (precedes(a, b)) std::swap(a, b);
  Game result{};
  if (is_compact(a)) {
    result = compact(parts(a) + parts(b));
  } else if (!cancel(a, b, work)) {
    Games left = options_of_sum(a, b, Player::left, work);
    Games right = options_of_sum(a, b, Player::right, work);
    // By the number translation theorem, adding a number leaves a canonical form canonical.
    result = is_number(b) ? canonical_form(left, right) : make(std::move(left), std::move(right), work);
  }
  sums_.set(low, high, id(result));
  advance(work);
  return result;
}

}  // namespace grundy
