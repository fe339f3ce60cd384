// The atomic weight of an infinitesimal: the game w for which G and w·↑ play alike beside a remote star.
#pragma once

#include <optional>

#include "core/dyadic.hpp"
#include "core/nimber.hpp"
#include "partizan/transform.hpp"

namespace grundy {

inline bool is_infinitesimal(Game game, const GameStore& store) {
  return store.stop(game, Player::left).sign() == 0 && store.stop(game, Player::right).sign() == 0;
}

// Whether, in every follower of the canonical form, both players can move or neither can.
bool is_all_small(Game game, GameStore& store, Work& work);

// A nimber greater than any that the game can reach, and how the game compares with it, as with all such.
struct RemoteStar {
  Nimber star;
  Order order;
};
RemoteStar remote_star_of(Game game, GameStore& store, Work& work);

// The calculus of Winning Ways: w(G) = {w(G^L) − 2 | w(G^R) + 2}, unless that is an integer.
class Weighing final : public Transform {
 public:
  // If it is one, any integer from `least` to `greatest` fits between the options, and the star decides.
  struct Choice {
    Dyadic least;
    Dyadic greatest;
    RemoteStar remote;
  };

  Weighing(GameStore& store, Work& work) : Transform("weigh", store, work) {}

  // Nothing for a game that has no atomic weight. Every all-small game has one.
  std::optional<Game> weight_of(Game game);
  std::optional<Choice> choice_in(const Stage& stage);

 private:
  std::optional<Game> at_once(Game game) override;
  Games adjust(Games images, Player player) override;
  Game finish(const Stage& stage) override;
};

}  // namespace grundy
