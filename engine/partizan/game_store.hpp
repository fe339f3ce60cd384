// The values of short games, each kept once in canonical form, with their sums and their order.
//
// A call that takes a `Work` may pause, and finds its way back through what the store has remembered. Any
// call may end in a `limit` error, and the store stays sound after it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/outcome.hpp"
#include "core/work.hpp"
#include "partizan/compact.hpp"
#include "partizan/numbers.hpp"
#include "partizan/pair_table.hpp"
#include "partizan/thermograph.hpp"

namespace grundy {

class OrderTable;

// A value in one store. Equal games have equal ids, and `Game{}` is 0. The order of ids means nothing.
enum class Game : std::uint32_t {};
using Games = std::vector<Game>;

enum class Order : std::uint8_t { equal, less, greater, confused };

// "=", "<", ">" or "||".
std::string_view sign_of(Order order);

// Who wins a game that compares with 0 in this way.
Outcome outcome_of(Order order);

class GameStore {
 public:
  // How deep the braces of a canonical form may go. It bounds every recursion here.
  static constexpr std::uint32_t deepest = 200;

  GameStore();
  ~GameStore();

  Game number(const Dyadic& value) { return compact({value}); }
  Game nimber(Nimber value) { return compact({0, 0, value}); }
  Game compact(const Compact& value);
  // The value of {left | right}. The options may repeat, in any order.
  Game make(Games left, Games right, Work& work);
  // The same value as one in another store.
  Game copy_of(Game game, GameStore& home);

  Game negative(Game game, Work& work);
  Game sum(Game a, Game b, Work& work);
  Game difference(Game a, Game b, Work& work) { return sum(a, negative(b, work), work); }

  // a ≤ b.
  bool at_most(Game a, Game b, Work& work);
  // Whether a is at least as good as b for the player.
  bool no_worse(Game a, Game b, Player player, Work& work);
  Order compare(Game a, Game b, Work& work);
  Outcome outcome(Game game, Work& work);

  // The options of the canonical form, in an order that depends on their values alone.
  Games options(Game game, Player player);
  [[nodiscard]] std::optional<Compact> as_compact(Game game) const;
  [[nodiscard]] std::optional<Nimber> as_nimber(Game game) const;
  [[nodiscard]] bool is_number(Game game) const;

  // The number that play reaches when this player starts, and both stop at the first number.
  [[nodiscard]] Dyadic stop(Game game, Player player) const;
  Dyadic birthday(Game game, Work& work);
  // It holds the mean and the temperature, and lives as long as the store.
  const Thermograph& thermograph(Game game, Work& work);

  // The end of the interval of numbers x that the player's options allow: none of Left's is ≥ x, and none of
  // Right's is ≤ x.
  std::optional<Bound> bound(const Games& options, Player player, Work& work);

  [[nodiscard]] std::size_t bytes() const;

 private:
  static constexpr Game unknown{PairTable::missing};
  static constexpr std::int32_t inexact = INT32_MIN;

  // A compact value, or a form in braces that equals no number. `make` also keeps the forms that it was
  // asked about, canonical or not, so that one comparison and one memory serve both.
  struct Node {
    std::uint32_t first = 0;  // Into `compacts_`, or into `options_`, where Right's follow Left's.
    std::uint16_t left_count = 0;
    std::uint16_t right_count = 0;
    std::uint32_t depth = 0;  // 0 for a compact value.
    // Every *n from here on is a remote star for this game, and they all compare with it alike.
    std::uint32_t remote = 0;
    // The stops in fixed point, where they fit exactly. Most do, and then compare in one step.
    std::int32_t left_fixed = inexact;
    std::int32_t right_fixed = inexact;
    Game left_stop{};
    Game right_stop{};
    Game value = unknown;
    Game negative = unknown;
  };

  static constexpr std::uint32_t id(Game game) { return static_cast<std::uint32_t>(game); }
  [[nodiscard]] const Node& node(Game game) const { return nodes_[id(game)]; }
  [[nodiscard]] bool is_compact(Game game) const { return node(game).depth == 0; }
  [[nodiscard]] const Compact& parts(Game game) const { return compacts_[node(game).first]; }
  [[nodiscard]] Game stop_of(Game game, Player player) const {
    return player == Player::left ? node(game).left_stop : node(game).right_stop;
  }

  // Places in `options_`. Unlike pointers, they stay good while the store grows.
  struct Range {
    std::uint32_t begin;
    std::uint32_t end;
  };
  [[nodiscard]] Range range_of(Game game, Player player) const {
    const std::uint32_t middle = node(game).first + node(game).left_count;
    return player == Player::left ? Range{node(game).first, middle}
                                  : Range{middle, middle + node(game).right_count};
  }

  Game add_node(const Node& added, std::uint64_t hash);
  // No option may repeat.
  Game form(const Games& left, const Games& right);
  Game canonical_form(const Games& left, const Games& right);
  std::optional<Game> as_known_compact(Game game);
  [[nodiscard]] bool precedes(Game a, Game b) const;
  void advance(Work& work) const;
  [[noreturn]] static void fail_too_deep();

  // For two numbers.
  [[nodiscard]] bool exceeds(Game a, Game b) const;
  [[nodiscard]] bool stops_exceed(Game a, Game b) const;
  [[nodiscard]] bool stops_favour(Game a, Game b, Player player) const;
  [[nodiscard]] Game best_stop(const Games& options, Player player) const;
  // a ≤ b, if that can be told without looking at any option.
  [[nodiscard]] std::optional<bool> known_at_most(Game a, Game b) const;
  bool at_most_by_options(Game a, Game b, Work& work);
  std::optional<Game> option_reaching(Game from, Player player, Game target, Work& work);

  void drop_dominated(Games& options, Player player, Work& work);
  bool bypass_reversible(Games& options, Player player, Game whole, Work& work);

  bool cancel(Game a, Game b, Work& work);
  bool outweighs_infinitesimals(Game game, Player player);
  Games options_of_sum(Game a, Game b, Player player, Work& work);

  std::vector<Node> nodes_;
  std::vector<Compact> compacts_;
  Games options_;
  std::vector<std::unique_ptr<const Thermograph>> thermographs_;
  PairTable by_hash_;
  std::unique_ptr<OrderTable> order_;
  PairTable sums_;
  PairTable measures_;
  std::size_t outside_bytes_ = 0;
};

}  // namespace grundy
