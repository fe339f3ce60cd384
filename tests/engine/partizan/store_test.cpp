#include <set>

#include "engine/catch.hpp"
#include "engine/failure.hpp"
#include "lab.hpp"

using namespace grundy;
using testing::error_of;
using testing::Lab;

namespace {

void add_antichains(Lab& lab, const Games& games, std::size_t from, Games& chosen, std::vector<Games>& all) {
  all.push_back(chosen);
  for (std::size_t i = from; i < games.size(); ++i) {
    const auto confused = [&](Game other) {
      return lab.store.compare(games[i], other, lab.work) == Order::confused;
    };
    if (!std::all_of(chosen.begin(), chosen.end(), confused)) continue;
    chosen.push_back(games[i]);
    add_antichains(lab, games, i + 1, chosen, all);
    chosen.pop_back();
  }
}

Games born_next_day(Lab& lab, const Games& games) {
  std::vector<Games> antichains;
  Games chosen;
  add_antichains(lab, games, 0, chosen, antichains);
  std::set<Game> born;
  for (const Games& left : antichains) {
    for (const Games& right : antichains) born.insert(lab.store.make(left, right, lab.work));
  }
  return {born.begin(), born.end()};
}

}  // namespace

TEST_CASE("4, 22 and 1,474 games are born by days 1, 2 and 3, and each has a name of its own") {
  Lab lab;
  Games games{Game{}};
  int day = 0;
  for (const std::size_t count : {4, 22, 1474}) {
    games = born_next_day(lab, games);
    CHECK(games.size() == count);
    ++day;
    for (const Game game : games) REQUIRE(lab.store.birthday(game, lab.work) <= day);
  }
  for (const Game game : games) REQUIRE(lab.read(lab.name(game)) == game);
}

TEST_CASE("a value equals its form, and has no dominated or reversible option") {
  Lab lab;
  for (int round = 0; round < 250; ++round) {
    const std::string text = lab.random_text(3);
    INFO(text);
    const Game game = lab.read(text);
    REQUIRE(lab.plain.is_zero({lab.tree_of(parse_form(text)), lab.plain.negative(lab.tree_of(game))}));
    REQUIRE(lab.plain.is_canonical(lab.tree_of(game)));
    REQUIRE(lab.store.birthday(game, lab.work) == lab.plain.height(lab.tree_of(game)));
  }
}

TEST_CASE("the order agrees with who wins the difference") {
  Lab lab;
  for (int round = 0; round < 400; ++round) {
    const Game a = lab.random_game(round % 4);
    const Game b = lab.random_game(round % 3);
    INFO(lab.name(a) << " and " << lab.name(b));
    REQUIRE(lab.store.at_most(a, b, lab.work) == lab.plain.at_most(lab.tree_of(a), lab.tree_of(b)));
    REQUIRE(lab.store.at_most(b, a, lab.work) == lab.plain.at_most(lab.tree_of(b), lab.tree_of(a)));
  }
}

TEST_CASE("a far nimber compares as its whole tree does") {
  Lab lab;
  for (int round = 0; round < 60; ++round) {
    const Game game = lab.read(lab.random_text(2, true));
    const Game star = lab.store.nimber(Nimber{12});
    INFO(lab.name(game));
    REQUIRE(lab.store.at_most(game, star, lab.work) ==
            lab.plain.at_most(lab.tree_of(game), lab.tree_of(star)));
    REQUIRE(lab.store.compare(game, lab.read("*10^18"), lab.work) == lab.store.compare(game, star, lab.work));
  }
}

TEST_CASE("a sum, less its parts, is a second-player win") {
  Lab lab;
  for (int round = 0; round < 240; ++round) {
    const Game a = lab.random_game(1 + round % 2);
    const Game b = lab.random_game(round % 3 / 2);
    INFO(lab.name(a) << " and " << lab.name(b));
    REQUIRE(
        lab.plain.is_zero({lab.tree_of(a), lab.tree_of(b), lab.plain.negative(lab.tree_of(lab.add(a, b)))}));
  }
}

