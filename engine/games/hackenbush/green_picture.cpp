#include "games/hackenbush/green_picture.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "games/hackenbush/picture.hpp"

namespace grundy {
namespace {

using Indices = std::vector<std::size_t>;
constexpr std::size_t none = SIZE_MAX;
constexpr std::size_t most_explained_edges = 60;

// A spanning tree, whose vertices are ranked in the order that a search from the ground meets them.
struct Spanning {
  Indices rank;     // By vertex.
  Indices parent;   // By rank.
  Indices edge_to;  // By rank.
};

Spanning spanning_tree(const Board& picture) {
  const auto vertex_at = [&](std::size_t end) { return static_cast<std::size_t>(picture.numbers[end]); };
  Indices first_end(vertex_count(picture), none);
  Indices next_end(picture.numbers.size());
  for (std::size_t end = next_end.size(); end-- > 0;)
    next_end[end] = std::exchange(first_end[vertex_at(end)], end);

  Spanning tree{Indices(first_end.size(), none), {0}, {none}};
  tree.rank[0] = 0;
  Indices met{0};
  for (std::size_t at = 0; at < met.size(); ++at) {
    for (std::size_t end = first_end[met[at]]; end != none; end = next_end[end]) {
      const std::size_t other = vertex_at(end ^ 1U);
      if (tree.rank[other] != none) continue;
      tree.rank[other] = met.size();
      met.push_back(other);
      tree.parent.push_back(at);
      tree.edge_to.push_back(end / 2);
    }
  }
  return tree;
}

// The picture with the vertices of every cycle fused, so that it is a tree with loops. Its edges keep their
// order, and each goes up to a vertex of a higher number.
Board fused(const Board& picture) {
  const Spanning tree = spanning_tree(picture);
  Indices joined(tree.parent.size());
  for (std::size_t rank = 0; rank < joined.size(); ++rank) joined[rank] = rank;
  const auto root_of = [&](std::size_t rank) {
    while (joined[rank] != rank) rank = joined[rank] = joined[joined[rank]];
    return rank;
  };
  for (std::size_t i = 0; i < picture.cells.size(); ++i) {
    const Edge edge = edge_of(picture, i);
    const std::size_t a = tree.rank[edge.from];
    const std::size_t b = tree.rank[edge.to];
    if (tree.edge_to[std::max(a, b)] == i) continue;
    // This edge closes a cycle with the tree's paths from its two ends.
    while (root_of(a) != root_of(b)) {
      const std::size_t higher = std::max(root_of(a), root_of(b));
      joined[higher] = tree.parent[higher];
    }
  }
  Board result;
  for (std::size_t i = 0; i < picture.cells.size(); ++i) {
    const Edge edge = edge_of(picture, i);
    const std::size_t a = root_of(tree.rank[edge.from]);
    const std::size_t b = root_of(tree.rank[edge.to]);
    add_edge(result, {'G', std::min(a, b), std::max(a, b)});
  }
  return result;
}

// A tree as the vertex below each vertex, which has a lower number. It is `none` for the ground and for
// numbers that are not in use. Each loop becomes a twig.
Indices as_tree(const Board& fused_picture) {
  Indices below(vertex_count(fused_picture), none);
  for (std::size_t i = 0; i < fused_picture.cells.size(); ++i) {
    const Edge edge = edge_of(fused_picture, i);
    (edge.from == edge.to ? below.emplace_back() : below[edge.to]) = edge.from;
  }
  return below;
}

// The value of what stands on each vertex.
std::vector<Heap> crowns(const Indices& below) {
  std::vector<Heap> crown(below.size());
  for (std::size_t vertex = below.size(); vertex-- > 1;) {
    if (below[vertex] != none) crown[below[vertex]] ^= crown[vertex] + 1;
  }
  return crown;
}

Board drawn(const Indices& below) {
  Board picture;
  for (std::size_t vertex = 1; vertex < below.size(); ++vertex) {
    if (below[vertex] != none) add_edge(picture, {'G', below[vertex], vertex});
  }
  return picture;
}

// Replaces the stalks that meet at a vertex with one.
ExplanationStep merge_stalks(Indices& below, std::size_t fork) {
  const std::vector<Heap> crown = crowns(below);
  ExplanationStep step{{}, drawn(below), {}};
  Indices above;
  std::string sum;
  for (std::size_t vertex = 1, edge = 0; vertex < below.size(); ++vertex) {
    if (below[vertex] == none) continue;
    if (below[vertex] == fork) sum += cat({sum.empty() ? "" : " ⊕ ", crown[vertex] + 1});
    if (below[vertex] == fork || std::find(above.begin(), above.end(), below[vertex]) != above.end()) {
      above.push_back(vertex);
      step.marks.push_back(edge);
    }
    ++edge;
  }
  for (std::size_t i = 0; i < above.size(); ++i) {
    const std::size_t support = i == 0 ? fork : above[i - 1];
    below[above[i]] = i < crown[fork] ? support : none;
  }
  const Message equation = verbatim(cat({sum, " = ", crown[fork]}));
  step.text =
      fork == 0 ? say("The marked stalks stand on the ground, so they add like Nim heaps: {sum}.", {equation})
                : say("Colon principle: the marked stalks meet at one joint, so they can give way to one "
                      "stalk whose length is their nim-sum: {sum}.",
                      {equation});
  return step;
}

}  // namespace

Nimber green_value(const Board& picture) { return Nimber{crowns(as_tree(fused(picture)))[0]}; }

std::vector<ExplanationStep> green_steps(const Board& picture) {
  if (picture.cells.empty() || picture.cells.size() > most_explained_edges) return {};
  std::vector<ExplanationStep> steps;
  const Board looped = fused(picture);
  std::vector<Heap> loops;
  bool fuses = false;
  for (std::size_t i = 0; i < looped.cells.size(); ++i) {
    if (edge_of(looped, i).from != edge_of(looped, i).to) continue;
    loops.push_back(i);
    fuses = fuses || edge_of(picture, i).from != edge_of(picture, i).to;
  }
  if (fuses) {
    steps.push_back(
        {say("Fusion principle: the marked edges lie on cycles, where all the ground counts as one joint. "
             "Fusing the joints of a cycle keeps the value, and bends its edges into loops."),
         picture, loops});
  }
  if (!loops.empty()) {
    steps.push_back(
        {say("Nothing falls when a loop is cut, so each loop is worth a stalk of one edge."), looped, loops});
  }
  Indices below = as_tree(looped);
  for (std::size_t fork = below.size(); fork-- > 0;) {
    if (std::count(below.begin(), below.end(), fork) > 1) steps.push_back(merge_stalks(below, fork));
  }
  const Board stalk = drawn(below);
  const std::size_t length = stalk.cells.size();
  if (length == 0) {
    steps.push_back({say("Nothing is left, so the value is 0."), std::nullopt, {}});
  } else {
    steps.push_back(
        {say("A green stalk of length {length} is a Nim heap of {length}.", {length}), stalk, {}});
  }
  return steps;
}

}  // namespace grundy
