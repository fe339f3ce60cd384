#include "own/repetition.hpp"

#include <algorithm>
#include <cstring>
#include <list>
#include <utility>

#include "core/text.hpp"

namespace grundy {
namespace {

using language::MoveRun;
using language::Whole;
using language::Words;

constexpr std::size_t most_positions = 1'100'000;
constexpr std::size_t most_numbers = 16'000'000;
constexpr std::uint64_t most_steps = 1'000'000'000;

Words words_in(std::string_view bytes) {
  Words words(bytes.size() / sizeof(Whole));
  if (!words.empty()) std::memcpy(words.data(), bytes.data(), bytes.size());
  return words;
}

// A position is looked for in the graphs that the request has, so that its options need none of their own.
struct Graphs {
  std::list<PlayGraph> all;
  KeyTable roots;
};

const PlayGraph& graph_with(const OwnGame& game, const Words& state, Convention convention, Work& work) {
  auto& [all, roots] = work.kept<Graphs>(cat({game.key(), static_cast<int>(convention)}));
  for (const PlayGraph& graph : all) {
    if (graph.find(state)) return graph;
  }
  const KeyTable::Id id = roots.id_of(bytes_of(state));
  if (id == all.size()) all.emplace_back();
  PlayGraph& graph = *std::next(all.begin(), static_cast<std::ptrdiff_t>(id));
  graph.solve(game, {state}, convention, work);
  return graph;
}

}  // namespace

Words PlayGraph::sorted(State state) const {
  Words words(state.begin(), state.end());
  if (book_->any_order) std::sort(words.begin(), words.end());
  return words;
}

void PlayGraph::solve(const OwnGame& game, const std::vector<Words>& roots, Convention convention,
                      Work& work) {
  if (refusal_) throw Error(*refusal_);
  if (graph_) return;
  if (!book_) {
    book_ = game.shared_book();
    mover_ = make_mover(*book_);
    for (const Words& root : roots) builder_.vertex(bytes_of(sorted(root)));
  }
  try {
    while (expanded_ < builder_.names().size()) {
      expand(expanded_++);
      work.tick({expanded_, 0, "positions"});
    }
  } catch (const Error& error) {
    refusal_ = error;
    builder_ = {};
    throw;
  }
  graph_ = builder_.finish();
  values_ = label_graph(*graph_).values;
  work_backwards(convention);
}

void PlayGraph::expand(Vertex vertex) {
  const Words state = words_in(builder_.names()[vertex]);
  Words moves;
  Words scratch;
  mover_->list(state, Player::left, moves);
  for (std::size_t at = 0; at < moves.size(); at += MoveRun(&moves[at]).length()) {
    const MoveRun run(&moves[at]);
    for (Whole i = 0; i < run.count; ++i) {
      const State body = run.move(i, scratch);
      if (body[0] != 1 || static_cast<std::size_t>(body[1]) + 2 != body.size()) {
        fail_unsupported(fault("cycle-in-sum", "A move from {position} leaves separate games.",
                               {verbatim(spell_state(*book_, state))}));
      }
      arrows_ += body.size();
      if (builder_.names().size() > most_positions || arrows_ > most_numbers ||
          mover_->steps() > most_steps) {
        fail_limit(fault("cycles-too-large",
                         "Play reaches too many positions to say who wins, such as {position}.",
                         {verbatim(spell_state(*book_, state))}));
      }
      builder_.arrow(vertex, builder_.vertex(bytes_of(sorted(body.subspan(2)))));
    }
  }
}

// Breadth first, so that a win is found by its shortest way and a loss by its longest.
void PlayGraph::work_backwards(Convention convention) {
  const Graph& graph = graph_.value();
  outcomes_.assign(graph.size(), Outcome::draw);
  remoteness_.assign(graph.size(), 0);
  std::vector<std::size_t> open_options(graph.size());
  std::vector<Vertex> decided;
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    open_options[vertex] = graph.options[vertex].size();
    if (open_options[vertex] > 0) continue;
    outcomes_[vertex] = convention == Convention::misere ? Outcome::next : Outcome::previous;
    decided.push_back(vertex);
  }
  for (std::size_t i = 0; i < decided.size(); ++i) {
    const Vertex vertex = decided[i];
    const bool lost = outcomes_[vertex] == Outcome::previous;
    for (const Vertex parent : graph.parents[vertex]) {
      if (outcomes_[parent] != Outcome::draw || (!lost && --open_options[parent] > 0)) continue;
      outcomes_[parent] = lost ? Outcome::next : Outcome::previous;
      remoteness_[parent] = remoteness_[vertex] + 1;
      decided.push_back(parent);
    }
  }
}