TEST_CASE("adding an infinitesimal gives what the definition of a sum gives") {
  Lab lab;
  for (int round = 0; round < 600; ++round) {
    const Game a = lab.read(lab.random_text(3, false));
    const Game b = lab.read(lab.random_text(0, true));
    const auto side = [&](Player player) {
      Games moves;
      for (const Game option : lab.store.options(a, player)) moves.push_back(lab.add(option, b));
      for (const Game option : lab.store.options(b, player)) moves.push_back(lab.add(a, option));
      return moves;
    };
    INFO(lab.name(a) << " and " << lab.name(b));
    REQUIRE(lab.add(a, b) == lab.store.make(side(Player::left), side(Player::right), lab.work));
  }
}

TEST_CASE("games form an ordered group") {
  Lab lab;
  for (int round = 0; round < 80; ++round) {
    const Game a = lab.random_game(2);
    const Game b = lab.random_game(2);
    const Game c = lab.random_game(1);
    INFO(lab.name(a) << " and " << lab.name(b) << " and " << lab.name(c));
    REQUIRE(lab.add(lab.add(a, b), c) == lab.add(a, lab.add(c, b)));
    REQUIRE(lab.store.difference(a, a, lab.work) == Game{});
    REQUIRE(lab.store.difference(lab.add(a, b), b, lab.work) == a);
    REQUIRE(lab.store.compare(lab.add(a, c), lab.add(b, c), lab.work) == lab.store.compare(a, b, lab.work));
  }
}

TEST_CASE("a value's name reads back, and is the same in a store with another history") {
  Lab lab;
  for (int round = 0; round < 200; ++round) {
    const Game game = lab.add(lab.random_game(round % 4), lab.random_game(round % 2));
    const std::string name = lab.name(game);
    INFO(name);
    REQUIRE(lab.read(name) == game);
    REQUIRE(Lab().simplify(name) == name);
    REQUIRE(simplicity_of(parse_form(name), lab.store, lab.work) == Simplicity::simplest);
  }
}

TEST_CASE("huge numbers, nimbers and ups are never expanded") {
  Lab lab;
  CHECK(lab.simplify("*1000 + 1000000000000") == "1000000000000*1000");
  CHECK(lab.simplify("{0|*1000000}") == "^*1000001");
  CHECK(lab.simplify("{*1000000|*1000000}") == "0");
  CHECK(lab.simplify("{1|-1} + *1000000") == "+-(1*1000000)");
  CHECK(lab.simplify("{1|0} + ^1000000") == "{1+^1000000|^1000000}");
  CHECK(lab.simplify("{999999999999999999999|}") == "1000000000000000000000");
  CHECK(lab.store.compare(lab.read("Tiny(2)"), lab.read("^10^18"), lab.work) == Order::less);
}

TEST_CASE("a value past a limit is refused, and the store works on") {
  Lab lab;
  for (const char* text :
       {"Tiny(2) + *1000000", "Tiny(2) + ^1000000", "^10^18 + ^", "1/2^40000 + {0|1/2^40000}"}) {
    INFO(text);
    CHECK(error_of([&] { lab.read(text); }).code == ErrorCode::limit);
  }
  CHECK(lab.simplify("Tiny(2) + Miny(2)") == "0");
}

TEST_CASE("comparisons within long lists of options end in a refusal") {
  Lab lab;
  lab.work.budget().allowed.comparisons = 1'000;
  CHECK(error_of([&] { lab.read("Tiny(2) + *70"); }).id == "value-too-complicated");
}

TEST_CASE("a sum that is paused again and again has the same value") {
  const char* text = "{3|1} + {2,*|{0|-4}} + Tiny(1) + +-{*,^} + ^*3";
  GameStore store;
  int pauses = 0;
  const std::string name = testing::with_pauses(
      [&](Work& work) { return format(value_of(parse_form(text), store, work), store, work); }, pauses);
  CHECK(pauses > 5);
  CHECK(name == Lab().simplify(text));
}
