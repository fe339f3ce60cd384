#include "core/random.hpp"
#include "core/text.hpp"
#include "engine/catch.hpp"
#include "engine/failure.hpp"
#include "engine/rulesets/table.hpp"
#include "oracles/plain_play.hpp"
#include "solvers/misere.hpp"
#include "solvers/opponent.hpp"

using namespace grundy;
using namespace grundy::testing;

namespace {

constexpr Convention misere = Convention::misere;

const std::vector<std::string> impartial_terms{
    "nim(3)",         "nim(1,2)",           "nim(1,1)",           "sub{1,2}(5)", "sub{2,3}(7)",
    "sub{1,3,4}(6)",  "kayles(5)",          "kayles(4)",          "grundy(6)",   "0.137(6)",
    "lasker(3)",      "allbut{1}(4)",       "sub{2,4,7}(11)",     "*2",          "{*2|*2}",
    "hackenbush(GG)", "hackenbush(G(G,G))", "{nim(2,2)|nim(2,2)}"};
const std::vector<std::string> partizan_terms{"1",
                                              "1/2",
                                              "^",
                                              "v*2",
                                              "^^*",
                                              "{1|0}",
                                              "+-1",
                                              "Tiny(1)",
                                              "1*2",
                                              "{0,*|1,1}",
                                              "{1+nim(2)|-1}",
                                              "domineering(2x3)",
                                              "toads(T.TF)",
                                              "clobber(xxo)",
                                              "cutcake(2x3)",
                                              "hackenbush(B,B,GR)"};

std::string sum_of(const std::vector<std::vector<std::string>>& pools, Random& random) {
  std::string text = "0";
  for (const auto& pool : pools)
    text += cat({random.below(3) == 0 ? " - (" : " + (", pool[random.below(pool.size())], ")"});
  return text;
}

void check_against_play(const std::string& text, Convention convention, Table& table,
                        oracle::PlainPlay& plain) {
  INFO(text);
  const Position position = parse_position(text);
  REQUIRE(to_string(parse_position(to_string(position))) == to_string(position));
  const Outcome outcome = outcome_of(position, convention, table.evaluator);
  for (const Player player : {Player::left, Player::right}) {
    REQUIRE(wins_moving_first(outcome, player) == plain.wins_first(position, player));
    REQUIRE(table.wins(position, player, convention) == plain.winning_moves(position, player));
  }
}

// Two heaps, of which a move lowers one. It stands for a game whose large positions have an outcome and no
// value.
class Rook final : public Ruleset {
 public:
  Rook() : Ruleset("rook", Sides::impartial) {}

  [[nodiscard]] About about() const override { return {}; }
  [[nodiscard]] Board parse(Arguments& arguments) const override {
    return Board::of_numbers(arguments.numbers(say("a heap"), 2, 2, largest_heap));
  }
  [[nodiscard]] std::string format(const Board& board) const override {
    return cat({board.numbers[0], ",", board.numbers[1]});
  }
  void moves(const Board& board, Player /*player*/, Work& /*work*/, Visitor<Option> visit) const override {
    for (std::size_t side = 0; side < 2; ++side) {
      for (Board next = board; next.numbers[side]-- > 0;) {
        if (!visit({next.numbers, {next}})) return;
      }
    }
  }
  [[nodiscard]] Message words(const Board& /*board*/, const Option& /*option*/) const override {
    return say("slide");
  }
  [[nodiscard]] std::optional<Outcome> outcome_alone(const Board& board) const override {
    if (board.numbers[0] + board.numbers[1] < 20) return std::nullopt;
    return board.numbers[0] == board.numbers[1] ? Outcome::previous : Outcome::next;
  }
};

}  // namespace

TEST_CASE("outcomes and winning moves of mixed sums agree with play") {
  Table table;
  oracle::PlainPlay plain(Convention::normal);
  Random random(1);
  for (int i = 0; i < 25; ++i) {
    check_against_play(sum_of({impartial_terms, impartial_terms}, random), Convention::normal, table, plain);
    check_against_play(sum_of({partizan_terms, impartial_terms}, random), Convention::normal, table, plain);
    check_against_play(sum_of({partizan_terms, partizan_terms}, random), Convention::normal, table, plain);
  }
  check_against_play("{1|0} - {1|0} + nim(2) + ^ - toads(T.F)", Convention::normal, table, plain);
}

