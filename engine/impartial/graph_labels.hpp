// Labels a game graph backwards from its terminals, in linear time and without recursion.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/nimber.hpp"
#include "core/outcome.hpp"
#include "core/work.hpp"
#include "impartial/graph.hpp"

namespace grundy {

inline constexpr std::uint32_t no_value = UINT32_MAX;

struct GraphLabels {
  // `no_value` where a cycle can be reached: there the mex rule has nowhere to start.
  std::vector<std::uint32_t> values;
  // Previous, next or draw.
  std::vector<Outcome> outcomes;
  // Each vertex comes after those that explain its label: terminals, the other vertices with values, the
  // other P- and N-positions, and last the draws.
  std::vector<Vertex> order;
  // The vertices round one cycle, or none.
  std::vector<Vertex> cycle;

  [[nodiscard]] std::optional<Nimber> value(Vertex vertex) const {
    return values[vertex] == no_value ? std::nullopt : std::optional(Nimber{values[vertex]});
  }
};

// One labelling, which goes on from where it paused.
class GraphLabeller {
 public:
  GraphLabels& label(const Graph& graph, Work& work);

 private:
  void start(const Graph& graph);
  void take_mex(const Graph& graph, Vertex vertex);
  void decide_parents(const Graph& graph, Vertex vertex);
  void finish(const Graph& graph);

  GraphLabels labels_;
  std::vector<std::uint32_t> unvalued_options_;
  std::vector<std::uint32_t> options_not_next_;
  std::vector<Nimber> option_values_;
  std::size_t valued_ = 0;   // How much of the order has its value.
  std::size_t decided_ = 0;  // How much of the order has told its parents its outcome.
};

GraphLabels label_graph(const Graph& graph);

}  // namespace grundy
