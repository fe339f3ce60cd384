// The searches for the winner, held against canonical values.
#include "solvers/winner.hpp"

#include <functional>
#include <map>

#include "core/random.hpp"
#include "core/text.hpp"
#include "engine/catch.hpp"
#include "engine/rulesets/table.hpp"
#include "games/registry.hpp"
#include "solvers/bit_search.hpp"
#include "solvers/opponent.hpp"
#include "solvers/part_values.hpp"
#include "solvers/sum_search.hpp"

using namespace grundy;
using namespace grundy::testing;

namespace {

constexpr std::array players{Player::left, Player::right};
constexpr std::uint64_t no_limit = UINT32_MAX;

const std::vector<std::string> values{
    "0",      "0",          "1",        "-1",      "2",      "-2",  "*",
    "*2",     "^",          "v*",       "1/2",     "-3/4",   "+-1", "{2|-1}",
    "{1|0}",  "1*",         "-1+^",     "Tiny(1)", "{0|-3}", "+-5", "{9999999999|0}",
    "-99999", "{3|{1|-2}}", "kayles(5)"};

template <class Item>
const Item& one_of(const std::vector<Item>& items, Random& random) {
  return items[random.below(items.size())];
}

// Each cell is one of the letters, which may repeat to be likelier.
std::string grid(std::string_view game, std::size_t rows, std::size_t columns, std::string_view letters,
                 Random& random) {
  std::string text;
  for (std::size_t cell = 0; cell < rows * columns; ++cell) {
    if (cell > 0 && cell % columns == 0) text += '|';
    text += letters[random.below(letters.size())];
  }
  return cat({game, "(\"", text, "\")"});
}

Outcome by_values(const Position& position, Table& table) {
  return PartValues(position, table.evaluator).outcome();
}

// A position from some way into a game.
Position played(const std::string& text, std::uint64_t moves, Random& random, Work& work) {
  Position position = parse_position(text);
  for (std::uint64_t i = 0; i < moves; ++i) {
    if (const auto move = random_move(position, players[i % 2], random, work))
      position = after(position, *move);
  }
  return position;
}

void check_in_bits(int count, const std::function<std::string(Random&)>& draw) {
  Table table;
  Random random("bits");
  for (int i = 0; i < count; ++i) {
    const std::string text = draw(random);
    const std::string& beside = one_of(values, random);
    INFO(text << " + " << beside);
    const Term term = parse_position(text).terms[0];
    const Game value = value_of(parse_position(beside), table.evaluator);
    const Outcome outcome = by_values(parse_position(cat({text, " + (", beside, ")"})), table);
    const std::unique_ptr<BitGame> game = term.ruleset->bit_game(term.parts[0]);
    BitSearch search;
    for (const Player player : players) {
      search.start(*game, 0, term.parts[0], value, player, table.evaluator.games, table.work);
      REQUIRE(search.run(no_limit, table.evaluator.games, table.work) == wins_moving_first(outcome, player));
    }
  }
}

// Its components go to the search whatever their size, so that it has work to do.
bool wins_as_sum(const Position& position, Player player, Table& table) {
  SumSearch search;
  SumSearch::Sum sum{{}, Game{}, player};
  for (const Place place : places_of(position)) {
    const Term& term = position.terms[place.term];
    std::vector<Board> components;
    if (is_board(term)) {
      term.ruleset->components(board_at(position, place), components);
    } else {
      const Game value = value_of(part_at(position, place), table.evaluator);
      sum.beside = table.evaluator.games.sum(sum.beside, value, table.work);
    }
    for (const Board& component : components) {
      sum.parts.push_back(search.parts.part_of(term.ruleset, component, term.negated, table.evaluator));
    }
  }
  search.start(sum);
  return search.run(no_limit, table.evaluator).value();
}

}  // namespace

TEST_CASE("no bound of Domineering is ever wrong") {
  Table table;
  GameStore& games = table.evaluator.games;
  Random random("bounds");
  for (int i = 0; i < 3'000; ++i) {
    const std::size_t rows = 2 + random.below(7);
    const std::size_t columns = 2 + random.below(i % 8 == 0 ? 12 : 6);
    const Term term =
        parse_position(grid("domineering", rows, columns, rows * columns > 20 ? ".#" : "......#", random))
            .terms[0];
    const Board& board = term.parts[0];
    if (greatest_size(Position{{term}}) >= Size::large) continue;
    INFO(to_string(Position{{term}}));
    const std::unique_ptr<BitGame> game = term.ruleset->bit_game(board);
    const Game beside = games.nimber(Nimber{i % 3 == 0 ? 1U : 0U});
    const Game value = games.sum(value_of(Position{{term}}, table.evaluator), beside, table.work);
    // A bound that is wrong at all is wrong at the count of spare moves where the winner changes.
    for (const Player player : players) {
      const auto wins_with = [&](int spare) {
        const Game total =
            games.sum(value, games.number(player == Player::left ? spare : -spare), table.work);
        return wins_moving_first(games.outcome(total, table.work), player);
      };
      int least = 0;
      while (wins_with(least - 1)) --least;
      while (!wins_with(least)) ++least;
      BitSearch search;
      for (const int spare : {least - 1, least}) {
        const Game moves = games.number(player == Player::left ? spare : -spare);
        search.start(*game, 0, board, games.sum(beside, moves, table.work), player, games, table.work);
        REQUIRE(search.run(no_limit, games, table.work) == (spare == least));
      }
    }
  }
}

