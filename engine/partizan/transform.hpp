// An operation that is defined from the options up, as cooling, heating and the atomic weight are:
// f(G) = {f(G^L), adjusted | f(G^R), adjusted}, on the canonical form of G.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "partizan/game_store.hpp"

namespace grundy {

// One list for each player.
class BothOptions {
 public:
  Games& operator[](Player player) { return lists_[static_cast<std::size_t>(player)]; }
  const Games& operator[](Player player) const { return lists_[static_cast<std::size_t>(player)]; }

 private:
  std::array<Games, 2> lists_;
};

class Transform {
 public:
  // The rule, applied to one game.
  struct Stage {
    Game game{};
    BothOptions options;
    BothOptions images;    // f of each option.
    BothOptions adjusted;  // What goes between the braces.
    Game value{};
  };

  // Within a request, transforms of the same name share what they have found.
  Transform(std::string_view name, GameStore& store, Work& work);
  Transform(const Transform&) = delete;
  Transform& operator=(const Transform&) = delete;
  virtual ~Transform();

  Game of(Game game);
  Stage stage(Game game);
  // The game and the followers that a working must go through, each after its options. Nothing if they are
  // more than `most`.
  std::optional<Games> followers(Game game, std::size_t most);
  // Whether a working derives f of this game from its options.
  virtual bool needs_stage(Game game) { return !at_once(game); }

 protected:
  // f of a game that the definition, or a theorem, gives without its options.
  virtual std::optional<Game> at_once(Game game) = 0;
  virtual Games adjust(Games images, Player /*player*/) { return images; }
  virtual Game finish(const Stage& stage);

  // Adds the amount to each of Left's games, and takes it from each of Right's.
  Games rewarded(Games games, Player player, Game amount);

  GameStore& store_;
  Work& work_;

 private:
  struct Memory;

  Memory& memory_;
  std::uint32_t name_;
  std::uint32_t depth_ = 0;
};

// The sum of so many copies of the game, or of its negative.
Game multiple_of(Game game, std::int64_t count, GameStore& store, Work& work);

}  // namespace grundy
