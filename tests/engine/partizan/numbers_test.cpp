#include "partizan/numbers.hpp"

#include "engine/catch.hpp"
#include "engine/failure.hpp"
#include "lab.hpp"

using namespace grundy;
using testing::Lab;

namespace {

Dyadic random_dyadic(Random& random) {
  const Dyadic base(static_cast<std::int64_t>(random.next()) >> random.below(64), random.below(70));
  return random.below(4) == 0 ? base * base + 1 : base;
}

// The game with each move taxed, by the definition of cooling below the temperature.
Game cooled(Lab& lab, Game game, const Dyadic& tax) {
  const Thermograph& graph = lab.store.thermograph(game, lab.work);
  if (tax > graph.temperature) return lab.store.number(graph.mean);
  const auto side = [&](Player player, const Dyadic& fee) {
    Games options = lab.store.options(game, player);
    for (Game& option : options) option = lab.add(cooled(lab, option, tax), lab.store.number(fee));
    return options;
  };
  return lab.store.make(side(Player::left, -tax), side(Player::right, tax), lab.work);
}

Dyadic score_at(const Wall& wall, const Dyadic& tax) {
  Dyadic score;
  for (const Segment& piece : wall) {
    if (piece.from <= tax) score = piece.score + (tax - piece.from) * piece.slope;
  }
  return score;
}

}  // namespace

TEST_CASE("dyadic arithmetic is exact on both sides of 64 bits") {
  Random random(1);
  for (int round = 0; round < 1000; ++round) {
    const Dyadic a = random_dyadic(random);
    const Dyadic b = random_dyadic(random);
    INFO(a.to_string() << " and " << b.to_string());
    REQUIRE(a + b - b == a);
    REQUIRE((a + b - b).hash() == a.hash());
    REQUIRE((a < b) == ((a - b).sign() < 0));
    REQUIRE((a.floor().is_integer() && a.floor() <= a && a < a.floor() + 1));
    REQUIRE(a.scaled(70).scaled(-71) + a.scaled(-1) == a);
    if (b.sign() != 0) REQUIRE((a * b).divided_by(b) == a);
    REQUIRE(parse_form(a.to_string()).value.number == a);
  }
  CHECK(Dyadic(1, 99).to_string() == "1/633825300114114700748351602688");
  CHECK(Dyadic(INT64_MIN).to_string() == "-9223372036854775808");
  CHECK(Dyadic(-3).scaled(100).approximate() == -0x3p100);
  CHECK_FALSE(Dyadic(1).divided_by(3));
}

TEST_CASE("the simplest number in an interval is the one born first") {
  for (int low = -20; low <= 20; ++low) {
    for (int high = low - 1; high <= 20; ++high) {
      for (int ends = 0; ends < 4; ++ends) {
        const Bound from{{low, 3}, ends % 2 == 1};
        const Bound to{{high, 3}, ends >= 2};
        std::optional<Dyadic> first;
        for (int n = 2 * low + (from.included ? 0 : 1); n <= 2 * high - (to.included ? 0 : 1); ++n) {
          if (!first || birthday_of(Dyadic(n, 4)) < birthday_of(*first)) first = Dyadic(n, 4);
        }
        REQUIRE(simplest_between(from, to) == first);
      }
    }
  }
}

TEST_CASE("the walls of a thermograph are the stops of the cooled game") {
  Lab lab;
  for (int round = 0; round < 150; ++round) {
    const Game game =
        lab.add(lab.read(lab.random_text(3, false)), lab.read(round % 2 == 0 ? "{3||1|-2}" : "0"));
    const Thermograph& graph = lab.store.thermograph(game, lab.work);
    INFO(lab.name(game));
    for (const Dyadic& tax : {Dyadic(0), Dyadic(3, 3), Dyadic(1), Dyadic(7, 2), graph.temperature.abs()}) {
      const Game cool = cooled(lab, game, tax);
      REQUIRE(score_at(graph.left, tax) == lab.store.stop(cool, Player::left));
      REQUIRE(-score_at(graph.right, tax) == lab.store.stop(cool, Player::right));
    }
  }
}

TEST_CASE("means add, and a sum is no hotter than its hottest part") {
  Lab lab;
  for (int round = 0; round < 100; ++round) {
    const Game a = lab.read(lab.random_text(2, false));
    const Game b = lab.read(lab.random_text(2, false));
    const Thermograph& first = lab.store.thermograph(a, lab.work);
    const Thermograph& second = lab.store.thermograph(b, lab.work);
    const Thermograph& both = lab.store.thermograph(lab.add(a, b), lab.work);
    REQUIRE(both.mean == first.mean + second.mean);
    REQUIRE(both.temperature <= std::max(first.temperature, second.temperature));
  }
  const Thermograph& graph = lab.store.thermograph(lab.read("{3||2|1}"), lab.work);
  CHECK(graph.mean == Dyadic(9, 2));
  CHECK(graph.temperature == Dyadic(3, 2));
}
