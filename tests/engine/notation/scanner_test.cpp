#include "notation/scanner.hpp"

#include "core/nimber.hpp"
#include "engine/catch.hpp"
#include "engine/failure.hpp"

using namespace grundy;
using testing::error_of;

TEST_CASE("look-alikes read as ASCII") {
  CHECK(Scanner("∗2 − 1¼ ± ↑ \\ast “2×4”\u00A0（３）").folded() == "*2 - 1 1/4 +- ^ * \"2x4\" (3)");
}

TEST_CASE("an error points into the text as JavaScript counts it") {
  Scanner scanner("∗😀 −3");
  scanner.advance(2);
  const Error error = error_of([&] { scanner.whole(say("a heap"), largest_heap); });
  CHECK(error.id == "negative");
  CHECK(error.message.starts_with("“−3”"));
  CHECK(error.span.value_or(Span{}).start == 4);
  CHECK(error.span.value_or(Span{}).end == 6);
}

TEST_CASE("a whole number is exact up to its limit and refused past it") {
  CHECK(Scanner("10^18").whole(say("a heap"), largest_heap) == largest_heap);
  for (const char* text : {"1000000000000000001", "10^19", "99999999999999999999999"}) {
    CHECK(error_of([&] { Scanner(text).whole(say("a heap"), largest_heap); }).code == ErrorCode::limit);
  }
}
