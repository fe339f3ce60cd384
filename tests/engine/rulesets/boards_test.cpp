#include "core/random.hpp"
#include "core/text.hpp"
#include "engine/catch.hpp"
#include "engine/failure.hpp"
#include "engine/rulesets/table.hpp"
#include "games/registry.hpp"
#include "oracles/plain_boards.hpp"
#include "oracles/plain_play.hpp"

using namespace grundy;
using namespace grundy::testing;
using oracle::PlainGames;

namespace {

struct Judge : Table {
  PlainGames::Tree tree_of(Game game) {
    if (const auto found = trees.find(game); found != trees.end()) return found->second;
    std::array<PlainGames::Trees, 2> sides;
    for (const Player player : {Player::left, Player::right}) {
      for (const Game option : evaluator.games.options(game, player)) {
        sides[static_cast<std::size_t>(player)].push_back(tree_of(option));
      }
    }
    return trees[game] = plain.make(sides[0], sides[1]);
  }

  // The engine's value and moves for the text, against the oracle's for the same state.
  template <class State>
  void check(const std::string& text, const State& state, std::vector<State> (*moves)(const State&, bool)) {
    INFO(text);
    const Position position = parse_position(text);
    const PlainGames::Tree value = tree_of(value_of(position, evaluator));
    REQUIRE(plain.is_zero({oracle::tree_of(state, moves, plain), plain.negative(value)}));
    REQUIRE(parse_position(to_string(position)).terms.front().parts == position.terms.front().parts);
    REQUIRE(can_move(position, Player::left, work) == !moves(state, true).empty());
  }

  void check_grids(std::string_view name, std::string_view letters, std::size_t rows, std::size_t columns,
                   int count, std::vector<oracle::Rows> (*moves)(const oracle::Rows&, bool)) {
    for (int i = 0; i < count; ++i) {
      oracle::Rows grid(rows, std::string(columns, ' '));
      for (std::string& row : grid) {
        for (char& cell : row) cell = letters[random.below(letters.size())];
      }
      check(cat({name, "(\"", join(grid, "|"), "\")"}), grid, moves);
    }
  }

  PlainGames plain;
  std::map<Game, PlainGames::Tree> trees;
  Random random{5};
};

}  // namespace

TEST_CASE("Domineering values agree with play on the whole board") {
  Judge judge;
  judge.check_grids("domineering", "...#", 3, 4, 20, oracle::domineering_moves);
  judge.check_grids("domineering", "...#", 5, 2, 15, oracle::domineering_moves);
  judge.check_grids("domineering", "....#", 1, 7, 5, oracle::domineering_moves);
}

TEST_CASE("Toads and Frogs values agree with play on the whole strip") {
  Judge judge;
  judge.check_grids("toads", "TF.", 1, 7, 100, oracle::toads_moves);
  for (const std::string strip : {"T.TTFF.F", "TFF.T.F", "T.F.TTF", "FTFF.TF.", ".TTFFTTFF.F"}) {
    judge.check(cat({"toads(", strip, ")"}), oracle::Rows{strip}, oracle::toads_moves);
  }
}

TEST_CASE("Clobber values agree with play on the whole board") {
  Judge judge;
  judge.check_grids("clobber", "xxoo.", 3, 2, 25, oracle::clobber_moves);
  judge.check_grids("clobber", "xo.", 3, 3, 15, oracle::clobber_moves);
  judge.check_grids("clobber", "xo", 1, 6, 10, oracle::clobber_moves);
}

TEST_CASE("the rule for Cutcake agrees with play") {
  Judge judge;
  for (int rows = 1; rows <= 8; ++rows) {
    for (int columns = 1; columns <= 8 && rows * columns <= 12; ++columns) {
      judge.check(cat({"cutcake(", rows, "x", columns, ")"}), oracle::Cakes{{rows, columns}},
                  oracle::cutcake_moves);
    }
  }
}

TEST_CASE("each cake is worth the simplest number between its cuts") {
  Table table;
  for (int rows = 1; rows <= 17; rows += 2) {
    for (int columns = 1; columns <= 17; ++columns) {
      const Position cake = parse_position(cat({"cutcake(", rows, "x", columns, ")"}));
      const auto options = [&](Player player) {
        Games values;
        for (const Move& move : oracle::moves_of(cake, player))
          values.push_back(value_of(after(cake, move), table.evaluator));
        return values;
      };
      REQUIRE(table.evaluator.games.make(options(Player::left), options(Player::right), table.work) ==
              value_of(cake, table.evaluator));
    }
  }
}

