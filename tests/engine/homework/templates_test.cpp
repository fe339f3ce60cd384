#include <set>
#include <string>

#include "core/text.hpp"
#include "engine/catch.hpp"
#include "engine/failure.hpp"
#include "engine/homework/classroom.hpp"
#include "homework/dealer.hpp"

using namespace grundy;
using namespace grundy::testing;

namespace {

Template about(std::string_view kind, const std::string& position, const std::string& where) {
  return {ask(kind, {{Field::position, position}}), where, ""};
}

std::size_t variants_of(const Template& pattern) {
  Classroom room;
  const Survey survey = Dealer(pattern).survey(room.evaluator());
  REQUIRE(survey.complete);
  return survey.satisfied;
}

}  // namespace

TEST_CASE("a survey counts the variants that meet each condition") {
  const std::string heaps = "nim([a=1..4],[b=1..4],[c=1..4])";
  const auto count = [](auto holds) {
    std::size_t found = 0;
    for (int i = 0; i < 64; ++i) found += holds(i / 16 + 1, i / 4 % 4 + 1, i % 4 + 1) ? 1 : 0;
    return found;
  };
  const auto variants = [&](const std::string& where) { return variants_of(about("move", heaps, where)); };
  CHECK(variants("a P-position") == count([](int a, int b, int c) { return (a ^ b ^ c) == 0; }));
  CHECK(variants("not a P position") == count([](int a, int b, int c) { return (a ^ b ^ c) != 0; }));
  CHECK(variants("a < b <= c") == count([](int a, int b, int c) { return a < b && b <= c; }));
  CHECK(variants("all different") == 24);
  CHECK(variants("increasing") == 4);
  CHECK(variants("a is even or b = 2c; a+b mod 3 != 2") ==
        count([](int a, int b, int c) { return (a % 2 == 0 || b == 2 * c) && a + b % 3 != 2; }));
  CHECK(variants("value between 2 and 3") == count([](int a, int b, int c) { return (a ^ b ^ c) / 2 == 1; }));
  CHECK(variants("all different and exactly one winning move") == count([](int a, int b, int c) {
          const int total = a ^ b ^ c;
          return a != b && b != c && a != c && ((a ^ total) < a) + ((b ^ total) < b) + ((c ^ total) < c) == 1;
        }));
}

TEST_CASE("conditions know numbers from hot games") {
  const std::string game = "{[0..3]|[0..3]}";
  CHECK(variants_of(about("value", game, "a number")) == 6);
  CHECK(variants_of(about("value", game, "a number, not an integer")) == 3);
  CHECK(variants_of(about("value", game, "hot")) == 6);
  CHECK(variants_of(about("value", game, "temperature at least 1")) == 3);
  CHECK(variants_of(about("value", game, "infinitesimal")) == 1);
}

TEST_CASE("a range may depend on an earlier slot, and a choice may hold slots") {
  CHECK(variants_of(about("grundy", "nim([a=1..4],[a+1..4])", "")) == 6);
  CHECK(variants_of(about("grundy", "[nim([2..10 by 4]) or kayles([1..2])]", "")) == 5);
}

TEST_CASE("a negative slot after a plus is subtracted, and makes no switch") {
  Classroom room;
  CHECK(Dealer(about("value", "1+[-3..-3]", "")).deal("", room.evaluator())->solve().key == "-2");
}

TEST_CASE("every seed gets a variant, however rare the variants are") {
  Classroom room;
  Dealer dealer(about("grundy", "nim([a=1..30],[b=1..30])", "a = 30, b > 28"));
  std::set<std::string> dealt;
  for (int seed = 0; seed < 12; ++seed)
    dealt.insert(dealer.deal(cat({seed}), room.evaluator())->question[Field::position]);
  CHECK(dealt == std::set<std::string>{"nim(30,29)", "nim(30,30)"});
}

TEST_CASE("a variant does not depend on where the work was paused") {
  const Template pattern = about("move", "kayles([5..30]) + sub{1,[2..9]}([5..30])", "a P-position");
  for (const char* seed : {"ada", "bo", "cy"}) {
    Classroom room;
    Session fresh;
    Dealer paused(pattern);
    int pauses = 0;
    const std::string prompt = with_pauses(
        [&](Work& work) { return paused.deal(seed, fresh.evaluator(work))->prompt.english(); }, pauses);
    CHECK(prompt == Dealer(pattern).deal(seed, room.evaluator())->prompt.english());
    CHECK(pauses > 0);
  }
}

TEST_CASE("a seed passes over a variant whose text is past a limit, but never one that is too hard") {
  Classroom room;
  const Template row{ask("values", {{Field::rule, "nim"}, {Field::count, "[2 or 3 or 999]"}}), "", ""};
  const Template board = about("value", "domineering([1 or 9]x9)", "");
  for (const char* seed : {"a", "b", "c", "d", "e", "f"}) {
    CHECK(Dealer(row).deal(seed, room.evaluator())->cells.size() <= 3);
    const auto deal = [&] { return Dealer(board).deal(seed, room.evaluator()); };
    if (Random(seed).below(2) == 0) {
      CHECK(deal()->question[Field::position] == "domineering(1x9)");
    } else {
      CHECK(error_of(deal).code == ErrorCode::limit);
    }
  }
}

TEST_CASE("a faulty template is refused with the field and the place") {
  Classroom room;
  const auto fault = [&](const std::string& position, const std::string& where) {
    return error_of([&] { Dealer(about("outcome", position, where)).survey(room.evaluator()); });
  };
  CHECK(fault("nim([1..3],[4..6])", "a P-position").argument == "where");
  CHECK(fault("nim([1..3])", "a P-position or blue").code == ErrorCode::syntax);
  CHECK(fault("nom([1..3])", "").message.find("nom(1)") != std::string::npos);
  for (const char* position :
       {"nim([9..3])", "nim([m])", "nim([1..3)", "nim([1..3 by 0])", "nim([1/2..3])"}) {
    const Error error = fault(position, "");
    CHECK(error.argument == "position");
    CHECK(error.span.value_or(Span{}).start == 4);
  }
}
