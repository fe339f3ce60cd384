#include "impartial/graph_smith.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace grundy {

void SmithLabeller::start(const Graph& graph, const GraphLabels& labels) {
  smith_.mexes.assign(graph.size(), 0);
  smith_.ranks.assign(graph.size(), no_value);
  unanswered_.assign(graph.size(), 0);
  answered_in_.assign(graph.size(), no_value);
  for (const Vertex vertex : labels.order) {
    const std::uint32_t value = labels.values[vertex];
    if (value == no_value) {
      hopeful_.push_back(vertex);
      continue;
    }
    smith_.mexes[vertex] = value;
    smith_.ranks[vertex] = given_++;
    if (value >= acyclic_.size()) acyclic_.resize(value + 1);
    acyclic_[value].push_back(vertex);
  }
}

// An option that has this very value is never answered, so it stops its parents from taking it.
void SmithLabeller::give_next_value(const Graph& graph) {
  std::vector<Vertex> queue;
  if (value_ < acyclic_.size()) queue = std::move(acyclic_[value_]);
  const auto has_value = [&](Vertex vertex) { return smith_.ranks[vertex] != no_value; };
  const auto consider = [&](Vertex vertex) {
    if (unanswered_[vertex] > 0) return;
    smith_.ranks[vertex] = given_++;
    queue.push_back(vertex);
  };
  for (const Vertex vertex : hopeful_) {
    unanswered_[vertex] = 0;
    for (const Vertex option : graph.options[vertex])
      unanswered_[vertex] += !has_value(option) || smith_.mexes[option] == value_ ? 1 : 0;
  }
  for (const Vertex vertex : hopeful_) consider(vertex);
  for (std::size_t next = 0; next < queue.size();) {
    for (const Vertex parent : graph.parents[queue[next++]]) {
      if (has_value(parent) || std::exchange(answered_in_[parent], value_) == value_) continue;
      for (const Vertex grandparent : graph.parents[parent]) {
        if (has_value(grandparent) || smith_.mexes[grandparent] != value_) continue;
        --unanswered_[grandparent];
        consider(grandparent);
      }
    }
  }
  std::erase_if(hopeful_, [&](Vertex vertex) { return answered_in_[vertex] != value_; });
  ++value_;
  for (const Vertex vertex : hopeful_) smith_.mexes[vertex] = value_;
}

SmithValues& SmithLabeller::label(const Graph& graph, const GraphLabels& labels, Work& work) {
  if (smith_.ranks.empty()) start(graph, labels);
  while (!hopeful_.empty()) {
    give_next_value(graph);
    work.checkpoint({graph.size() - hopeful_.size(), graph.size(), "vertices"});
  }
  return smith_;
}

SmithValues smith_values(const Graph& graph) {
  Work work;
  return std::move(SmithLabeller().label(graph, label_graph(graph), work));
}

std::vector<std::uint64_t> finite_options(const Graph& graph, const SmithValues& smith, Vertex vertex) {
  std::vector<std::uint64_t> values;
  for (const Vertex option : graph.options[vertex]) {
    if (smith.value(option)) values.push_back(smith.mexes[option]);
  }
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values;
}

std::vector<std::uint64_t> earlier_options(const Graph& graph, const SmithValues& smith, Vertex vertex) {
  std::vector<std::uint64_t> values = finite_options(graph, smith, vertex);
  std::erase_if(values, [&](std::uint64_t value) {
    return smith.ranks[option_worth(graph, smith, vertex, value).value_or(vertex)] >= smith.ranks[vertex];
  });
  return values;
}

std::optional<Vertex> option_worth(const Graph& graph, const SmithValues& smith, Vertex vertex,
                                   std::uint64_t value) {
  std::optional<Vertex> first;
  for (const Vertex option : graph.options[vertex]) {
    if (smith.value(option) == Nimber{value} && (!first || smith.ranks[option] < smith.ranks[*first]))
      first = option;
  }
  return first;
}

}  // namespace grundy