std::optional<Vertex> PlayGraph::find(State state) const {
  return graph_ ? graph_->names.find(bytes_of(sorted(state))) : std::nullopt;
}

Outcome PlayGraph::outcome(Vertex vertex) const { return outcomes_[vertex]; }

std::vector<std::string> PlayGraph::cycle_from(Vertex vertex) const {
  constexpr std::size_t most_shown = 100;
  const Graph& graph = graph_.value();
  if (values_[vertex] != no_value) return {};
  const auto onwards = [&](Vertex from) {
    const std::span<const Vertex> options = graph.options[from];
    if (std::find(options.begin(), options.end(), from) != options.end()) return from;
    return *std::find_if(options.begin(), options.end(),
                         [&](Vertex option) { return values_[option] == no_value; });
  };
  std::vector<bool> met(graph.size());
  for (; !met[vertex]; vertex = onwards(vertex)) met[vertex] = true;
  const auto text = [&](Vertex at) { return spell_state(*book_, words_in(graph.names[at])); };
  std::vector<std::string> cycle{text(vertex)};
  Vertex at = onwards(vertex);
  for (; at != vertex && cycle.size() < most_shown; at = onwards(at)) cycle.push_back(text(at));
  if (at != vertex) cycle.emplace_back("…");
  cycle.push_back(text(vertex));
  return cycle;
}

std::optional<Repetition> repetition_of(const Position& position, Convention convention, Evaluator& evaluator,
                                        bool with_moves) {
  if (position.terms.size() != 1 || position.terms[0].parts.size() != 1) return std::nullopt;
  const OwnGame* game = as_own(*position.terms[0].ruleset);
  if (game == nullptr || !game->is_always_impartial()) return std::nullopt;
  const Board& board = position.terms[0].parts[0];
  Message cycle;
  try {
    static_cast<void>(game->whole_value(board, evaluator));
    return std::nullopt;
  } catch (const Error& error) {
    // The search for the winner may still settle it, by a strategy that ends.
    if (error.id == "own-game-too-large") return std::nullopt;
    if (error.id != game_cycle) throw;
    cycle = error.said;
  }

  const Words state = game->state_of(board);
  const PlayGraph* graph = nullptr;
  try {
    graph = &graph_with(*game, state, convention, evaluator.work);
  } catch (Error& error) {
    error.reword(paragraph({cycle, error.said}));
    throw;
  }
  const Vertex root = graph->find(state).value();
  Repetition found{graph->outcome(root), graph->cycle_from(root), {}};
  if (found.outcome == Outcome::previous || !with_moves) return found;
  const auto reached = [&](const Option& option) {
    return graph->find(game->state_of(option.results[0])).value();
  };
  const Outcome aim = found.outcome == Outcome::next ? Outcome::previous : Outcome::draw;
  try_moves(*game, board, Player::left, evaluator.work, [&](const Option& option) {
    if (graph->outcome(reached(option)) != aim) return true;
    found.best.push_back({{}, option});
    if (graph->remoteness(reached(option)) < graph->remoteness(reached(found.best.front().option)))
      std::swap(found.best.front(), found.best.back());
    return true;
  });
  return found;
}

}  // namespace grundy
