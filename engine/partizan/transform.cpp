#include "partizan/transform.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/key_table.hpp"
#include "partizan/pair_table.hpp"

namespace grundy {

// It is the request's own, so that the limit on depth falls in the same place whatever was asked before.
struct Transform::Memory {
  KeyTable names;
  PairTable images;
};

Transform::Transform(std::string_view name, GameStore& store, Work& work)
    : store_(store), work_(work), memory_(work.kept<Memory>()), name_(memory_.names.id_of(name)) {}

Transform::~Transform() = default;

Game Transform::of(Game game) {
  // A compact value, such as 1000·↑, may be far deeper than any pair of braces.
  constexpr std::uint32_t longest_descent = 2 * GameStore::deepest;
  const auto key = static_cast<std::uint32_t>(game);
  if (const std::uint32_t known = memory_.images.find(name_, key); known != PairTable::missing)
    return Game{known};
  std::optional<Game> value = at_once(game);
  if (!value) {
    if (++depth_ > longest_descent) {
      fail_limit(fault("value-too-deep",
                       "This value is too complicated: its braces would be more than {most} deep.",
                       {GameStore::deepest}));
    }
    value = stage(game).value;
    --depth_;
  }
  memory_.images.set(name_, key, static_cast<std::uint32_t>(*value));
  work_.tick({0, 0, "values"});
  return *value;
}

Transform::Stage Transform::stage(Game game) {
  Stage made;
  made.game = game;
  for (const Player player : {Player::left, Player::right}) {
    made.options[player] = store_.options(game, player);
    for (const Game option : made.options[player]) made.images[player].push_back(of(option));
    made.adjusted[player] = adjust(made.images[player], player);
  }
  made.value = finish(made);
  return made;
}

std::optional<Games> Transform::followers(Game game, std::size_t most) {
  Games found;
  std::size_t entered = 0;
  const auto visit = [&](const auto& self, Game follower) -> bool {
    if (++entered > most) return false;
    for (const Player player : {Player::left, Player::right}) {
      for (const Game option : store_.options(follower, player)) {
        const bool is_new = std::find(found.begin(), found.end(), option) == found.end();
        if (is_new && needs_stage(option) && !self(self, option)) return false;
      }
    }
    found.push_back(follower);
    return true;
  };
  if (!visit(visit, game)) return std::nullopt;
  return found;
}

Game Transform::finish(const Stage& stage) {
  return store_.make(stage.adjusted[Player::left], stage.adjusted[Player::right], work_);
}

Games Transform::rewarded(Games games, Player player, Game amount) {
  if (player == Player::right) amount = store_.negative(amount, work_);
  for (Game& game : games) game = store_.sum(game, amount, work_);
  return games;
}

Game multiple_of(Game game, std::int64_t count, GameStore& store, Work& work) {
  Game power = count < 0 ? store.negative(game, work) : game;
  Game total{};
  for (; count != 0; count /= 2) {
    if (count % 2 != 0) total = store.sum(total, power, work);
    if (count / 2 != 0) power = store.sum(power, power, work);
  }
  return total;
}

}  // namespace grundy
