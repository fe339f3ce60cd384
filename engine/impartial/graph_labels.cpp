#include "impartial/graph_labels.hpp"

#include <algorithm>
#include <utility>

namespace grundy {
namespace {

// A vertex without a value has an option without one, so a walk through such vertices must meet itself.
std::vector<Vertex> cycle_from(const Graph& graph, const GraphLabels& labels, Vertex vertex) {
  std::vector<Vertex> walk;
  std::vector<char> visited(graph.size());
  while (std::exchange(visited[vertex], 1) == 0) {
    walk.push_back(vertex);
    const auto options = graph.options[vertex];
    vertex = *std::find_if(options.begin(), options.end(), [&](Vertex to) { return !labels.value(to); });
  }
  walk.erase(walk.begin(), std::find(walk.begin(), walk.end(), vertex));
  return walk;
}

}  // namespace

void GraphLabeller::start(const Graph& graph) {
  labels_.values.assign(graph.size(), no_value);
  labels_.outcomes.assign(graph.size(), Outcome::draw);
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    unvalued_options_.push_back(static_cast<std::uint32_t>(graph.options[vertex].size()));
    if (graph.options[vertex].empty()) labels_.order.push_back(vertex);
  }
  options_not_next_ = unvalued_options_;
}

void GraphLabeller::take_mex(const Graph& graph, Vertex vertex) {
  option_values_.clear();
  for (const Vertex option : graph.options[vertex]) option_values_.push_back(Nimber{labels_.values[option]});
  const auto value = static_cast<std::uint32_t>(index_of(mex(option_values_)));
  labels_.values[vertex] = value;
  labels_.outcomes[vertex] = value == 0 ? Outcome::previous : Outcome::next;
  for (const Vertex parent : graph.parents[vertex]) {
    if (--unvalued_options_[parent] == 0) labels_.order.push_back(parent);
  }
}

// A vertex is N as soon as one option is P, and P once every option is N. What is never decided is a draw.
void GraphLabeller::decide_parents(const Graph& graph, Vertex vertex) {
  const bool loses = labels_.outcomes[vertex] == Outcome::previous;
  for (const Vertex parent : graph.parents[vertex]) {
    if (labels_.outcomes[parent] != Outcome::draw || (!loses && --options_not_next_[parent] > 0)) continue;
    labels_.outcomes[parent] = loses ? Outcome::next : Outcome::previous;
    labels_.order.push_back(parent);
  }
}

void GraphLabeller::finish(const Graph& graph) {
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    if (labels_.outcomes[vertex] == Outcome::draw) labels_.order.push_back(vertex);
  }
  labels_.cycle = cycle_from(graph, labels_, labels_.order[valued_]);
}

GraphLabels& GraphLabeller::label(const Graph& graph, Work& work) {
  const std::vector<Vertex>& order = labels_.order;
  if (!labels_.cycle.empty()) return labels_;
  if (labels_.values.empty()) start(graph);
  while (decided_ == 0 && valued_ < order.size()) {
    take_mex(graph, order[valued_++]);
    work.tick({valued_, graph.size(), "vertices"});
  }
  if (valued_ == graph.size()) return labels_;
  while (decided_ < order.size()) {
    decide_parents(graph, order[decided_++]);
    work.tick({order.size(), graph.size(), "vertices"});
  }
  finish(graph);
  return labels_;
}

GraphLabels label_graph(const Graph& graph) {
  Work work;
  return std::move(GraphLabeller().label(graph, work));
}

}  // namespace grundy
