#include <utility>

#include "engine/catch.hpp"
#include "engine/failure.hpp"
#include "lab.hpp"

using namespace grundy;
using testing::error_of;
using testing::Lab;
using Pairs = std::initializer_list<std::pair<const char*, const char*>>;

TEST_CASE("values print by their usual names") {
  Lab lab;
  for (const auto& [text, name] : Pairs{{"{|}", "0"},
                                        {"{2|3}", "5/2"},
                                        {"{0,*|0,*}", "*2"},
                                        {"{0|*}", "^"},
                                        {"{0|0,*}", "v*"},
                                        {"{0|^}", "^^*"},
                                        {"{0|*7}", "^*6"},
                                        {"{1|1}", "1*"},
                                        {"1/2+^+^+^", "1/2+^3"},
                                        {"{1|-1}", "+-1"},
                                        {"3+-1", "{4|2}"},
                                        {"{^,*|v,*}", "+-{*,^}"},
                                        {"{1*|-1*}", "+-(1*)"},
                                        {"{2|1||-1|-2}", "+-{2|1}"},
                                        {"{0||0|-2}", "Tiny(2)"},
                                        {"{1/4|0||0}", "Miny(1/4)"},
                                        {"{2||2|0}", "2+Tiny(2)"},
                                        {"{3||2|1}", "{3|{2|1}}"},
                                        {"Tiny(0)", "^"}}) {
    CHECK(lab.simplify(text) == name);
  }
}

TEST_CASE("what people type means what they meant") {
  Lab lab;
  for (const auto& [text, name] : Pairs{{"∗2", "*2"},
                                        {"\\ast 2", "*2"},
                                        {"Star 2", "*2"},
                                        {"*_{12}", "*12"},
                                        {"*0", "0"},
                                        {"−1", "-1"},
                                        {"–1", "-1"},
                                        {"½", "1/2"},
                                        {"-1¼", "-5/4"},
                                        {"2 1/2", "5/2"},
                                        {"2.50", "5/2"},
                                        {"-.5", "-1/2"},
                                        {"2,5", "5/2"},
                                        {"-0,125", "-1/8"},
                                        {"5/2^6", "5/64"},
                                        {"10^3", "1000"},
                                        {"\\frac{3}{4}", "3/4"},
                                        {"1\\frac12", "3/2"},
                                        {"±1", "+-1"},
                                        {"3 ± 1", "{4|2}"},
                                        {"3 + -1", "2"},
                                        {"3 - -1", "4"},
                                        {"↑*", "^*"},
                                        {"*↑", "^*"},
                                        {"⇓", "vv"},
                                        {"up star", "^*"},
                                        {"double-up star", "^^*"},
                                        {"3·↑", "^3"},
                                        {"^6*2", "^6*2"},
                                        {"vvv", "v3"},
                                        {"1/2↑3", "1/2+^3"},
                                        {"-1^", "-1^"},
                                        {"-(1^)", "-1v"},
                                        {"2 - 1^", "1v"},
                                        {"2*3", "2*3"},
                                        {"1/2 | -2", "{1/2|-2}"},
                                        {"0,*|0", "^*"},
                                        {"3|(2|1)", "{3|{2|1}}"},
                                        {"|", "0"},
                                        {"{}", "0"},
                                        {"{0|∅}", "1"},
                                        {"{·|0}", "-1"},
                                        {R"(\{0 \mid 1\})", "1/2"},
                                        {R"($\left\{ \emptyset \,\middle|\, 0 \right\}$)", "-1"},
                                        {R"(1^\ast)", "1*"},
                                        {R"(\uparrow^*)", "^*"},
                                        {R"(3 \cdot \uparrow)", "^3"},
                                        {"∗₁₂", "*12"},
                                        {"1³⁄₁₆", "19/16"},
                                        {"𝟑/𝟒", "3/4"},
                                        {"٣", "3"},
                                        {"1Tiny(2)", "1+Tiny(2)"},
                                        {"+₂", "Tiny(2)"},
                                        {"*3 ⊕ *5", "*6"},
                                        {"tiny 2", "Tiny(2)"},
                                        {"+_2", "Tiny(2)"},
                                        {"-_{1/4}", "Miny(1/4)"},
                                        {"-(1+{2|0})", "{-1|-3}"},
                                        {"{2,5|}", "6"},
                                        {"zero", "0"}}) {
    INFO(text);
    CHECK(lab.simplify(text) == name);
  }
}

