#include "impartial/graph.hpp"

#include <utility>

#include "core/error.hpp"

namespace grundy {
namespace {

constexpr Vertex nobody = UINT32_MAX;

// A stable counting sort of the items by their keys.
Adjacency group_by(const std::vector<Vertex>& keys, const std::vector<Vertex>& items, Vertex size) {
  Adjacency lists;
  lists.starts.resize(size + 1);
  lists.vertices.resize(items.size());
  for (const Vertex key : keys) ++lists.starts[key];
  for (Vertex vertex = 0; vertex < size; ++vertex) lists.starts[vertex + 1] += lists.starts[vertex];
  for (std::size_t i = keys.size(); i-- > 0;) lists.vertices[--lists.starts[keys[i]]] = items[i];
  return lists;
}

void drop_repeats(Adjacency& lists, Vertex size) {
  std::vector<Vertex> last_list(size, nobody);
  std::uint32_t kept = 0;
  for (Vertex vertex = 0; vertex < size; ++vertex) {
    const std::span<const Vertex> list = lists[vertex];
    lists.starts[vertex] = kept;
    for (const Vertex item : list) {
      if (std::exchange(last_list[item], vertex) != vertex) lists.vertices[kept++] = item;
    }
  }
  lists.starts[size] = kept;
  lists.vertices.resize(kept);
}

}  // namespace

Vertex VertexNames::intern(std::string_view name) {
  const Vertex vertex = names_.id_of(name);
  if (vertex >= most_vertices) {
    fail_limit(fault("graph-too-large", "This graph is too large: the limit is {most, number} vertices.",
                     {most_vertices}));
  }
  return vertex;
}

std::string VertexNames::lines() const {
  std::string lines;
  for (Vertex vertex = 0; vertex < size(); ++vertex) lines.append((*this)[vertex]).push_back('\n');
  return lines;
}

void GraphBuilder::arrow(Vertex from, Vertex to) {
  if (tails_.size() == most_arrows) {
    fail_limit(fault("graph-too-large", "This graph is too large: the limit is {most, number} arrows.",
                     {most_arrows}));
  }
  tails_.push_back(from);
  heads_.push_back(to);
}

Graph GraphBuilder::finish() {
  const Vertex size = names_.size();
  Graph graph{std::move(names_), group_by(tails_, heads_, size), group_by(heads_, tails_, size)};
  drop_repeats(graph.options, size);
  drop_repeats(graph.parents, size);
  *this = {};
  return graph;
}

}  // namespace grundy
