#include <algorithm>
#include <array>

#include "core/random.hpp"
#include "core/text.hpp"
#include "engine/catch.hpp"
#include "engine/failure.hpp"
#include "impartial/graph_labels.hpp"
#include "notation/graph_notation.hpp"

using namespace grundy;
using testing::error_of;

namespace {

// Each arrow as "a>b" and each vertex without any by its name, in sorted order.
std::string read(std::string_view text) {
  const Graph graph = read_graph(text);
  std::vector<std::string> items;
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    if (graph.options[vertex].empty() && graph.parents[vertex].empty())
      items.emplace_back(graph.names[vertex]);
    for (const Vertex to : graph.options[vertex])
      items.push_back(cat({graph.names[vertex], ">", graph.names[to]}));
  }
  std::sort(items.begin(), items.end());
  return join(items, " / ");
}

Error refusal(std::string_view text) {
  return error_of([&] { read_graph(text); });
}

void check_all_are_the_example(std::initializer_list<const char*> texts) {
  for (const char* text : texts) {
    CAPTURE(text);
    CHECK(read(text) == "a>s / b>a / b>t / c>a");
  }
}

}  // namespace

TEST_CASE("arrows give the same graph however they are typed") {
  check_all_are_the_example({
      "a -> s\nb -> a\nb -> t\nc -> a",
      "c→a→s\nb → a, t",
      "c->a->s;b->a,t;",
      "a->s, b->a, b->t, c->a",
      "b -> a, t, c -> a -> s",
      "b, c -> a -> s\rb -> t\r",
      "\uFEFF\r\n\r\n  c --> a => s \r\n\r\n\tb\t->\ta,\u00A0t\r\n",
      "c –> a -&gt; s; b ⟶ a，t",
      "s <- a <- c\na, t ← b",
      "# A game\nc -> a -> s // a chain\nb -> {a t} # two\nb -> a",
      "from -> to\nc -> a -> s\nb -> a, t",
      "```\nc -> a -> s [color=red];\nb -> a;\nb -> t;\n```",
      "\"c\" -> “a” -> 's'\nb -> a, t",
  });
}

TEST_CASE("adjacency lists give the same graph however they are typed") {
  check_all_are_the_example({
      "a: s\nb: a t\nc: a\ns:\nt:",
      "a: s; b: a, t; c: a",
      "vertex: options\r\na:\ts\r\nb:\ta\tt\r\nc:\ta\r\ns: -",
      "'a': ['s'],\n'b': ['a', 't'],\n'c': ['a'],\n's': []",
      "a：s\nb：a、t\nc -> a",
  });
}

TEST_CASE("a table gives the same graph however a spreadsheet saved it") {
  check_all_are_the_example({
      "a,s\nb,a\nb,t\nc,a",
      "from,to\na,s\nb,a\nb,t\nc,a\n",
      "\uFEFFSource;Target\r\na;s\r\n\r\nb;a\r\n;\r\nb;t\r\nc;a\r\n",
      "a\ts\nb\ta\nb\tt\nc\ta",
      "a s\nb  a\nb t \nc a",
      "sep=;\nVon;Nach\na;s\nb;a\nb;t\nc;a",
      "\"from\",\"to\"\n\"a\",\"s\"\n\"b \", \"a\"\nb,t,,\nc,a\nt,",
      "Week 3: my game,\nExported 1 May, 2024\n,\nFrom node,To node\na,s\nb,a\nb,t\nc,a",
      "Moves\nposition,option\na,s\nb,a\nb,t\nc,a",
      "to,from\ns,a\na,b\nt,b\na,c",
      ",source,target,weight\n0,a,s,1\n1,b,a,1\n2,b,t,1\n3,c,a,1",
      "\ta\ts\n\tb\ta\n\tb\tt\n\tc\ta",
      "from,to\na,s\nb,a\nfrom,to\nb,t\nc,a",
      "| from | to |\n|---|---|\n| a | s |\n| b | a |\n| b | t |\n| c | a |",
  });
}

