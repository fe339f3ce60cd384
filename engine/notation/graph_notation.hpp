// Reads a game graph from arrows, adjacency lists, a two-column table, Graphviz DOT or an impartial position.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/message.hpp"
#include "core/work.hpp"
#include "impartial/graph.hpp"

namespace grundy {

inline constexpr std::size_t longest_graph_text = 100'000'000;

struct GraphReading {
  Graph graph;
  // Whatever was left out or could have been meant otherwise, such as a header.
  Messages notes;
};

// Text that names no vertex gives an empty graph.
Graph read_graph(std::string_view text);

// The same in slices, for the one graph of a request. The result lives as long as the work.
const GraphReading& read_graph(std::string_view text, Work& work);

}  // namespace grundy
