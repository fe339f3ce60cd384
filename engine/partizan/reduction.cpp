#include "partizan/reduction.hpp"

#include <algorithm>
#include <utility>

#include "partizan/temperature.hpp"

namespace grundy {

std::optional<Game> Reduction::at_once(Game game) {
  if (is_hot(game, store_)) return std::nullopt;
  return store_.number(store_.stop(game, Player::left));
}

// For Left: whether a − b has a Right stop of 0 or more.
bool Reduction::nearly_no_worse(Game a, Game b, Player player) {
  if (player == Player::right) std::swap(a, b);
  if (store_.stop(a, Player::right) >= store_.stop(b, Player::left)) return true;
  for (const Player first : {Player::left, Player::right}) {
    if (store_.stop(a, first) < store_.stop(b, first)) return false;
  }
  return store_.stop(store_.difference(a, b, work_), Player::right).sign() >= 0;
}

std::optional<Reduction::Removal> Reduction::next_removal(const Games& options, Player player, Game whole) {
  for (const Game option : options) {
    for (const Game other : options) {
      if (other != option && nearly_no_worse(other, option, player))
        return Removal{player, option, other, false};
    }
  }
  for (const Game option : options) {
    // In a hot game, a number that is reversible is dominated too.
    if (store_.is_number(option)) continue;
    for (const Game reply : store_.options(option, opponent(player))) {
      if (nearly_no_worse(reply, whole, opponent(player))) return Removal{player, option, reply, true};
    }
  }
  return std::nullopt;
}

BothOptions Reduction::simplified(BothOptions sides, std::vector<Removal>& removed) {
  const Game whole = store_.make(sides[Player::left], sides[Player::right], work_);
  for (const Player player : {Player::left, Player::right}) {
    Games& options = sides[player];
    while (const std::optional<Removal> removal = next_removal(options, player, whole)) {
      removed.push_back(*removal);
      options.erase(std::remove(options.begin(), options.end(), removal->option), options.end());
      if (!removal->reversible) continue;
      for (const Game next : store_.options(removal->cause, player)) options.push_back(next);
    }
  }
  return sides;
}

std::vector<Reduction::Removal> Reduction::removals(const Stage& stage) {
  std::vector<Removal> removed;
  simplified(stage.images, removed);
  return removed;
}

Game Reduction::finish(const Stage& stage) {
  std::vector<Removal> removed;
  const BothOptions kept = simplified(stage.images, removed);
  return store_.make(kept[Player::left], kept[Player::right], work_);
}

}  // namespace grundy