TEST_CASE("DOT gives the same graph however it is written") {
  check_all_are_the_example({
      "digraph G {\n  rankdir=LR; // left to right\n  node [shape=circle];\n  c -> a -> s [color=\"red\"];\n "
      " b -> {a t}\n}",
      "/* a -- b */\n# line\nstrict DiGraph \"my game\"\n{ {b; c} -> a; a:n -> s:p:e; b -> t }\n",
      "digraph{a[label=<<b>x; y</b>>, color=#ff0000][k=\"];\"] subgraph cluster_0{label=\"x\" a->s} b,c->a "
      "b->\"t\"}",
      "digraph { b -> { c -> a } [style=invis]; b -> a, t; s -> a [dir=back] }",
      "digraph { { edge [style=invis]; s -> t } c -> a -> s; b -> \"\" + \"a\"; b -> \"\\\nt\" };",
      "My game\r\n\r\ndigraph {\r\n c -> a -> s\r\n b -> subgraph { rank=same; a t }\r\n}",
  });
  CHECK(read("digraph { -1.5 -> \"say \\\"x\\\"\" -> \"node\"; 終 }") ==
        "-1.5>say \"x\" / say \"x\">node / 終");
  CHECK(read("digraph {" + std::string(50'000, '{') + "a" + std::string(50'000, '}') + " -> b }") == "a>b");
}

TEST_CASE("a list between two arrows is one layer of a chain, unless some name comes twice") {
  CHECK(read("s -> a, b -> t") == "a>t / b>t / s>a / s>b");
  CHECK(read("s -> {a b} -> s") == "a>s / b>s / s>a / s>b");
  CHECK(read("a -> b, a -> c; s -> x, y -> t") == "a>b / a>c / s>x / s>y / x>t / y>t");
}

TEST_CASE("what may have been meant otherwise gets a note") {
  for (const char* text : {"a -> b, c -> d", "a -> b, b -> c", "a: b\nb: none", "a-b\nb-c", "(a,b)\n(b,c)"}) {
    CAPTURE(text);
    Work work;
    CHECK(read_graph(text, work).notes.size() == 1);
  }
}

TEST_CASE("a name may be in any script, and may hold spaces, brackets or markup") {
  CHECK(read("début -> 終, نهاية\nseul") == "début>نهاية / début>終 / seul");
  CHECK(read("start -> game over") == "start>game over");
  CHECK(read("(1,2) -> (0,2), (1, 1)") == "(1,2)>(0,2) / (1,2)>(1, 1)");
  CHECK(read("\"1,2\",\"0,2\"\n\"0,2\",\"say \"\"x\"\"\"") == "0,2>say \"x\" / 1,2>0,2");
  CHECK(read("<img src=x onerror=alert(1)> -> a'") == "<img src=x onerror=alert(1)>>a'");
  CHECK(read("<img src=x onerror=alert(1)>") == "<img src=x onerror=alert(1)>");
  CHECK(read("graph -> digraph\n#1 -> -2") == "#1>-2 / graph>digraph");
  CHECK(read("f(x)") == "f(x)");
  CHECK(read(" \n").empty());
}

TEST_CASE("a first row whose names come again is a move, even if it looks like a header") {
  CHECK(read("start,end\nstart,mid\nmid,end") == "mid>end / start>end / start>mid");
  CHECK(read("start,end") == "start>end");
  CHECK(read("source -> target\na -> source") == "a>source / source>target");
  CHECK(read("v1,v2\nv3,v4") == "v1>v2 / v3>v4");
}

TEST_CASE("what could mean two things is refused with both readings") {
  for (const char* text :
       {"My game\na -> b", "Title: my game\na -> b", "Game graph: week 3\na: b", "Edges,\na,b\nb,c",
        "My game\na,b\nb,c", "Départ,Arrivée\na,b\nb,c", "u,v\n1,2\n2,3", "a -> b c", "a->b b->c",
        "a -> b\nb, c", "a: b; c\nb: c", "vertex,options\nb,\"a, t\"\na,s", "from,to\na,b\nTotal: 1 row"}) {
    CAPTURE(text);
    CHECK(refusal(text).id.find("-or-") != std::string::npos);
  }
  CHECK(refusal("position,option,option\nb,a,t").id == "which-column");
  CHECK(refusal("a,b,c\nb,c,d").id == "too-many-columns");
  CHECK(refusal("a,b\nb,c\nc;d").message.find("Line 3") == 0);
}

TEST_CASE("an undirected graph is refused with the reason") {
  for (const char* text : {"graph { a -- b }", "strict graph G {}", "a -- b", "digraph { a -- b }",
                           "digraph { a -> b [dir=none] }"}) {
    CAPTURE(text);
    CHECK(refusal(text).id == "undirected-graph");
  }
}

TEST_CASE("an error names its line, and points at its place as JavaScript counts") {
  const Error error = error_of([] { read_graph("😀 -> é\r\nb → "); });
  CHECK(error.message == "Line 2: this arrow needs a vertex after it.");
  CHECK(error.span.value_or(Span{}).start == 11);
  CHECK(error.span.value_or(Span{}).end == 12);
  for (const char* text : {"-> a", "a -> \"b", "a -> {b", "digraph { a -> }", "digraph { a",
                           "digraph { a } b", "digraph { a [x }"}) {
    CAPTURE(text);
    CHECK(error_of([&] { read_graph(text); }).code == ErrorCode::syntax);
  }
  CHECK(error_of([] { read_graph("a -> " + std::string(1001, 'b')); }).code == ErrorCode::limit);
}

TEST_CASE("any jumble of signs is read, or refused with a place inside the text") {
  const std::array<std::string_view, 32> pieces{
      "a", "b", "from", "to", "終", " ", "\t", "\n", "\r", ",", ";",  ":", "|", "->", "<-", "--",
      "{", "}", "[",    "]",  "(",  ")", "\"", "“",  "\\", "#", "/*", "=", "<", ">",  "+",  "'"};
  Random random(7);
  for (int round = 0; round < 12'000; ++round) {
    std::string text = round % 3 == 0 ? "digraph {" : "";
    for (auto count = random.below(12); count > 0; --count) text += pieces[random.below(pieces.size())];
    CAPTURE(text);
    try {
      const Graph graph = read_graph(text);
      const std::string lines = graph.names.lines();
      REQUIRE(std::count(lines.begin(), lines.end(), '\n') == graph.size());
    } catch (const Error& error) {
      REQUIRE(error.span.value_or(Span{}).end <= utf16_length(text));
    }
  }
}

TEST_CASE("a position opens as the graph of all that play can reach") {
  CHECK(read("sub{2,3}(5)") == "2>0 / 3>0 / 3>1 / 5>2 / 5>3");
  CHECK(read("nim(2,1)") == "1,1>1 / 1,2>1 / 1,2>1,1 / 1,2>2 / 1>0 / 2>0 / 2>1");
  CHECK(read_graph("nim(1,2,3)").size() == 14);
  CHECK(label_graph(read_graph("kayles(10)")).values.front() == 2);
  CHECK(label_graph(read_graph("sub{1,2}(10) + sub{2,3}(6) + *4")).values.front() == 5);
  CHECK(error_of([] { read_graph("nim(10^18)"); }).code == ErrorCode::limit);
  CHECK(error_of([] { read_graph("domineering(2x2)"); }).code == ErrorCode::unsupported);
  CHECK(error_of([] { read_graph("nim(1,2"); }).code == ErrorCode::syntax);
}
