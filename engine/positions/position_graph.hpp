// The graph of every position that play can reach from an impartial one.
#pragma once

#include <cstddef>

#include "core/work.hpp"
#include "impartial/graph.hpp"
#include "positions/position.hpp"

namespace grundy {

inline constexpr std::size_t most_graph_positions = 10'000;
inline constexpr std::size_t most_graph_moves = 200'000;

// Vertex 0 is the start. Within a term, the order of the heaps and empty heaps make no difference. A name is
// what stands between the brackets, as in "1,2,3" or "10 + 6". The graph lives as long as the work.
Graph& graph_of(const Position& position, Work& work);

}  // namespace grundy
