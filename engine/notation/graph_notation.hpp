// Reads a game graph from arrows, adjacency lists, a two-column table or Graphviz DOT.
#pragma once

#include <cstddef>
#include <string_view>

#include "core/work.hpp"
#include "impartial/graph.hpp"

namespace grundy {

inline constexpr std::size_t longest_graph_text = 100'000'000;

// Text that names no vertex gives an empty graph.
Graph read_graph(std::string_view text);

// The same in slices, for the one graph of a request. The graph lives as long as the work.
const Graph& read_graph(std::string_view text, Work& work);

}  // namespace grundy
