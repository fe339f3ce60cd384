#include "impartial/graph_tokens.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"

namespace grundy {

Vertex vertex_named(const Graph& graph, std::string_view name) {
  const auto vertex = graph.names.find(name);
  if (!vertex)
    fail_unsupported(fault("no-such-vertex", "This graph has no vertex named “{name}”.", {verbatim(name)}));
  return *vertex;
}

void check_token_count(std::size_t count) {
  if (count > most_tokens)
    fail_limit(fault("too-many-tokens", "There can be at most {most} tokens.", {most_tokens}));
}

TokenGame::TokenGame(const Graph& graph) : graph_(&graph) {
  if (std::max<std::size_t>(graph.size(), graph.arrow_count()) > largest_token_graph) {
    fail_limit(
        fault("graph-too-large-to-play",
              "This graph is too large to play on: the limit is {most, number} vertices, and as many arrows.",
              {largest_token_graph}));
  }
  smith_ = smith_values(graph);
}

// Two tokens without values are a draw. One is a win if it can move to the nim-sum of the rest, else a draw.
Outcome TokenGame::outcome(std::span<const Vertex> tokens) const {
  Nimber sum{};
  std::optional<Vertex> endless;
  for (const Vertex token : tokens) {
    if (const auto value = acts_as(token)) {
      sum = nim_sum(sum, *value);
    } else if (std::exchange(endless, token)) {
      return Outcome::draw;
    }
  }
  if (!endless) return sum == Nimber{} ? Outcome::previous : Outcome::next;
  for (const Vertex option : graph_->options[*endless]) {
    if (acts_as(option) == sum) return Outcome::next;
  }
  return Outcome::draw;
}

std::vector<TokenMove> TokenGame::moves(std::span<const Vertex> tokens) const {
  check_token_count(tokens.size());
  // The total of the ranks falls from each P-position to the next, if the winner keeps it least. A loser
  // keeps it greatest, to give the other player room to go wrong.
  const auto merit = [&](const TokenMove& move) {
    const std::int64_t fall = std::int64_t{smith_.ranks[move.from]} - smith_.ranks[move.to];
    if (move.leaves == Outcome::previous) return std::pair(2, fall);
    return std::pair(move.leaves == Outcome::draw ? 1 : 0, -fall);
  };
  std::vector<TokenMove> moves;
  std::vector<Vertex> after(tokens.begin(), tokens.end());
  for (Vertex& token : after) {
    const Vertex from = token;
    if (std::find(after.data(), &token, from) != &token) continue;
    for (const Vertex to : graph_->options[from]) {
      token = to;
      moves.push_back({from, to, outcome(after)});
      if (merit(moves.back()) > merit(moves.front())) std::swap(moves.back(), moves.front());
    }
    token = from;
  }
  return moves;
}

}  // namespace grundy