TEST_CASE("Hackenbush values agree with play, for trees and for pictures with cycles and loops") {
  Judge judge;
  for (int i = 0; i < 90; ++i) {
    oracle::Edges edges;
    std::vector<std::string> texts;
    int vertices = 1;
    const auto any = [&] { return static_cast<int>(judge.random.below(vertices)); };
    while (edges.size() < 6) {
      const char colour = "BRG"[i % 5 == 0 ? 2 : judge.random.below(i % 5 == 1 ? 2 : 3)];
      const int from = i % 2 == 0 ? any() : vertices - 1;
      const int to = i % 3 == 0 && judge.random.below(2) == 0 ? any() : vertices++;
      edges.emplace_back(colour, from, to);
      texts.insert(i % 4 == 0 ? texts.begin() : texts.end(), cat({colour, from, "-", to}));
    }
    judge.check(cat({"hackenbush(\"", join(texts, ","), "\")"}), edges, oracle::hackenbush_moves);
  }
}

TEST_CASE("a stalk of a hundred edges has its exact value") {
  Table table;
  CHECK(table.value("hackenbush(\"B" + std::string(99, 'R') + "\")") == "1/633825300114114700748351602688");
  CHECK(table.value("hackenbush(\"" + std::string(1000, 'G') + "\")") == "*1000");
}

TEST_CASE("Domineering has its published values") {
  Table table;
  CHECK(table.value("domineering(2x3)") == "{2|-1/2}");
  CHECK(table.value("domineering(2x4)") == "Miny(2)");
  CHECK(table.value("domineering(4x4)") == table.value("+-{0,{{2|0},2+Tiny(2)|{2|0},Miny(2)}}"));
}

TEST_CASE("a search that is paused at every chance comes to the same value") {
  for (const std::string text :
       {"domineering(3x4)", "clobber(2x3) - toads(TT..FF)", "hackenbush(GBRG(B,GR))"}) {
    Session session;
    int pauses = 0;
    const Game value = with_pauses(
        [&](Work& work) {
          Evaluator evaluator = session.evaluator(work);
          return value_of(parse_position(text), evaluator);
        },
        pauses);
    Work work;
    CHECK(format(value, session.evaluator(work).games, work) == Table().value(text));
    if (text.starts_with("domineering")) CHECK(pauses > 1);
  }
}

TEST_CASE("a search past its limit is refused, and the session works on") {
  Table table;
  table.evaluator.most_searched_moves = 500;
  CHECK(error_of([&] { table.value("domineering(5x5)"); }).code == ErrorCode::limit);
  CHECK(table.value("domineering(2x5)") == "1/2");
}

TEST_CASE("a search is refused when it fills its memory") {
  Table table;
  table.work.budget().allowed_bytes = 200'000;
  CHECK(error_of([&] { table.value("domineering(5x5)"); }).id == "memory-limit");
}

TEST_CASE("searches that are each within their limit are refused together") {
  Table table;
  table.work.budget().allowed.moves = 3'000;
  CHECK(table.value("domineering(3x4)") == "-3/2");
  CHECK(error_of([&] { table.value("clobber(3x4)"); }).code == ErrorCode::limit);
}

TEST_CASE("every ruleset's example is written as it prints, and each of its moves has its own touch") {
  Work work;
  for (const Rules& ruleset : all_rulesets()) {
    INFO(ruleset->name());
    const Position position = parse_position(ruleset->about().example);
    REQUIRE(to_string(position) == ruleset->about().example);
    for (const Player player : {Player::left, Player::right}) {
      REQUIRE(can_move(position, player, work));
      for (const Move& move : oracle::moves_of(position, player)) {
        const Position next = after(position, move);
        REQUIRE(move_at(position, move.place, player, move.option.touch, work).option.results ==
                move.option.results);
        REQUIRE(key_of(parse_position(to_string(next))) == key_of(next));
        REQUIRE(move_between(position, next, player, work));
        REQUIRE_FALSE(move_in_words(position, move).empty());
      }
    }
  }
}
