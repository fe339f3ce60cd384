// Smith's extension (1966) of the Sprague–Grundy function to graphs with cycles.
//
// A vertex takes the mex m of its options' values, provided that each option with no value yet has a move to
// a vertex with the value m. When no vertex can, the rest are infinite.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/nimber.hpp"
#include "core/work.hpp"
#include "impartial/graph.hpp"
#include "impartial/graph_labels.hpp"

namespace grundy {

struct SmithValues {
  // The mex of the options' finite values. It is the vertex's own value, if that is finite.
  std::vector<std::uint32_t> mexes;
  // The order in which the finite values were given, and `no_value` for an infinite one. The vertices that
  // reach no cycle come first, and then the others by value.
  std::vector<std::uint32_t> ranks;

  [[nodiscard]] std::optional<Nimber> value(Vertex vertex) const {
    return ranks[vertex] == no_value ? std::nullopt : std::optional(Nimber{mexes[vertex]});
  }
};

// One labelling, which goes on from where it paused.
class SmithLabeller {
 public:
  SmithValues& label(const Graph& graph, const GraphLabels& labels, Work& work);

 private:
  void start(const Graph& graph, const GraphLabels& labels);
  void give_next_value(const Graph& graph);

  SmithValues smith_;
  std::uint32_t value_ = 0;  // The next to be given.
  std::uint32_t given_ = 0;
  std::vector<Vertex> hopeful_;               // No value yet, and an option with each one below `value_`.
  std::vector<std::vector<Vertex>> acyclic_;  // The vertices that reach no cycle, by value.
  std::vector<std::uint32_t> unanswered_;     // Of a hopeful vertex: its options that stand in the way.
  std::vector<std::uint32_t> answered_in_;    // The last value that the vertex was seen to have a move to.
};

SmithValues smith_values(const Graph& graph);

// The finite values of a vertex's options, ascending and once each. An infinite value has them as subscripts.
std::vector<std::uint64_t> finite_options(const Graph& graph, const SmithValues& smith, Vertex vertex);
// Those of them that were known before the vertex got its own value.
std::vector<std::uint64_t> earlier_options(const Graph& graph, const SmithValues& smith, Vertex vertex);
// The first option to have been given this value.
std::optional<Vertex> option_worth(const Graph& graph, const SmithValues& smith, Vertex vertex,
                                   std::uint64_t value);

}  // namespace grundy
