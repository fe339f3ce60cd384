#include "impartial/graph.hpp"

#include <utility>

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

namespace grundy {
namespace {

constexpr Vertex nobody = UINT32_MAX;

std::uint32_t hash_of(std::string_view name) { return static_cast<std::uint32_t>(Random(name).next()); }

[[noreturn]] void fail_size(std::size_t most, std::string_view things) {
  fail_limit(cat({"This graph is too large: the limit is ", with_commas(most), " ", things, "."}));
}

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

std::size_t VertexNames::slot_of(std::string_view name, std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = hash & mask;
  while (slots_[at].vertex != nobody && (slots_[at].hash != hash || (*this)[slots_[at].vertex] != name)) {
    at = (at + 1) & mask;
  }
  return at;
}

void VertexNames::grow() {
  std::vector<Slot> larger(slots_.size() * 2);
  const std::size_t mask = larger.size() - 1;
  for (const Slot& slot : slots_) {
    if (slot.vertex == nobody) continue;
    std::size_t at = slot.hash & mask;
    while (larger[at].vertex != nobody) at = (at + 1) & mask;
    larger[at] = slot;
  }
  slots_ = std::move(larger);
}

Vertex VertexNames::intern(std::string_view name) {
  const std::uint32_t hash = hash_of(name);
  Slot& slot = slots_[slot_of(name, hash)];
  if (slot.vertex != nobody) return slot.vertex;
  const Vertex vertex = size();
  if (vertex == most_vertices) fail_size(most_vertices, "vertices");
  slot = {hash, vertex};
  lines_ += name;
  lines_ += '\n';
  starts_.push_back(static_cast<std::uint32_t>(lines_.size()));
  if (size() > slots_.size() / 2) grow();
  return vertex;
}

std::optional<Vertex> VertexNames::find(std::string_view name) const {
  const Vertex vertex = slots_[slot_of(name, hash_of(name))].vertex;
  return vertex == nobody ? std::nullopt : std::optional(vertex);
}

std::string_view VertexNames::operator[](Vertex vertex) const {
  return {lines_.data() + starts_[vertex], starts_[vertex + 1] - starts_[vertex] - 1};
}

void GraphBuilder::arrow(Vertex from, Vertex to) {
  if (tails_.size() == most_arrows) fail_size(most_arrows, "arrows");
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
