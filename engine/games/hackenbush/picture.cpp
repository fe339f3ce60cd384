#include "games/hackenbush/picture.hpp"

#include <algorithm>

namespace grundy {
namespace {

// Numbers the vertices in the order that the edges first name them, and gives each loop a free end.
void renumber(Board& picture) {
  std::vector<std::size_t> names(vertex_count(picture), 0);
  std::size_t last = 0;
  const auto name_of = [&](std::size_t vertex) {
    if (vertex != 0 && names[vertex] == 0) names[vertex] = ++last;
    return names[vertex];
  };
  for (std::size_t i = 0; i < picture.cells.size(); ++i) {
    const Edge edge = edge_of(picture, i);
    const std::size_t from = name_of(edge.from);
    const std::size_t to = edge.from == edge.to ? ++last : name_of(edge.to);
    picture.numbers[2 * i] = std::min(from, to);
    picture.numbers[2 * i + 1] = std::max(from, to);
  }
}

}  // namespace

Edge edge_of(const Board& picture, std::size_t index) {
  return {picture.cells[index], static_cast<std::size_t>(picture.numbers[2 * index]),
          static_cast<std::size_t>(picture.numbers[2 * index + 1])};
}

void add_edge(Board& picture, const Edge& edge) {
  picture.cells += edge.colour;
  picture.numbers.push_back(edge.from);
  picture.numbers.push_back(edge.to);
  ++picture.columns;
}

std::size_t vertex_count(const Board& picture) {
  Heap largest = 0;
  for (const Heap vertex : picture.numbers) largest = std::max(largest, vertex);
  return static_cast<std::size_t>(largest) + 1;
}

std::vector<std::size_t> least_joined(const Board& picture, Visitor<std::size_t> edge_counts) {
  std::vector<std::size_t> least(vertex_count(picture));
  for (std::size_t vertex = 0; vertex < least.size(); ++vertex) least[vertex] = vertex;
  const auto root_of = [&](std::size_t vertex) {
    while (least[vertex] != vertex) vertex = least[vertex] = least[least[vertex]];
    return vertex;
  };
  for (std::size_t i = 0; i < picture.cells.size(); ++i) {
    if (!edge_counts(i)) continue;
    const Edge edge = edge_of(picture, i);
    const std::size_t a = root_of(edge.from);
    const std::size_t b = root_of(edge.to);
    least[std::max(a, b)] = std::min(a, b);
  }
  for (std::size_t& vertex : least) vertex = least[vertex];
  return least;
}

bool is_written_as_trees(const Board& picture) {
  for (std::size_t i = 0; i < picture.cells.size(); ++i) {
    const Edge edge = edge_of(picture, i);
    // Each edge grows from the path between the last vertex and the ground.
    std::size_t on_path = i;
    while (on_path > edge.from) on_path = edge_of(picture, on_path - 1).from;
    if (edge.to != i + 1 || on_path != edge.from) return false;
  }
  return true;
}

bool is_stalk(const Board& picture) {
  for (std::size_t end = 0; end < picture.numbers.size(); ++end) {
    if (picture.numbers[end] != (end + 1) / 2) return false;
  }
  return true;
}

Board after_cut(const Board& picture, std::size_t cut) {
  const std::vector<std::size_t> least = least_joined(picture, [&](std::size_t edge) { return edge != cut; });
  Board rest;
  rest.numbers.reserve(picture.numbers.size());
  for (std::size_t i = 0; i < picture.cells.size(); ++i) {
    const Edge edge = edge_of(picture, i);
    if (i != cut && least[edge.from] == 0) add_edge(rest, edge);
  }
  if (is_written_as_trees(picture)) renumber(rest);
  return rest;
}

void append_plants(const Board& picture, std::vector<Board>& out) {
  const std::vector<std::size_t> least = least_joined(picture, [&](std::size_t i) {
    const Edge edge = edge_of(picture, i);
    return edge.from != 0 && edge.to != 0;
  });
  const std::size_t first = out.size();
  std::vector<std::size_t> plant_of(least.size(), SIZE_MAX);
  for (std::size_t i = 0; i < picture.cells.size(); ++i) {
    const Edge edge = edge_of(picture, i);
    const std::size_t root = least[std::max(edge.from, edge.to)];
    if (root == 0 || plant_of[root] == SIZE_MAX) {
      plant_of[root] = out.size();
      out.emplace_back().numbers.reserve(std::min<std::size_t>(picture.numbers.size(), 64));
    }
    add_edge(out[plant_of[root]], edge);
  }
  for (std::size_t plant = first; plant < out.size(); ++plant) renumber(out[plant]);
}

}  // namespace grundy
