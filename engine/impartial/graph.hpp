// A game given as a directed graph: named positions, and an arrow for each move.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/key_table.hpp"

namespace grundy {

// Vertices count from 0, in the order in which they were first named.
using Vertex = std::uint32_t;

inline constexpr std::size_t most_vertices = 2'000'000;
inline constexpr std::size_t most_arrows = 5'000'000;

class VertexNames {
 public:
  // The vertex of this name, which is made if it is new. A name holds no line end.
  Vertex intern(std::string_view name);
  [[nodiscard]] std::optional<Vertex> find(std::string_view name) const { return names_.find(name); }
  [[nodiscard]] std::string_view operator[](Vertex vertex) const { return names_.key(vertex); }
  [[nodiscard]] Vertex size() const { return names_.size(); }
  // Every name, each followed by a line end.
  [[nodiscard]] std::string lines() const;

 private:
  KeyTable names_;
};

// A list of vertices for each vertex, end to end: that of v runs from starts[v] to starts[v + 1].
struct Adjacency {
  std::vector<std::uint32_t> starts{0};
  std::vector<Vertex> vertices;

  [[nodiscard]] std::span<const Vertex> operator[](Vertex vertex) const {
    return {vertices.data() + starts[vertex], starts[vertex + 1] - starts[vertex]};
  }
};

struct Graph {
  VertexNames names;
  Adjacency options;  // Where each vertex's arrows lead, once each, in the order given.
  Adjacency parents;  // Where the arrows into each vertex come from.

  [[nodiscard]] Vertex size() const { return names.size(); }
  [[nodiscard]] std::size_t arrow_count() const { return options.vertices.size(); }
};

// Past `most_vertices` or `most_arrows`, it fails with a limit error.
class GraphBuilder {
 public:
  Vertex vertex(std::string_view name) { return names_.intern(name); }
  void arrow(Vertex from, Vertex to);
  [[nodiscard]] const VertexNames& names() const { return names_; }
  // Uses the builder up.
  Graph finish();

 private:
  VertexNames names_;
  std::vector<Vertex> tails_;
  std::vector<Vertex> heads_;
};

}  // namespace grundy
