#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/catch.hpp"
#include "engine/failure.hpp"
#include "engine/heaps/rows.hpp"
#include "impartial/rule_words.hpp"
#include "notation/rule_family.hpp"
#include "notation/sequence_notation.hpp"

namespace grundy::testing {
namespace {

using Pairs = std::vector<std::pair<std::string, std::string>>;

// The ASCII text that a syntax error marks.
template <class Parse>
std::string marked_by(Parse parse, const std::string& text) {
  const Error error = error_of([&] { parse(text); });
  REQUIRE(error.code == ErrorCode::syntax);
  const Span span = error.span.value_or(Span{text.size() + 1, 0});
  return text.substr(span.start, span.end - span.start);
}

TEST_CASE("the ways that people write a rule have one canonical spelling") {
  const Pairs spellings = {
      {"SUB {3, 2, 3}", "sub{2,3}"},
      {"S(2,5,6)", "sub{2,5,6}"},
      {"S = {1 2}", "sub{1,2}"},
      {R"($𝑆 = \{1, 2\}$)", "sub{1,2}"},
      {"Subtraction game {1,2}", "sub{1,2}"},
      {"{1;2}", "sub{1,2}"},
      {"SUBTRACTION({1,2})", "sub{1,2}"},
      {"sub[1-6]", "sub{1..6}"},
      {"sub{1,2,…,6,9}", "sub{1..6,9}"},
      {R"(sub\{1,\ldots,5\})", "sub{1..5}"},
      {"sub{1..3,2..4}", "sub{1..4}"},
      {"sub{1 to 3}", "sub{1,2,3}"},
      {"Sub(Primes)", "sub{primes}"},
      {"sub{powers_of_2}", "sub{powers of 2}"},
      {"all but {7,2}", "allbut{2,7}"},
      {"All-But(1)", "allbut{1}"},
      {".77", "0.77"},
      {"·137", "0.137"},
      {"0.3f00", "0.3F"},
      {"4.", "4.0"},
      {"c.0", "C.0"},
      {"Dawson’s Kayles", "dawson_kayles"},
      {"dawsons-chess", "dawson_chess"},
      {"Lasker's Nim", "lasker"},
      {"Grundy's game", "grundy"},
      {"Treblecross", "treblecross"},
  };
  for (const auto& [typed, canonical] : spellings) {
    INFO(typed);
    REQUIRE(to_string(parse_rule(typed)) == canonical);
    REQUIRE(parse_rule(canonical) == parse_rule(typed));
  }
  REQUIRE(parse_rule("kayles") == parse_rule("0.77"));
}

TEST_CASE("a faulty rule is marked where it goes wrong") {
  const Pairs faults = {
      {"", ""},
      {"sub{}", "{}"},
      {"sub{0,1}", "0"},
      {"sub{1,2", ""},
      {"sub{1,-2}", "-2"},
      {"sub{1.5}", "1.5"},
      {"sub{6..1}", "6..1"},
      {"sub{1,3,...,9}", "..."},
      {"sub{1,2,...}", "..."},
      {"sub{cubes}", "cubes"},
      {"sub{powers of 1}", "1"},
      {"sub{1,2)", ")"},
      {"sub 1", "1"},
      {"0.8x", "x"},
      {"3.7", "3"},
      {"44.7", "44"},
      {"0.", ""},
      {"1,2", "1,2"},
      {"1..6", "1..6"},
      {"nimble", "nimble"},
      {"dawson", "dawson"},
      {"nim(3)", "(3)"},
      {"0.77 7", "7"},
  };
  for (const auto& [typed, marked] : faults) {
    INFO(typed);
    REQUIRE(marked_by(parse_rule, typed) == marked);
  }
  REQUIRE(error_of([] { parse_rule("sub{1000001}"); }).code == ErrorCode::limit);
  REQUIRE(error_of([] { parse_rule("0." + std::string(101, '7')); }).code == ErrorCode::limit);
}

TEST_CASE("in a position, a code needs its heaps and anything else is left unread") {
  for (const std::string_view text :
       {"0.5", "0.5 + 1", "star 2", "cram(2x2)", "{1|2}", "3(4)", "fibonacci_nim(3)"}) {
    Scanner in(text);
    REQUIRE(!accept_rule(in));
    REQUIRE(in.offset() == 0);
  }
  for (const std::string_view text : {"0.77 (10)", "S(1,2)(10)", "lasker(10)", "sub({1})(10)"}) {
    Scanner in(text);
    REQUIRE(accept_rule(in));
    REQUIRE(in.accept("(10)"));
  }
}

TEST_CASE("a rule is told in plain words") {
  const Pairs words = {
      {"sub{1}", "Take 1 counter from one heap."},
      {"sub{1..6,9}", "Take 1 to 6 or 9 counters from one heap."},
      {"kayles", "Take 1 or 2 counters from one heap, leaving nothing, one heap or two heaps."},
      {"4.12",
       "Take a whole heap of 1 counter. Or take 2 counters from one heap, but never the whole heap. "
       "Or split one heap into two, taking nothing."},
      {"0.0", "No move is allowed."},
  };
  for (const auto& [rule, sentence] : words) REQUIRE(rule_in_words(parse_rule(rule)).english() == sentence);
  REQUIRE(title_of(parse_rule("0.07")).english() == "Dawson’s Kayles");
  REQUIRE(title_of(parse_rule("0.17")).empty());
}

TEST_CASE("a typed sequence is digits, or values with something between them") {
  const auto read = [](std::string_view text) {
    const ValueRow values = parse_sequence(text);
    Row row;
    for (std::size_t i = 0; i < values.size(); ++i) row.push_back(values[i]);
    return row;
  };
  REQUIRE(read("0120…") == Row{0, 1, 2, 0});
  REQUIRE(read("[0, 10; 70000\n3, ...]") == Row{0, 10, 70000, 3});
  REQUIRE(read("0 * ∗2") == Row{0, 1, 2});
  for (const auto& [typed, marked] :
       Pairs{{"012 012", "012"}, {"1,-2", "-2"}, {"1,,2", ","}, {"1.5", "."}, {"", ""}}) {
    REQUIRE(marked_by(parse_sequence, typed) == marked);
  }
}

TEST_CASE("a family gives a game for each value of its letters") {
  const auto member = [](std::string_view text, Heap a, Heap b) {
    return to_string(RuleFamily(text).member({a, b}));
  };
  REQUIRE(member("sub{1,a,b}", 5, 3) == "sub{1,3,5}");
  REQUIRE(member("allbut{n, 2n+1, 3×n}", 4, 0) == "allbut{4,9,12}");
  REQUIRE(member("sub{x..2x, x^2y - 1}", 3, 2) == "sub{3..6,17}");
  REQUIRE(RuleFamily("sub{b,a}").letters() == "ba");
  REQUIRE(error_of([&] { member("sub{a-b}", 2, 2); }).code == ErrorCode::unsupported);
  REQUIRE(error_of([&] { member("sub{a^20}", 1000, 0); }).code == ErrorCode::limit);
  const auto parse = [](std::string_view text) { return RuleFamily(text); };
  REQUIRE(marked_by(parse, "sub{a,b,c}") == "c");
  REQUIRE(marked_by(parse, "sub{1,2}") == "sub{1,2}");
}

}  // namespace
}  // namespace grundy::testing
