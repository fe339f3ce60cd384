// Hackenbush pictures as boards. The cells are the edges' colours, B, R or G. The numbers are each edge's two
// ends, where vertex 0 is the ground, and every edge is joined to the ground.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "positions/arguments.hpp"
#include "positions/board.hpp"

namespace grundy {

// Also the largest number of a vertex.
inline constexpr std::size_t most_edges = 1'000;

struct Edge {
  char colour;
  std::size_t from;
  std::size_t to;
};

Edge edge_of(const Board& picture, std::size_t index);
void add_edge(Board& picture, const Edge& edge);
// One more than the largest vertex.
std::size_t vertex_count(const Board& picture);

// For each vertex, the least one that it is joined to by the edges that count.
std::vector<std::size_t> least_joined(const Board& picture, Visitor<std::size_t> edge_counts);

// Whether the edges are trees, in the order and with the numbers that reading them as such would give.
bool is_written_as_trees(const Board& picture);
bool is_stalk(const Board& picture);

// The picture without this edge and all that then falls. The other edges keep their order.
Board after_cut(const Board& picture, std::size_t cut);
// Appends the parts that meet only at the ground, each numbered afresh, with every loop opened into a twig.
void append_plants(const Board& picture, std::vector<Board>& out);

// A stalk, BBR; trees, B(R,GB),G; or a list of edges, B0-1, R1-2, G2-0.
Board parse_picture(Arguments& arguments);
std::string format_picture(const Board& picture);

}  // namespace grundy