TEST_CASE("a board in bits with a value beside it has the winner that the values give") {
  check_in_bits(1'000, [](Random& random) {
    return grid("domineering", 2 + random.below(3), 2 + random.below(4), ".....#", random);
  });
  check_in_bits(1'000, [](Random& random) {
    return grid("clobber", 2 + random.below(2), 2 + random.below(3), "xxoo.", random);
  });
  check_in_bits(1'000, [](Random& random) { return grid("toads", 1, 1 + random.below(11), "TF.", random); });
}

TEST_CASE("a sum of any games has the winner that the values give") {
  Table table;
  Random random("sums");
  std::vector<std::string> starts{"domineering(3x4)",
                                  "domineering(2x7)",
                                  "clobber(3x3)",
                                  "clobber(1x10)",
                                  "cram(3x5)",
                                  "cram(2x8)",
                                  "chomp(3x4)",
                                  "chomp(5,3,2)",
                                  "toads(TT...FF)",
                                  "cutcake(3x4)",
                                  "wythoff(4,7)",
                                  "fibonacci_nim(9)",
                                  R"(hackenbush("B0-1, R1-2, G2-0, B2-3, R3-1"))"};
  // These have too many squares to give way to their values.
  starts.emplace_back(R"(game{Left: ".." -> "##" down; Right: ".." -> "##" across}(2x7))");
  starts.emplace_back(R"(game{"oo" -> ".."}("oooooooooooooo"))");
  // A search with no shortcuts takes too long over the examples of these.
  const std::map<std::string, std::string> smaller{{"maundy", "maundy(2x6)"},
                                                   {"konane", R"(konane("x.xo|ox.x|.oxo"))"},
                                                   {"amazons", R"(amazons("x..|.#o"))"}};
  for (const Rules& ruleset : all_rulesets()) {
    const auto found = smaller.find(ruleset->name());
    starts.emplace_back(found != smaller.end() ? found->second : ruleset->about().example);
  }
  const auto draw = [&](std::size_t start) {
    Position position = played(starts[start], random.below(3), random, table.work);
    // The examples are for people to play, so some need playing down.
    const auto is_wide = [&](Place place) {
      return count_moves(position, place, Player::left, 14, table.work) == 14;
    };
    for (std::vector<Place> places = places_of(position); std::any_of(places.begin(), places.end(), is_wide);
         places = places_of(position)) {
      position = played(to_string(position), 2, random, table.work);
    }
    return to_string(position);
  };
  for (std::size_t i = 0; i < 2'000; ++i) {
    std::string text = cat({draw(i % starts.size()), " + (", one_of(values, random), ")"});
    if (i % 3 == 0) {
      const std::size_t other =
          random.below(2) == 0 && i % starts.size() < 13 ? i % starts.size() : random.below(13);
      text += cat({random.below(2) == 0 ? " + (" : " - (", draw(other), ")"});
    }
    INFO(text);
    const Position position = parse_position(text);
    const Outcome outcome = by_values(position, table);
    const Player player = players[random.below(2)];
    REQUIRE(wins_as_sum(position, player, table) == wins_moving_first(outcome, player));
    Work request;
    Evaluator evaluator = table.session.evaluator(request);
    REQUIRE(search_wins_first(position, player, evaluator) == wins_moving_first(outcome, player));
  }
}

TEST_CASE("large boards have the winning moves that their values give, in the same order") {
  for (const char* text :
       {"domineering(3x7) + 1/2", "-domineering(2x11) + *", "clobber(1x13) + ^", "cram(2x13) + *"}) {
    INFO(text);
    Table table;
    const Position position = parse_position(text);
    REQUIRE(greatest_size(position) == Size::large);
    for (const Player player : players) {
      std::vector<std::string> expected;
      for (const Place place : places_of(position)) {
        for_each_move(position, place, player, table.work, [&](const Move& move) {
          const Position to = after(position, move);
          if (!wins_moving_first(by_values(to, table), opponent(player))) expected.push_back(to_string(to));
          return true;
        });
      }
      std::vector<std::string> found;
      for (const Move& move :
           first_winning_moves(position, player, Convention::normal, 99, table.evaluator)) {
        found.push_back(to_string(after(position, move)));
      }
      REQUIRE(found == expected);
    }
  }
}

TEST_CASE("boards too large for a value have their published winners") {
  Table table;
  CHECK(table.outcome("domineering(6x6)") == "N");
  CHECK(table.outcome("domineering(4x8)") == "R");
  CHECK(table.outcome("domineering(6x7)") == "L");
  CHECK(table.outcome("-domineering(6x7)") == "R");
  CHECK(table.outcome("domineering(7x7)") == "N");
  CHECK(table.outcome("chomp(8x15)") == "N");
}

TEST_CASE("a game cancels its negative, however large") {
  Table table;
  CHECK(table.outcome("domineering(20x30) + domineering(30x20)") == "P");
  CHECK(table.outcome("clobber(9x9) + ^ - clobber(9x9)") == "L");
  CHECK(table.outcome("chomp(50x60) + chomp(60x50) + *") == "N");
}

TEST_CASE("a red and blue picture has the value that a general search gives") {
  Table table;
  Random random("pictures");
  for (int i = 0; i < 60; ++i) {
    std::vector<std::string> edges;
    for (std::uint64_t top = 0; edges.size() < 12;) {
      const std::uint64_t from = random.below(top + 1);
      const std::uint64_t to = random.below(3) == 0 ? random.below(top + 1) : ++top;
      edges.push_back(cat({random.below(2) == 0 ? "B" : "R", from, "-", to}));
    }
    // A green edge apart adds a star, and leaves the picture to the general search.
    const std::string picture = join(edges, ", ");
    INFO(picture);
    REQUIRE(table.value(cat({"hackenbush(\"", picture, "\") + *"})) ==
            table.value(cat({"hackenbush(\"", picture, ", G0-13\")"})));
  }
}
