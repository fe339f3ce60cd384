#include <map>

#include "core/random.hpp"
#include "core/text.hpp"
#include "engine/catch.hpp"
#include "engine/rulesets/table.hpp"
#include "oracles/plain_play.hpp"

using namespace grundy;
using namespace grundy::testing;

namespace {

// The mex rule, on nothing but the moves.
class PlainValues {
 public:
  std::uint64_t of(const Position& position) {
    const std::string text = to_string(position);
    if (const auto found = known_.find(text); found != known_.end()) return found->second;
    std::set<std::uint64_t> reached;
    for (const Move& move : oracle::moves_of(position, Player::left))
      reached.insert(of(after(position, move)));
    std::uint64_t value = 0;
    while (reached.contains(value)) ++value;
    return known_[text] = value;
  }

 private:
  std::map<std::string, std::uint64_t> known_;
};

struct Referee {
  void check(const std::string& text) {
    INFO(text);
    const Position position = parse_position(text);
    REQUIRE(index_of(nimber_of(position, table.evaluator)) == values.of(position));
    REQUIRE(table.wins(position) == normal.winning_moves(position, Player::left));
    REQUIRE(table.wins(position, Player::left, Convention::misere) ==
            misere.winning_moves(position, Player::left));
  }

  Table table;
  PlainValues values;
  oracle::PlainPlay normal{Convention::normal};
  oracle::PlainPlay misere{Convention::misere};
};

std::string letters(unsigned bits, unsigned count, const char* alphabet) {
  std::string text;
  for (unsigned i = 0; i < count; ++i) text += alphabet[bits >> i & 1U];
  return text;
}

std::optional<Outcome> outcome_alone(const std::string& text) {
  const Term term = parse_position(text).terms[0];
  return term.ruleset->outcome_alone(term.parts[0]);
}

}  // namespace

TEST_CASE("Wythoff's game and Fibonacci Nim agree with play", "[classic]") {
  Referee referee;
  for (int a = 0; a < 11; ++a) {
    for (int b = 0; b < 11; ++b) referee.check(cat({"wythoff(", a, ",", b, ")"}));
  }
  for (int heap = 0; heap < 23; ++heap) {
    for (int limit = 0; limit <= heap; ++limit) referee.check(cat({"fibonacci_nim(", heap, ",", limit, ")"}));
  }
}

TEST_CASE("each Wythoff pair starts with the least heap that no earlier pair has", "[classic]") {
  Table table;
  std::set<int> used;
  for (int k = 1, low = 1; k < 900; ++k, ++low) {
    while (used.contains(low)) ++low;
    used.insert(low + k);
    if (k % 7 != 0) continue;
    REQUIRE(table.value(cat({"wythoff(", low, ",", low + k, ")"})) == "0");
    const Texts wins = table.wins(cat({"wythoff(", low + k + 1, ",", low + 1, ")"}));
    REQUIRE(wins.contains(cat({"wythoff(", low + k, ",", low, ")"})));
  }
}

TEST_CASE("huge heaps have exact outcomes and winning moves, but no value", "[classic]") {
  Table table;
  // ⌊kφ⌋ for k = 3 × 10^17, from φ = 1.6180339887498948482045…
  CHECK(table.outcome("wythoff(485410196624968454,785410196624968454)") == "P");
  CHECK(table.wins("wythoff(485410196624968455,785410196624968455)")
            .contains("wythoff(485410196624968454,785410196624968454)"));
  CHECK_THROWS_AS(table.outcome("wythoff(5000,5000) + nim(1)"), Error);
  CHECK(table.wins("wythoff(0,1000000000000000000) + nim(5)") == Texts{"wythoff(0,5) + nim(5)"});
  CHECK(table.outcome("fibonacci_nim(679891637638612258)") == "P");
  CHECK(table.wins("fibonacci_nim(679891637638612262)") ==
        Texts{"fibonacci_nim(679891637638612261,2)", "fibonacci_nim(679891637638612258,8)"});
}

TEST_CASE("a row of coins is worth the nim-sum of its heads", "[classic]") {
  Referee referee;
  for (const char* game : {"turtles", "mock_turtles", "ruler"}) {
    for (unsigned row = 0; row < 64; ++row) referee.check(cat({game, "(", letters(row, 6, "TH"), ")"}));
  }
  CHECK(referee.table.value("mock_turtles(TTTTTTTTTH)") == "*19");
  CHECK(referee.table.value("ruler(TTTTTTTTTTTH)") == "*4");
}

