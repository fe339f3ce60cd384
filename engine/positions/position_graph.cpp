#include "positions/position_graph.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/error.hpp"

namespace grundy {
namespace {

constexpr std::size_t longest_spelling = 200;
constexpr std::uint64_t most_steps = 500'000'000;

// `limit` is a count of things, such as "200 positions".
[[noreturn]] void fail_size(const Message& limit) {
  fail_limit(fault("graph-too-large",
                   "This position is too large to open as a graph: the limit is {limit}. Try a smaller one.",
                   {limit}));
}

void sort_heaps(Term& term) {
  std::vector<Heap> heaps;
  for (const Board& part : term.parts) {
    const Heap heap = part.numbers.front();
    if (heap > 0) heaps.insert(std::upper_bound(heaps.begin(), heaps.end(), heap), heap);
  }
  if (heaps.empty()) heaps.push_back(0);
  term.parts.clear();
  for (const Heap heap : heaps) term.parts.push_back(Board::of_numbers({heap}));
}

std::string short_name(const Position& position) {
  std::string name;
  for (const Term& term : position.terms) {
    const char* gap = name.empty() ? "" : " + ";
    for (const Board& part : term.parts) {
      name += std::exchange(gap, ",");
      for (const char letter : term.ruleset->format(part)) {
        if (letter != '"') name += letter;
      }
    }
  }
  return name;
}

class Explorer {
 public:
  Graph& explore(const Position& start, Work& work) {
    if (positions_.empty()) vertex_of(start);
    while (expanded_ < positions_.size()) {
      steps_ += work.steps_of([&] { expand(expanded_++, work); });
      if (steps_ > most_steps) fail_size(say("{most, number} steps of its rules", {most_steps}));
      work.checkpoint({expanded_, 0, "positions"});
    }
    if (!graph_) graph_ = builder_.finish();
    return *graph_;
  }

 private:
  Vertex vertex_of(Position position) {
    for (Term& term : position.terms) {
      if (heap_rule_of(term) != nullptr) sort_heaps(term);
    }
    const std::string spelling = to_string(position);
    const Vertex vertex = spellings_.id_of(spelling);
    if (vertex < positions_.size()) return vertex;
    if (vertex == most_graph_positions) fail_size(say("{most, number} positions", {most_graph_positions}));
    std::string name = short_name(position);
    std::size_t length = spelling.size();
    // The lines of a game of one's own are not shown.
    for (const Term& term : position.terms)
      length -= term.ruleset->is_spelt_out() ? term.ruleset->name().size() : 0;
    if (length > longest_spelling)
      fail_size(say("{most, number} characters in a position", {longest_spelling}));
    if (name.empty()) name = "empty";
    // Two positions of a sum can differ only in which rules their terms follow.
    while (builder_.names().find(name)) name += "′";
    builder_.vertex(name);
    positions_.push_back(std::move(position));
    return vertex;
  }

  void expand(Vertex from, Work& work) {
    const Position position = std::move(positions_[from]);
    for (const Place place : places_of(position)) {
      for_each_move(position, place, Player::left, work, [&](const Move& move) {
        if (++moves_ > most_graph_moves) fail_size(say("{most, number} moves", {most_graph_moves}));
        builder_.arrow(from, vertex_of(after(position, move)));
        return true;
      });
    }
  }

  GraphBuilder builder_;
  KeyTable spellings_;
  std::vector<Position> positions_;
  Vertex expanded_ = 0;
  std::size_t moves_ = 0;
  std::uint64_t steps_ = 0;
  std::optional<Graph> graph_;
};

}  // namespace

Graph& graph_of(const Position& position, Work& work) {
  if (!is_impartial(position)) {
    fail_unsupported(fault("impartial-needed",
                           "In this position Left and Right have different moves. A game graph needs an "
                           "impartial game, such as nim(1,2,3)."));
  }
  return work.kept<Explorer>(to_string(position)).explore(position, work);
}

}  // namespace grundy
