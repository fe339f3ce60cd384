// Canonical forms: the simplicity rule, dominated options and reversible options.
#include <algorithm>
#include <utility>

#include "partizan/comparisons.hpp"
#include "partizan/game_store.hpp"

namespace grundy {

void GameStore::drop_dominated(Games& options, Player player, Work& work) {
  // The options before `kept` are the best so far, and no two of them are comparable.
  auto kept = options.begin();
  for (const Game option : options) {
    if (std::find(options.begin(), kept, option) != kept) continue;
    if (std::any_of(options.begin(), kept,
                    [&](Game other) { return no_worse(other, option, player, work); })) {
      continue;
    }
    kept = std::remove_if(options.begin(), kept,
                          [&](Game other) { return no_worse(option, other, player, work); });
    *kept++ = option;
    check_option_count(kept - options.begin());
  }
  options.erase(kept, options.end());
}

// A number among the options of a game that is no number can be reversible only if it is dominated too.
bool GameStore::bypass_reversible(Games& options, Player player, Game whole, Work& work) {
  Games replaced;
  bool changed = false;
  for (const Game option : options) {
    if (const std::optional<Game> reply = option_reaching(option, opponent(player), whole, work)) {
      for (const Game next : this->options(*reply, player)) replaced.push_back(next);
      changed = true;
    } else {
      replaced.push_back(option);
    }
  }
  options = std::move(replaced);
  return changed;
}

Game GameStore::make(Games left, Games right, Work& work) {
  drop_dominated(left, Player::left, work);
  drop_dominated(right, Player::right, work);
  const bool hot = !left.empty() && !right.empty() &&
                   exceeds(best_stop(left, Player::left), best_stop(right, Player::right));
  if (!hot) {
    const std::optional<Bound> low = bound(left, Player::left, work);
    const std::optional<Bound> high = bound(right, Player::right, work);
    if (const std::optional<Dyadic> simplest = simplest_between(low, high)) return number(*simplest);
  }

  const Game whole = form(left, right);
  if (node(whole).value != unknown) return node(whole).value;
  std::optional<Game> value = as_known_compact(whole);
  const std::uint64_t pairs = left.size() * left.size() + right.size() * right.size();
  if (!value) {
    while (bypass_reversible(left, Player::left, whole, work)) drop_dominated(left, Player::left, work);
    while (bypass_reversible(right, Player::right, whole, work)) drop_dominated(right, Player::right, work);
    value = canonical_form(std::move(left), std::move(right));
  }
  nodes_[id(whole)].value = *value;
  if (pairs > few_options * few_options) count_comparisons(pairs, work);
  advance(work);
  return *value;
}

}  // namespace grundy