TEST_CASE("Chomp agrees with play, and its theorems with the search", "[classic]") {
  Referee referee;
  for (int shape = 0; shape < 625; ++shape) {
    const int a = shape / 125;
    const int b = shape / 25 % 5;
    const int c = shape / 5 % 5;
    const int d = shape % 5;
    if (a > 0 && a >= b && b >= c && c >= d) referee.check(cat({"chomp(", a, ",", b, ",", c, ",", d, ")"}));
  }
  for (int b = 0; b <= 12; ++b)
    CHECK(referee.table.outcome(cat({"chomp(12,", b, ")"})) == (b == 11 ? "P" : "N"));
  CHECK(outcome_alone("chomp(500,499)") == Outcome::previous);
  CHECK(outcome_alone("chomp(500x2)") == Outcome::next);
  CHECK(referee.table.wins("chomp(40x40)").size() == 1);
  for (const char* bad : {"chomp(2,3)", "chomp(0)", "chomp(3x)", "chomp(0x3)", "chomp(200x200)"}) {
    CHECK_THROWS_AS(parse_position(bad), Error);
  }
}

TEST_CASE("Cram agrees with play, and a mirror wins large boards", "[classic]") {
  Referee referee;
  for (unsigned blocked = 0; blocked < 512; ++blocked) {
    referee.check(cat({"cram(\"", letters(blocked, 3, ".#"), "|", letters(blocked >> 3U, 3, ".#"), "|",
                       letters(blocked >> 6U, 3, ".#"), "\")"}));
  }
  for (const char* size : {"1x8", "2x4", "2x5", "3x4"}) referee.check(cat({"cram(", size, ")"}));
  CHECK(referee.table.value("cram(8x8)") == "0");
  CHECK_FALSE(outcome_alone("cram(7x7)"));
  referee.table.evaluator.most_searched_moves = 100;
  const WinningMoves found = find_winning_moves(parse_position("cram(6x7)"), Player::left, Convention::normal,
                                                5, referee.table.evaluator);
  REQUIRE(found.moves.size() == 1);
  CHECK(found.moves[0].option.touch == std::vector<Heap>{17, 24});
  CHECK(found.gap);
}

TEST_CASE("every step of fusion and the colon principle keeps a green picture's value", "[classic]") {
  Referee referee;
  Random random("green");
  for (int round = 0; round < 25; ++round) {
    std::string edges;
    for (std::uint64_t i = 0, top = 0; i < 7; ++i) {
      const std::uint64_t from = random.below(top + 1);
      edges += cat({i == 0 ? "G" : ",G", from, "-", random.below(5) < 3 ? ++top : random.below(top + 1)});
    }
    const std::string text = cat({"hackenbush(\"", edges, "\")"});
    INFO(text);
    referee.check(text);
    const Position position = parse_position(text);
    const Term& term = position.terms[0];
    for (const ExplanationStep& step : term.ruleset->explain(term.parts[0], referee.table.evaluator)) {
      if (!step.board) continue;
      const Position shown = parse_position(to_string(Position{{board_term(term.ruleset, *step.board)}}));
      REQUIRE(shown.terms[0].parts[0] == *step.board);
      REQUIRE(referee.values.of(shown) == referee.values.of(position));
    }
  }
}

TEST_CASE("the classic games add to others, and their moves can be named either way", "[classic]") {
  Work work;
  Referee referee;
  for (const char* text : {"wythoff(3,4)", "wythoff(0,4)", "fibonacci_nim(7)", "turtles(HTHH)",
                           "mock_turtles(THTH)", "ruler(HTHH)", "chomp(3,3,1)", "cram(2x3)"}) {
    referee.check(cat({text, " + nim(2)"}));
    const Position from = parse_position(text);
    for (const Move& move : oracle::moves_of(from, Player::left)) {
      const Position to = after(from, move);
      INFO(to_string(to));
      CHECK(move_at(from, {}, Player::left, move.option.touch, work).option.results == move.option.results);
      CHECK(move_between(from, to, Player::left, work));
    }
    CHECK_THROWS_AS(move_at(from, {}, Player::left, {9, 9}, work), Error);
  }
}
