// The order of games: a ≤ b unless some Left option of a is ≥ b, or some Right option of b is ≤ a.
#include <algorithm>

#include "partizan/comparisons.hpp"
#include "partizan/game_store.hpp"
#include "partizan/order_table.hpp"

namespace grundy {

std::string_view sign_of(Order order) {
  if (order == Order::confused) return "||";
  return std::string_view("=<>").substr(static_cast<std::size_t>(order), 1);
}

Outcome outcome_of(Order order) {
  if (order == Order::equal) return Outcome::previous;
  if (order == Order::confused) return Outcome::next;
  return order == Order::greater ? Outcome::left : Outcome::right;
}

Dyadic GameStore::stop(Game game, Player player) const { return parts(stop_of(game, player)).number; }

bool GameStore::exceeds(Game a, Game b) const {
  const std::int32_t first = node(a).left_fixed;
  const std::int32_t second = node(b).left_fixed;
  if (first != inexact && second != inexact) return first > second;
  return a != b && parts(a).number > parts(b).number;
}

// If so, Left wins a − b moving first, whatever infinitesimal is added to it.
bool GameStore::stops_exceed(Game a, Game b) const {
  return exceeds(node(a).left_stop, node(b).left_stop) || exceeds(node(a).right_stop, node(b).right_stop);
}

bool GameStore::stops_favour(Game a, Game b, Player player) const {
  return player == Player::left ? stops_exceed(a, b) : stops_exceed(b, a);
}

Game GameStore::best_stop(const Games& options, Player player) const {
  Game best = stop_of(options.front(), opponent(player));
  for (const Game option : options) {
    const Game reached = stop_of(option, opponent(player));
    if (player == Player::left ? exceeds(reached, best) : exceeds(best, reached)) best = reached;
  }
  return best;
}

bool GameStore::no_worse(Game a, Game b, Player player, Work& work) {
  return player == Player::left ? at_most(b, a, work) : at_most(a, b, work);
}

// If `from` is compact, the target must be in braces. It is then no number, and by the number avoidance
// theorem a move in a number is never needed.
std::optional<Game> GameStore::option_reaching(Game from, Player player, Game target, Work& work) {
  if (!is_compact(from)) {
    const Range range = range_of(from, player);
    for (std::uint32_t i = range.begin; i < range.end; ++i) {
      if (no_worse(options_[i], target, player, work)) return options_[i];
    }
    return std::nullopt;
  }
  // The options of a compact value that is no number have its own stops.
  if (is_number(from) || stops_favour(target, from, player)) return std::nullopt;
  Compact value = parts(from);
  if (value.ups == 0) value.star = std::min(value.star, Nimber{node(target).remote + 1});
  for (const Compact& option : options_of(value, player)) {
    const Game game = compact(option);
    if (no_worse(game, target, player, work)) return game;
  }
  return std::nullopt;
}

std::optional<bool> GameStore::known_at_most(Game a, Game b) const {
  if (a == b) return true;
  const Node& low = node(a);
  const Node& high = node(b);
  if (std::min({low.left_fixed, low.right_fixed, high.left_fixed, high.right_fixed}) != inexact) {
    if (low.left_fixed > high.left_fixed || low.right_fixed > high.right_fixed) return false;
    if (high.right_fixed > low.left_fixed) return true;
  } else {
    if (stops_exceed(a, b)) return false;
    if (exceeds(high.right_stop, low.left_stop)) return true;
  }
  if (is_compact(a) && is_compact(b)) return grundy::at_most(parts(a), parts(b));
  return order_->at_most(id(a), id(b));
}

bool GameStore::at_most(Game a, Game b, Work& work) {
  const std::optional<bool> known = known_at_most(a, b);
  return known ? *known : at_most_by_options(a, b, work);
}

bool GameStore::at_most_by_options(Game a, Game b, Work& work) {
  const bool holds =
      !option_reaching(a, Player::left, b, work) && !option_reaching(b, Player::right, a, work);
  order_->set(id(a), id(b), holds);
  // The options of a compact value have to be made, up to the other game's remote star.
  const std::uint64_t made = is_compact(a) || is_compact(b) ? std::min(node(a).remote, node(b).remote) : 0;
  const std::uint64_t options = std::uint64_t{node(a).left_count} + node(b).right_count + made;
  if (options > few_options) count_comparisons(options + made, work);
  advance(work);
  return holds;
}

Order GameStore::compare(Game a, Game b, Work& work) {
  if (a == b) return Order::equal;
  if (at_most(a, b, work)) return Order::less;
  return at_most(b, a, work) ? Order::greater : Order::confused;
}

Outcome GameStore::outcome(Game game, Work& work) { return outcome_of(compare(game, Game{}, work)); }

std::optional<Bound> GameStore::bound(const Games& options, Player player, Work& work) {
  if (options.empty()) return std::nullopt;
  const Game end = best_stop(options, player);
  bool included = true;
  for (const Game option : options) included = included && !no_worse(option, end, player, work);
  return Bound{parts(end).number, included};
}

}  // namespace grundy
