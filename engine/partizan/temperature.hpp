// Cooling, heating and overheating, as Winning Ways defines them.
#pragma once

#include <optional>

#include "core/dyadic.hpp"
#include "partizan/transform.hpp"

namespace grundy {

// Whether the Left stop exceeds the Right stop, which is when the temperature is above 0.
inline bool is_hot(Game game, const GameStore& store) {
  return store.stop(game, Player::left) != store.stop(game, Player::right);
}

// Each move is taxed by t ≥ 0. Above its temperature a game is frozen at its mean.
class Cooling final : public Transform {
 public:
  Cooling(Dyadic tax, GameStore& store, Work& work);

 private:
  std::optional<Game> at_once(Game game) override;
  Games adjust(Games images, Player player) override;

  Dyadic tax_;
};

// Each move earns the reward. With no `unit`, numbers stay as they are. With one, this is overheating: the
// integer n becomes n units, and a fraction is treated as any other game.
class Heating final : public Transform {
 public:
  Heating(Game reward, std::optional<Game> unit, GameStore& store, Work& work);

 private:
  std::optional<Game> at_once(Game game) override;
  Games adjust(Games images, Player player) override;

  Game reward_;
  std::optional<Game> unit_;
};

}  // namespace grundy