TEST_CASE("a winning move may raise a heap's value") {
  CHECK(Table().wins("sub{1,2}(10) + sub{2,3}(6)") ==
        Texts{"sub{1,2}(9) + sub{2,3}(6)", "sub{1,2}(10) + sub{2,3}(3)"});
}

TEST_CASE("an emptied heap stays as 0, and a split heap becomes its parts in place") {
  Table table;
  CHECK(table.wins("nim(2,2,1)") == Texts{"nim(2,2,0)"});
  CHECK(table.wins("kayles(0,5,0)") == Texts{"kayles(0,2,2,0)"});
}

TEST_CASE("the winning moves from a huge heap are found without trying its moves") {
  Table table;
  CHECK(table.wins("nim(10^18,5)") == Texts{"nim(5,5)"});
  CHECK(table.wins("*1000000000000 + *5") == Texts{"*5 + *5"});
  CHECK(table.wins("sub{1,2}(10^18)") == Texts{"sub{1,2}(999999999999999999)"});
  CHECK(table.outcome("nim(10^18) + Tiny(1)") == "N");
  CHECK(error_of([&] { table.value("grundy(10^18)"); }).code == ErrorCode::limit);
}

TEST_CASE("where only an outcome is known, no value is made up") {
  const Rules rook = std::make_shared<Rook>();
  Table table;
  const auto with = [&](Heap a, Heap b, const std::string& others) {
    Position position = parse_position(others);
    position.terms.push_back(board_term(rook, Board::of_numbers({a, b})));
    return position;
  };
  CHECK(nimber_of(with(5, 6, "0"), table.evaluator) == Nimber{3});
  CHECK(nimber_of(with(50, 50, "nim(7)"), table.evaluator) == Nimber{7});
  CHECK_FALSE(value_if_known(with(50, 60, "0"), table.evaluator));
  CHECK(outcome_of(with(50, 60, "nim(2,2)"), Convention::normal, table.evaluator) == Outcome::next);
  CHECK(compare(with(50, 60, "0"), parse_position("0"), table.evaluator) == Order::confused);
  CHECK(table.wins(with(50, 60, "0")) == Texts{"0 + rook(50,50)"});
  CHECK(error_of([&] { outcome_of(with(50, 60, "*"), Convention::normal, table.evaluator); }).code ==
        ErrorCode::limit);
  const WinningMoves some =
      find_winning_moves(with(50, 50, "nim(7)"), Player::left, Convention::normal, 9, table.evaluator);
  CHECK(some.moves.size() == 1);
  CHECK(some.gap);
}

TEST_CASE("the computer wins every game that can be won") {
  Table table;
  Random random(3);
  for (int game = 0; game < 24; ++game) {
    const Convention convention = game % 3 == 0 ? misere : Convention::normal;
    Position position =
        parse_position(sum_of({impartial_terms, game % 3 == 0 ? impartial_terms : partizan_terms}, random));
    Player player = Player::left;
    const Player favourite = wins_moving_first(outcome_of(position, convention, table.evaluator), player)
                                 ? player
                                 : opponent(player);
    while (const std::optional<Move> move =
               player == favourite || game % 2 == 0
                   ? best_move(position, player, convention, random, table.evaluator)
                   : random_move(position, player, random, table.work)) {
      position = after(position, *move);
      player = opponent(player);
    }
    REQUIRE_FALSE(can_move(position, player, table.work));
    REQUIRE((convention == misere ? player : opponent(player)) == favourite);
  }
}

