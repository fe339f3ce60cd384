#include <algorithm>
#include <array>

#include "core/random.hpp"
#include "engine/catch.hpp"
#include "engine/failure.hpp"
#include "impartial/graph_feedback.hpp"
#include "impartial/graph_labels.hpp"
#include "impartial/graph_tokens.hpp"
#include "notation/graph_notation.hpp"
#include "oracles/graph_search.hpp"

using namespace grundy;
using oracle::Arrows;

namespace {

// Odd seeds may have cycles. Some arrows are given twice.
Arrows random_arrows(std::uint64_t seed, std::size_t most) {
  Random random(seed);
  Arrows arrows(1 + random.below(most));
  for (std::size_t count = random.below(3 * arrows.size()); count > 0; --count) {
    const std::size_t from = random.below(arrows.size());
    const std::size_t to = random.below(arrows.size());
    if (to < from || (seed % 2 == 1 && random.below(2) == 0)) arrows[from].push_back(to);
  }
  return arrows;
}

Graph graph_with(const Arrows& arrows) {
  GraphBuilder builder;
  for (Vertex vertex = 0; vertex < arrows.size(); ++vertex) builder.vertex(std::to_string(vertex));
  for (Vertex from = 0; from < arrows.size(); ++from) {
    for (const std::size_t to : arrows[from]) builder.arrow(from, static_cast<Vertex>(to));
  }
  return builder.finish();
}

char letter(Outcome outcome) { return letter_of(outcome).front(); }

}  // namespace

TEST_CASE("a vertex has the value of the one Nim heap that cancels it, unless play can go on for ever") {
  constexpr std::size_t heaps = 8;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    const Arrows arrows = random_arrows(seed, 12);
    const GraphLabels labels = label_graph(graph_with(arrows));
    const std::string outcomes = oracle::search_outcomes(arrows);
    const std::string beside_heap = oracle::search_outcomes(oracle::sum_of(arrows, oracle::nim_heaps(heaps)));
    const std::vector<bool> endless = oracle::can_go_on(arrows);
    for (Vertex vertex = 0; vertex < arrows.size(); ++vertex) {
      REQUIRE(letter(labels.outcomes[vertex]) == outcomes[vertex]);
      REQUIRE(labels.values[vertex] ==
              (endless[vertex] ? no_value : beside_heap.substr(vertex * heaps, heaps).find('P')));
    }
  }
}

TEST_CASE("the order puts each vertex after its reasons, and the cycle shown is a cycle") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    const Graph graph = graph_with(random_arrows(seed, 15));
    const GraphLabels labels = label_graph(graph);
    std::vector<bool> seen(graph.size());
    for (const Vertex vertex : labels.order) {
      const auto options = graph.options[vertex];
      const auto wins = [&](Vertex to) { return seen[to] && labels.outcomes[to] == Outcome::previous; };
      if (labels.value(vertex) || labels.outcomes[vertex] == Outcome::previous) {
        REQUIRE(std::all_of(options.begin(), options.end(), [&](Vertex to) -> bool { return seen[to]; }));
      }
      REQUIRE(std::any_of(options.begin(), options.end(), wins) ==
              (labels.outcomes[vertex] == Outcome::next));
      REQUIRE_FALSE(seen[vertex]);
      seen[vertex] = true;
    }
    REQUIRE(labels.order.size() == graph.size());
    REQUIRE(labels.cycle.empty() == (std::count(labels.values.begin(), labels.values.end(), no_value) == 0));
    for (std::size_t i = 0; i < labels.cycle.size(); ++i) {
      const auto options = graph.options[labels.cycle[i]];
      REQUIRE(std::count(options.begin(), options.end(), labels.cycle[(i + 1) % labels.cycle.size()]) == 1);
    }
  }
}

TEST_CASE("three tokens have the outcome that a search of all their arrangements finds") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    const Arrows arrows = random_arrows(seed | (seed % 4 == 0 ? 0U : 1U) | (seed << 16U), 7);
    const Graph graph = graph_with(arrows);
    const TokenGame game(graph);
    const Vertex size = graph.size();
    std::string outcomes;
    for (Vertex code = 0; code < size * size * size; ++code) {
      outcomes += letter(game.outcome(std::array{code / size / size, code / size % size, code % size}));
    }
    REQUIRE(outcomes == oracle::search_outcomes(oracle::sum_of(oracle::sum_of(arrows, arrows), arrows)));
  }
}

TEST_CASE("the first move listed wins against every defence, and never goes round in circles") {
  for (std::uint64_t seed = 1; seed < 600; seed += 2) {
    CAPTURE(seed);
    const Arrows arrows = random_arrows(seed, 8);
    const Graph graph = graph_with(arrows);
    const TokenGame game(graph);
    const Vertex size = graph.size();
    Arrows play = oracle::sum_of(arrows, arrows);
    const std::string outcomes = oracle::search_outcomes(play);
    for (Vertex code = 0; code < play.size(); ++code) {
      std::array tokens{code / size, code % size};
      if (outcomes[code] == 'P') continue;
      const TokenMove best = game.moves(tokens).front();
      tokens[tokens[0] == best.from ? 0 : 1] = best.to;
      play[code] = {tokens[0] * size + tokens[1]};
      REQUIRE(outcomes[play[code].front()] == (outcomes[code] == 'N' ? 'P' : 'D'));
    }
    REQUIRE(oracle::search_outcomes(play) == outcomes);
  }
}

TEST_CASE("a chain of 100,000 vertices is read and labelled in slices, without recursion") {
  std::string text;
  for (int i = 100'000; i > 1; --i) text += std::to_string(i) + "," + std::to_string(i - 1) + "\n";
  int pauses = 0;
  const auto label = [&](Work& work) {
    return work.kept<GraphLabeller>().label(read_graph(text, work).graph, work).values;
  };
  const auto values = testing::with_pauses(label, pauses);
  CHECK(pauses > 1000);
  CHECK(values.front() == 1);
  CHECK(std::count(values.begin(), values.end(), 0) == 50'000);
}

TEST_CASE("only the right label is accepted, and a wrong one is told what it missed") {
  const Graph graph = read_graph("a -> s; b -> a, t; c -> a; d -> b, t; x -> y -> x; z -> x, t");
  const GraphLabels labels = label_graph(graph);
  const auto at = [&](const char* name) { return graph.names.find(name).value_or(0); };
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    for (std::uint32_t value = 0; value < 5; ++value) {
      CHECK(judge_value(graph, labels, vertex, value).correct == (value == labels.values[vertex]));
    }
    for (const Outcome outcome : {Outcome::previous, Outcome::next, Outcome::draw}) {
      CHECK(judge_outcome(graph, labels, vertex, outcome).correct == (outcome == labels.outcomes[vertex]));
    }
  }
  CHECK(judge_value(graph, labels, at("b"), 1).witness == at("a"));
  CHECK(judge_value(graph, labels, at("c"), 2)
            .text.english()
            .starts_with("That is the largest value plus one"));
  CHECK(judge_value(graph, labels, at("z"), 1).text.english().ends_with("has no value."));
  CHECK(judge_outcome(graph, labels, at("z"), Outcome::draw).witness == at("t"));
  CHECK(judge_outcome(graph, labels, at("x"), Outcome::previous).witness == at("y"));
}
