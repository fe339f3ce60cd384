#include "games/hackenbush/red_blue.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "core/text.hpp"
#include "games/hackenbush/picture.hpp"

namespace grundy {
namespace {

// A picture of n edges is worth at most n, in steps of no less than 2^−n. This also bounds the recursion.
constexpr int most_solved_edges = 56;
// A general search is as quick on fewer, and shares its work between pictures.
constexpr std::size_t fewest_solved_edges = 12;
constexpr std::size_t most_bytes = std::size_t{128} << 20U;

using Edges = std::uint64_t;
using Number = std::int64_t;
constexpr Number one = Number{1} << most_solved_edges;
constexpr Number no_bound = 100 * one;

struct TooLarge {};

Number simplest(Number low, Number high) {
  if (high <= 0) return -simplest(-high, -low);
  if (low < 0) return 0;
  for (Number step = one;; step /= 2) {
    const Number next = (low & -step) + step;
    if (next < high) return next;
  }
}

// As `number_on_trunk`, for a blue trunk.
Number on_blue_trunk(Number crown) {
  const Number n = crown > 0 ? 1 : -crown / one + 2;
  return (crown + n * one) >> (n - 1);
}

class Solver {
 public:
  Solver(const Board& picture, std::uint64_t most_moves)
      : at_(vertex_count(picture)), moves_left_(most_moves) {
    for (std::size_t i = 0; i < picture.cells.size(); ++i) {
      const Edge& edge = edges_.emplace_back(edge_of(picture, i));
      at_[edge.from] |= Edges{1} << i;
      at_[edge.to] |= Edges{1} << i;
      if (edge.colour == 'B') blue_ |= Edges{1} << i;
    }
    for (const Edge& edge : edges_) touching_.push_back(at_[edge.from] | at_[edge.to]);
  }

  // All the edges must be joined to the root.
  Number value(std::size_t root, Edges edges, Work& work) {
    Number total = 0;
    while (edges != 0) {
      const Edges plant = plant_of(root, edges);
      total += value_of_plant(root, plant, work);
      edges ^= plant;
    }
    return total;
  }

 private:
  [[nodiscard]] Edges joined_to(Edges found, Edges edges) const {
    for (Edges unseen = found; unseen != 0;) {
      const Edges more = touching_[std::countr_zero(unseen)] & edges & ~found;
      unseen = (unseen & (unseen - 1)) | more;
      found |= more;
    }
    return found;
  }

  // One of the parts that meet only at the root.
  [[nodiscard]] Edges plant_of(std::size_t root, Edges edges) const {
    const Edges stems = edges & at_[root];
    if (std::has_single_bit(stems)) return edges;
    Edges plant = stems & (0 - stems);
    for (Edges unseen = plant; unseen != 0;) {
      const Edge& edge = edges_[std::countr_zero(unseen)];
      const Edges more =
          ((edge.from == root ? 0 : at_[edge.from]) | (edge.to == root ? 0 : at_[edge.to])) & edges & ~plant;
      unseen = (unseen & (unseen - 1)) | more;
      plant |= more;
    }
    return plant;
  }

  Number value_of_plant(std::size_t root, Edges plant, Work& work) {
    const Edges stems = plant & at_[root];
    if (std::has_single_bit(stems)) {
      const Edge& trunk = edges_[std::countr_zero(stems)];
      const Number crown = value(trunk.from ^ trunk.to ^ root, plant ^ stems, work);
      return trunk.colour == 'B' ? on_blue_trunk(crown) : -on_blue_trunk(-crown);
    }
    const std::array<std::uint64_t, 2> words{plant, root};
    std::array<char, sizeof words> key{};
    std::memcpy(key.data(), words.data(), key.size());
    const KeyTable::Id id = table_.id_of({key.data(), key.size()});
    if (table_.value(id) == KeyTable::unset) {
      // Doubled, so that it is never `unset`.
      table_.set(id, 2 * static_cast<std::uint64_t>(value_by_moves(root, plant, work)));
      const auto moves = static_cast<std::uint64_t>(std::popcount(plant));
      if (moves > moves_left_ || table_.bytes() > most_bytes) throw TooLarge{};
      moves_left_ -= moves;
      work.tick({table_.size(), 0, "positions"});
    }
    return static_cast<Number>(table_.value(id)) / 2;
  }

  // A cut that brings down another edge of its colour is worse than cutting that one, because its player
  // could still make it afterwards, and every move in a number is a loss.
  Number value_by_moves(std::size_t root, Edges plant, Work& work) {
    Number low = -no_bound;
    Number high = no_bound;
    for (Edges rest = plant; rest != 0; rest &= rest - 1) {
      const Edges cut = rest & (0 - rest);
      const Edges others = plant ^ cut;
      const Edges standing = joined_to(others & at_[root], others);
      const bool is_blue = (cut & blue_) != 0;
      if (((others ^ standing) & (is_blue ? blue_ : ~blue_)) != 0) continue;
      const Number option = value(root, standing, work);
      if (is_blue) {
        low = std::max(low, option);
      } else {
        high = std::min(high, option);
      }
    }
    return simplest(low, high);
  }

  std::vector<Edge> edges_;
  std::vector<Edges> at_;        // For each vertex.
  std::vector<Edges> touching_;  // For each edge.
  Edges blue_ = 0;
  std::uint64_t moves_left_;
  KeyTable table_;
};

// It is the request's own, and frees its table when it is done.
struct Attempt {
  std::optional<Solver> solver;
  bool is_done = false;
  std::optional<Dyadic> value;
};

}  // namespace

std::optional<Dyadic> red_blue_value(const Board& picture, Evaluator& evaluator) {
  const std::size_t count = picture.cells.size();
  if (count < fewest_solved_edges || count > most_solved_edges) return std::nullopt;
  if (picture.cells.find('G') != std::string::npos || vertex_count(picture) == count + 1) return std::nullopt;
  const std::uint64_t most_moves =
      2 * std::min(evaluator.most_searched_moves, evaluator.work.budget().allowed.moves);
  auto& [solver, is_done, value] = evaluator.work.kept<Attempt>(cat({most_moves, format_picture(picture)}));
  if (is_done) return value;
  if (!solver) solver.emplace(picture, most_moves);
  try {
    value = Dyadic(solver->value(0, (Edges{1} << count) - 1, evaluator.work)).scaled(-most_solved_edges);
  } catch (const TooLarge&) {
    value.reset();
  }
  solver.reset();
  is_done = true;
  return value;
}

}  // namespace grundy