TEST_CASE("misère outcomes and winning moves agree with play") {
  Table table;
  oracle::PlainPlay plain(misere);
  Random random(2);
  for (int i = 0; i < 30; ++i)
    check_against_play(sum_of({impartial_terms, impartial_terms}, random), misere, table, plain);
  for (int i = 0; i < 64; ++i)
    check_against_play(cat({"nim(", i % 4, ",", i / 4 % 4, ",", i / 16, ")"}), misere, table, plain);
  check_against_play("kayles(4,4) + nim(3,1)", misere, table, plain);
}

TEST_CASE("the misère search agrees with play on sums of games that are not Nim heaps") {
  Table table;
  oracle::PlainPlay plain(misere);
  for (const char* text :
       {"kayles(9)", "kayles(5,6)", "grundy(13) + nim(2)", "0.07(8) + 0.32(5)", "cram(3x3) + nim(3)"})
    check_against_play(text, misere, table, plain);
}

TEST_CASE("in misère sums, a heap of a subtraction game acts as the Nim heap of its value") {
  Table table;
  oracle::PlainPlay plain(misere);
  for (const char* rule :
       {"sub{2,5,6}", "sub{3,4}", "sub{squares}", "sub{primes}", "allbut{1,3}", "0.0303"}) {
    for (int heap = 0; heap < 12; ++heap) {
      check_against_play(cat({rule, "(", heap, ",7)"}), misere, table, plain);
      if (heap % 3 == 0) check_against_play(cat({rule, "(", heap, ") + kayles(5)"}), misere, table, plain);
    }
  }
  CHECK(table.outcome("sub{1,2}(10^18)", misere) == "P");
  CHECK(table.wins("sub{1,2}(999999999999999999)", Player::left, misere) ==
        Texts{"sub{1,2}(999999999999999997)"});
}

TEST_CASE("a heap of Kayles is a misère P-position at 1, 4, 9, 12 and 20 alone, as Sibert and Conway found") {
  Table table;
  const Position none = parse_position("kayles(0)");
  const std::vector<std::uint8_t> row = misere_row(*heap_rule_of(none.terms.front()), 36, table.evaluator);
  std::vector<std::size_t> losses;
  for (std::size_t heap = 0; heap < 36; ++heap) {
    if (row.at(heap) == 0) losses.push_back(heap);
  }
  CHECK(losses == std::vector<std::size_t>{1, 4, 9, 12, 20});
}

TEST_CASE("misère rows agree with play") {
  oracle::PlainPlay plain(misere);
  for (const std::string rule :
       {"nim", "sub{2,3}", "sub{squares}", "allbut{1,2}", "0.312", "0.77", "grundy"}) {
    Table table;
    const Position none = parse_position(rule + "(0)");
    const std::vector<std::uint8_t> row = misere_row(*heap_rule_of(none.terms.front()), 10, table.evaluator);
    REQUIRE(row.size() == 10);
    for (std::size_t heap = 0; heap < row.size(); ++heap) {
      INFO(rule << heap);
      REQUIRE((row[heap] == 1) ==
              plain.wins_first(parse_position(cat({rule, "(", heap, ")"})), Player::left));
    }
  }
}

TEST_CASE("Bouton's misère rule holds at any size, and other games are searched or refused") {
  Table table;
  CHECK(table.outcome("nim(10^18,10^18)", misere) == "P");
  CHECK(table.wins("nim(10^18,1,1)", Player::left, misere) == Texts{"nim(1,1,1)"});
  CHECK(table.wins("nim(10^18) + kayles(4)", Player::left, misere) == Texts{"nim(0) + kayles(4)"});
  CHECK(error_of([&] { table.outcome("0.32(10^18)", misere); }).code == ErrorCode::limit);
  CHECK(error_of([&] { table.outcome("nim(2) + 1", misere); }).code == ErrorCode::unsupported);
}

TEST_CASE("a misère search that is paused at every chance comes to the same outcome") {
  Session session;
  int pauses = 0;
  const auto solve = [&](Work& work) {
    Evaluator evaluator = session.evaluator(work);
    return outcome_of(parse_position("kayles(20)"), misere, evaluator);
  };
  CHECK(with_pauses(solve, pauses) == Outcome::previous);
  CHECK(pauses > 1);
}
