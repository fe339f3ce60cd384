// Canonical forms: the simplicity rule, dominated options and reversible options.
#include <algorithm>
#include <utility>

#include "partizan/comparisons.hpp"
#include "partizan/game_store.hpp"
#include "partizan/order_table.hpp"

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
  bool changed = false;
  for (std::size_t i = options.size(); i-- > 0;) {
    const std::optional<Game> reply = option_reaching(options[i], opponent(player), whole, work);
    if (!reply) continue;
    options[i] = options.back();
    options.pop_back();
    for (const Game next : this->options(*reply, player)) options.push_back(next);
    changed = true;
  }
  return changed;
}

Game GameStore::make(Games left, Games right, Work& work) {
  drop_dominated(left, Player::left, work);
  drop_dominated(right, Player::right, work);
  // A hot game is no number. Nor is one whose stops are equal, if either player can reach that stop or
  // better.
  const auto may_be_number = [&] {
    if (left.empty() || right.empty()) return true;
    const Game stop = best_stop(left, Player::left);
    const Game right_stop = best_stop(right, Player::right);
    if (stop != right_stop) return exceeds(right_stop, stop);
    return std::none_of(left.begin(), left.end(), [&](Game option) { return at_most(stop, option, work); }) &&
           std::none_of(right.begin(), right.end(), [&](Game option) { return at_most(option, stop, work); });
  };
  if (may_be_number()) {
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
    value = canonical_form(left, right);
  }
  nodes_[id(whole)].value = *value;
  if (*value != whole) order_->forget(id(whole));
  if (pairs > few_options * few_options) count_comparisons(pairs, work);
  advance(work);
  return *value;
}

}  // namespace grundy
