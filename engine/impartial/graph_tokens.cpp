#include "impartial/graph_tokens.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "impartial/graph_labels.hpp"

namespace grundy {

TokenGame::TokenGame(const Graph& graph) : graph_(&graph) {
  if (std::max<std::size_t>(graph.size(), graph.arrow_count()) > largest_token_graph) {
    fail_limit(
        fault("graph-too-large-to-play",
              "This graph is too large to play on: the limit is {most, number} vertices, and as many arrows.",
              {largest_token_graph}));
  }
  values_.assign(graph.size(), no_value);
  counters_.assign(graph.size(), 0);
  std::vector<char> hopeless(graph.size());
  std::uint32_t value = 0;
  while (give_value(value, hopeless)) ++value;
}

// A vertex gets the value k when its options have each smaller value, none has k, and every option without a
// smaller value can be answered by a move to a vertex that already has k. Returns whether any vertex got it.
bool TokenGame::give_value(std::uint32_t value, std::vector<char>& hopeless) {
  const Graph& graph = *graph_;
  std::vector<std::uint32_t> unanswered(graph.size());
  std::vector<char> reaches_value(graph.size());
  std::vector<Vertex> queue;
  const auto consider = [&](Vertex vertex) {
    if (unanswered[vertex] > 0 || values_[vertex] != no_value || hopeless[vertex] != 0) return;
    values_[vertex] = value;
    counters_[vertex] = given_++;
    queue.push_back(vertex);
  };
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    for (const Vertex option : graph.options[vertex]) unanswered[vertex] += values_[option] >= value ? 1 : 0;
    consider(vertex);
  }
  // An option with the value k is never answered, so it stops its parents from getting k.
  for (std::size_t next = 0; next < queue.size();) {
    for (const Vertex parent : graph.parents[queue[next++]]) {
      if (values_[parent] < value || std::exchange(reaches_value[parent], 1) != 0) continue;
      for (const Vertex grandparent : graph.parents[parent]) {
        --unanswered[grandparent];
        consider(grandparent);
      }
    }
  }
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    if (reaches_value[vertex] == 0) hopeless[vertex] = 1;
  }
  return !queue.empty();
}

std::optional<Nimber> TokenGame::acts_as(Vertex vertex) const {
  return values_[vertex] == no_value ? std::nullopt : std::optional(Nimber{values_[vertex]});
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
  if (tokens.size() > most_tokens)
    fail_limit(fault("too-many-tokens", "There can be at most {most} tokens.", {most_tokens}));
  // The total of the counters falls from each P-position to the next, if the winner keeps it least. A loser
  // keeps it greatest, to give the other player room to go wrong.
  const auto merit = [&](const TokenMove& move) {
    const std::int64_t fall = std::int64_t{counters_[move.from]} - counters_[move.to];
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
