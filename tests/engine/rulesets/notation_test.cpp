#include "engine/catch.hpp"
#include "engine/failure.hpp"
#include "engine/rulesets/table.hpp"

using namespace grundy;
using namespace grundy::testing;

namespace {

std::string respelt(const std::string& text) { return to_string(parse_position(text)); }

// The text that the syntax error points at.
std::string fault_in(const std::string& text) {
  const Error error = error_of([&] { parse_position(text); });
  REQUIRE(error.code == ErrorCode::syntax);
  const Span span = error.span.value();
  return text.substr(span.start, span.end - span.start);
}

bool is_move(const std::string& from, const std::string& to, Player player = Player::left) {
  Work work;
  return move_between(parse_position(from), parse_position(to), player, work).has_value();
}

}  // namespace

TEST_CASE("positions are read as people type them") {
  CHECK(respelt(" NIM ( 3, 4 )−S(1,2)(10^3)") == "nim(3,4) - sub{1,2}(1000)");
  CHECK(respelt("0.5 + .77(10)") == "1/2 + 0.77(10)");
  CHECK(respelt("Domineering(2×4)") == "domineering(2x4)");
  CHECK(respelt("domineering(“…|…”)") == "domineering(2x3)");
  CHECK(respelt("Toads and Frogs(t . f)") == "toads(\"T.F\")");
  CHECK(respelt("clobber(2 by 2)") == "clobber(\"xo|ox\")");
  CHECK(respelt("-(nim(1) - {1|0}) - 2") == "-nim(1) + {1|0} - 2");
  CHECK(respelt("hackenbush('B(R,G(B,B)),R(B)')") == "hackenbush(\"B(R,G(B,B)),RB\")");
  CHECK(respelt("hackenbush(B0-1 R1-2)") == "hackenbush(\"BR\")");
  CHECK(respelt("hackenbush(B0-7 R7-7)") == "hackenbush(\"B0-7, R7-7\")");
}

TEST_CASE("the rows of a board may be on lines of their own, but spaces never silently make rows") {
  for (const std::string rows : {".#\n..", ". #\r\n. .", "\n.#\n..\n", ". # | . ."}) {
    CHECK(respelt("domineering(" + rows + ")") == "domineering(\".#|..\")");
  }
  CHECK(fault_in("domineering(.# ..)") == ".# ..");
  CHECK(respelt("clobber(x o x)") == "clobber(\"xox\")");
}

TEST_CASE("a value keeps its sign and its place when it is printed in a sum") {
  Table table;
  for (const std::string value :
       {"-1^", "-1v*", "1^^^", "-1/2vvv*", "+-1", "+-{*,^}", "-Tiny(1)", "-{1|0}", "-3*2"}) {
    for (const std::string& sum :
         {"nim(1) + (" + value + ")", "2 - (" + value + ")", "-(" + value + ") + 1"}) {
      INFO(sum);
      CHECK(table.value(respelt(sum)) == table.value(sum));
      CHECK(parse_position(respelt(sum)).terms.size() == parse_position(sum).terms.size());
    }
  }
}

TEST_CASE("a number with many ups keeps its spelling and its value inside braces") {
  Table table;
  for (const std::string text : {"+-12*^12", "{1^^^|-1vvv*}", "{2 - 1^^^|1 + -1^^^}", "Tiny(1^^^)"}) {
    INFO(text);
    CHECK(respelt(respelt(text)) == respelt(text));
    CHECK(table.value(respelt(text)) == table.value(text));
  }
}

TEST_CASE("an error points at the text at fault") {
  CHECK(fault_in("nim(3,-4)") == "-4");
  CHECK(fault_in("nim(2.5)") == "2.5");
  CHECK(fault_in("nim(1,000)") == "000");
  CHECK(fault_in("1 + nim(3") == "(");
  CHECK(fault_in("nim(1) + chess(8)") == "chess");
  CHECK(fault_in("sub{1,2} + 1") == "sub{1,2}");
  CHECK(fault_in("domineering(\"...|..|...\")") == "..");
  CHECK(fault_in("domineering(0x3)") == "(0x3)");
  CHECK(fault_in("toads(TT FF)") == "TT FF");
  CHECK(fault_in("toads(\"T?F\")") == "?");
  CHECK(fault_in("hackenbush(\"B0-1, R2-3, G1-4\")") == "R2-3");
  CHECK(fault_in("hackenbush(\"B(R)G\")") == "G");
}

TEST_CASE("a position past a limit is refused as it is read") {
  std::string heaps = "nim(1";
  for (std::size_t i = 0; i < most_parts; ++i) heaps += ",1";
  for (const std::string& text : {heaps + ")", std::string("domineering(100x100)"), std::string("nim(10^19)"),
                                  "hackenbush(" + std::string(1001, 'B') + ")"}) {
    CHECK(error_of([&] { parse_position(text); }).code == ErrorCode::limit);
  }
}

TEST_CASE("a move is recognised in any order and at any size, and only if it is legal") {
  CHECK(is_move("nim(3,4,5)", "nim(5,4)"));
  CHECK(is_move("nim(10^18,4)", "nim(4,7)"));
  CHECK(is_move("kayles(10^18)", "0.77(999999999999999990,8)"));
  CHECK(is_move("kayles(7,3)", "kayles(3,3,3)"));
  CHECK(is_move("*1000000000000", "*7"));
  CHECK(is_move("cutcake(2x1000000000)", "cutcake(2x999999999) + cutcake(2x1)"));
  CHECK(is_move("-domineering(1x2)", "0"));
  CHECK(is_move("{1 + nim(2)|0}", "nim(2) + 1"));
  CHECK_FALSE(is_move("nim(3,4,5)", "nim(3,4,5)"));
  CHECK_FALSE(is_move("nim(3,4,5)", "nim(2,3,5,1)"));
  CHECK_FALSE(is_move("nim(3,4,5)", "nim(3,4,6)"));
  CHECK_FALSE(is_move("nim(3,4,5)", "nim(3)"));
  CHECK_FALSE(is_move("sub{2,3}(4)", "sub{2,3}(0)"));
  CHECK_FALSE(is_move("nim(5)", "kayles(3)"));
  CHECK_FALSE(is_move("{1|0}", "1", Player::right));
}