TEST_CASE("text with two readings is refused, and both are offered") {
  const auto offers = [](const char* text, const char* first, const char* second) {
    const Error error = error_of([&] { parse_form(text); });
    CHECK(error.id == "ambiguous");
    const std::string& message = error.message;
    INFO(message);
    CHECK(message.find(first) != std::string::npos);
    CHECK(message.find(second) != std::string::npos);
  };
  offers("{1|2|3}", "{1||2|3}", "{1|2||3}");
  offers("1,500", "write 1500", "write 1.500");
  offers("2^3", "power", "2+^3");
  offers("1/2^3*", "power", "1/2+^3");
  offers("2 3/2", "2+3/2", "2,3/2");
  offers("{{}|0}", "no options", "zero");
}

TEST_CASE("a syntax error points at its cause") {
  for (const auto& [text, blamed] : Pairs{{"1}", "}"},
                                          {"{1/3|2}", "1/3"},
                                          {"0.3", "0.3"},
                                          {"1/0", "1/0"},
                                          {"1+{2|", "{"},
                                          {"{1 2|3}", "2"},
                                          {"{1,2}", "{1,2}"},
                                          {"{1,|2}", "|"},
                                          {"1 + value", "value"},
                                          {"**", "*"},
                                          {"^v", "v"},
                                          {"*1/2", "1"},
                                          {"{1,000|}", "0"},
                                          {"{1|0}*", "*"},
                                          {"{1||}", "{1||}"},
                                          {"1+", ""},
                                          {"", ""},
                                          {"1,2,3", ","},
                                          {R"(3 \oplus 5)", R"(3 \oplus 5)"},
                                          {R"(1 \pmod 2)", R"(\pmod 2)"},
                                          {"(1 2|3)", "2"}}) {
    const std::string typed = text;
    INFO(typed);
    const Error error = error_of([&] { parse_form(typed); });
    CHECK(error.code == ErrorCode::syntax);
    const Span span = error.span.value_or(Span{});
    CHECK(typed.substr(span.start, span.end - span.start) == blamed);
  }
}

TEST_CASE("deep or long text is refused before it can fill the stack") {
  for (const char* unit : {"{", "(", "+-", "Tiny ", "|", "1,", "99"}) {
    std::string text = "{";
    for (int i = 0; i < 100'000; ++i) text += unit;
    INFO(unit);
    CHECK(error_of([&] { parse_form(text); }).code == ErrorCode::limit);
  }
  std::string deepest = std::string(GameStore::deepest, '{') + "0";
  for (std::size_t i = 0; i < GameStore::deepest; ++i) deepest += "|}";
  CHECK(Lab().simplify(deepest) == "200");
}

TEST_CASE("a form is written as it was typed, with its guests") {
  const GuestReader heaps = [](Scanner& in) -> std::optional<std::string> {
    if (!in.accept("nim(")) return std::nullopt;
    const std::string size = in.digits();
    REQUIRE(in.accept(")"));
    return "nim(" + size + ")";
  };
  for (const char* text : {"{1,0|nim(2) + 1} + *2 - nim(3)", "-{0|1} - 1v + +-{1,2}", "+-(1*) - Tiny(2)"}) {
    CHECK(format(parse_form(text, heaps)) == text);
  }
  CHECK(format(parse_form("* - 1↑↑↑")) == "* - 1 + v3");
  Scanner in("{1|0} + 2 -> 3|4");
  CHECK(format(read_form(in)) == "{1|0} + 2");
}

TEST_CASE("an answer is simplest only by its usual name") {
  Lab lab;
  const auto judged = [&](const char* text) { return simplicity_of(parse_form(text), lab.store, lab.work); };
  for (const char* text :
       {"5/2", "2.5", "1+*", "^+*", "{1|-1}", "3+-1", "2+Tiny(2)", "{^,*|*,v}", "{0||0|-2}"}) {
    INFO(text);
    CHECK(judged(text) == Simplicity::simplest);
  }
  for (const char* text : {"{2|3}", "{0|*}", "10/4", "{{1|}|0}"}) {
    INFO(text);
    CHECK(judged(text) == Simplicity::canonical);
  }
  for (const char* text :
       {"1+1", "*+*2", "{1,0|-1}", "{1,1|0}", "-{1|0}", "{^|v}", "1+{1|0}", "{1/4|1}", "1+0"}) {
    INFO(text);
    CHECK(judged(text) == Simplicity::unsimplified);
  }
}
