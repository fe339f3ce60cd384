// A store with the notation, the oracle and random games at hand.
#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>

#include "core/random.hpp"
#include "notation/value_reader.hpp"
#include "notation/value_writer.hpp"
#include "oracles/plain_games.hpp"

namespace grundy::testing {

struct Lab {
  using Tree = oracle::PlainGames::Tree;

  GameStore store;
  Work work;
  oracle::PlainGames plain;
  Random random{2024};
  std::map<Game, Tree> trees;

  Game read(std::string_view text) { return value_of(parse_form(text), store, work); }
  std::string name(Game game) { return format(game, store, work); }
  std::string simplify(std::string_view text) { return name(read(text)); }
  Game add(Game a, Game b) { return store.sum(a, b, work); }

  Tree tree_of(Game game) {
    if (const auto found = trees.find(game); found != trees.end()) return found->second;
    const auto side = [&](Player player) {
      oracle::PlainGames::Trees options;
      for (const Game option : store.options(game, player)) options.push_back(tree_of(option));
      return options;
    };
    return trees[game] = plain.make(side(Player::left), side(Player::right));
  }

  // Braces as they were typed, with nothing simplified.
  Tree tree_of(const Form& form) {
    if (form.kind == Form::Kind::compact) return tree_of(store.compact(form.value));
    const auto side = [&](Player player) {
      oracle::PlainGames::Trees options;
      for (const Form& option : options_of(form, player)) options.push_back(tree_of(option));
      return options;
    };
    return plain.make(side(Player::left), side(Player::right));
  }

  // Half of the games have only infinitesimal leaves, as the delicate cases are there.
  std::string random_text(int depth) { return random_text(depth, random.below(2) == 0); }
  Game random_game(int depth) { return read(random_text(depth)); }

  std::string random_text(int depth, bool small) {
    static constexpr auto leaves =
        std::to_array<const char*>({"0",    "0", "*",  "*2", "*3", "^",   "v",    "^*", "v*",  "^^",
                                    "vv*2", "1", "-1", "2",  "-2", "1/2", "-3/4", "1*", "-1^", "3"});
    if (depth == 0) return leaves[random.below(small ? 11 : leaves.size())];
    std::string text = "{";
    for (const char end : {'|', '}'}) {
      const std::uint64_t count = random.below(12) == 0 ? 0 : 1 + random.below(3);
      for (std::uint64_t i = 0; i < count; ++i) {
        text += (i > 0 ? "," : "") + random_text(static_cast<int>(random.below(depth)), small);
      }
      text += end;
    }
    return text;
  }
};

}  // namespace grundy::testing
