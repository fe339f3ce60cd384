#include "partizan/atomic_weight.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace grundy {
namespace {

// Beside infinitesimals, a follower whose stops are both positive is a win for Left, just as N·↑ is for a
// large enough N. So the calculus gives it the weight N. The game has an atomic weight exactly when N then
// drops out of the result. This is log₂ N, and N is far above `most_ups`.
constexpr std::int32_t overwhelming_bits = 70;

// Sums up the followers as one compact value: 1 if any has a number in it, plus the greatest nimber.
class FollowerSurvey final : public Transform {
 public:
  FollowerSurvey(GameStore& store, Work& work) : Transform("survey", store, work) {}

  Compact summary_of(Game game) { return store_.as_compact(of(game)).value(); }

 private:
  std::optional<Game> at_once(Game game) override {
    const std::optional<Compact> value = store_.as_compact(game);
    if (!value) return std::nullopt;
    if (value->number.sign() != 0) return store_.number(1);
    // Taking off an up adds *.
    return store_.nimber(Nimber{index_of(value->star) | (value->ups != 0 ? 1U : 0U)});
  }

  Game finish(const Stage& stage) override {
    Compact all;
    for (const Player player : {Player::left, Player::right}) {
      for (const Game image : stage.images[player]) {
        const Compact one = store_.as_compact(image).value();
        all = {std::max(all.number, one.number), 0, std::max(all.star, one.star)};
      }
    }
    return store_.compact(all);
  }
};

// The greatest integer that the upper bound allows.
Dyadic last_integer(const Bound& high) {
  return high.at.is_integer() && !high.included ? high.at - 1 : high.at.floor();
}

}  // namespace

bool is_all_small(Game game, GameStore& store, Work& work) {
  return FollowerSurvey(store, work).summary_of(game).number.sign() == 0;
}

RemoteStar remote_star_of(Game game, GameStore& store, Work& work) {
  const std::uint64_t greatest = index_of(FollowerSurvey(store, work).summary_of(game).star);
  if (greatest == UINT64_MAX) check_option_count(greatest);
  const Nimber star{std::max<std::uint64_t>(greatest + 1, 2)};
  return {star, store.compare(game, store.nimber(star), work)};
}

std::optional<Game> Weighing::weight_of(Game game) {
  if (!is_infinitesimal(game, store_)) return std::nullopt;
  const Game weight = of(game);
  if (store_.birthday(weight, work_) > Dyadic(1).scaled(overwhelming_bits - 1)) return std::nullopt;
  return weight;
}

std::optional<Game> Weighing::at_once(Game game) {
  if (store_.stop(game, Player::right).sign() > 0) return store_.number(Dyadic(1).scaled(overwhelming_bits));
  if (store_.stop(game, Player::left).sign() < 0) return store_.number(Dyadic(-1).scaled(overwhelming_bits));
  const std::optional<Compact> value = store_.as_compact(game);
  if (!value) return std::nullopt;
  return store_.number(value->ups);
}

Games Weighing::adjust(Games images, Player player) {
  return rewarded(std::move(images), player, store_.number(-2));
}

std::optional<Weighing::Choice> Weighing::choice_in(const Stage& stage) {
  const Game trial = Transform::finish(stage);
  if (!store_.is_number(trial) || !store_.stop(trial, Player::left).is_integer()) return std::nullopt;
  const Bound low = store_.bound(stage.adjusted[Player::left], Player::left, work_).value();
  const Bound high = store_.bound(stage.adjusted[Player::right], Player::right, work_).value();
  return Choice{-last_integer({-low.at, low.included}), last_integer(high),
                remote_star_of(stage.game, store_, work_)};
}

Game Weighing::finish(const Stage& stage) {
  const std::optional<Choice> choice = choice_in(stage);
  if (!choice) return Transform::finish(stage);
  if (choice->remote.order == Order::confused) return Game{};
  return store_.number(choice->remote.order == Order::greater ? choice->greatest : choice->least);
}

}  // namespace grundy
