// A value, or an outcome, for each vertex of a graph.
#include "core/error.hpp"
#include "homework/kinds/cells.hpp"
#include "homework/kinds/kinds.hpp"
#include "impartial/graph_labels.hpp"
#include "notation/graph_notation.hpp"

namespace grundy {
namespace {

class LabelsExercise final : public CellsExercise {
 public:
  LabelsExercise(const Question& asked, const Evaluator& solver)
      : CellsExercise(asked, solver, CellKind::vertex), graph_(asked_graph(question)) {
    const GraphLabels labels = label_graph(graph_);
    const bool loops = !labels.cycle.empty();
    if (loops && !question.outcomes) {
      fail_field(
          ErrorCode::unsupported, "graph",
          fault("graph-has-cycle",
                "This graph has a cycle, so some vertices have no Grundy value. Ask for P and N instead."));
    }
    order_.assign(labels.order.begin(), labels.order.end());
    for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) {
      cells.emplace_back(graph_.names[vertex]);
      truth_.push_back(question.outcomes ? outcome_entries.find(letter_of(labels.outcomes[vertex]))
                                         : labels.values[vertex]);
    }
    prompt = say("Label each vertex of the graph with its Grundy value.");
    wanted = say("Type a number for each vertex, in order or by name, as in “x = 5, y = 7”.");
    if (!question.outcomes) return;
    control = cells_control(entries_, loops);
    prompt = loops ? say("Label each vertex of the graph P or N, or D for a draw.")
                   : say("Label each vertex of the graph P or N.");
    wanted = say("Type a letter for each vertex, in order or by name, as in “x = P, y = N”.");
  }

 private:
  [[nodiscard]] std::vector<Cells> options(std::size_t cell) const override {
    std::vector<Cells> moves;
    for (const Vertex option : graph_.options[static_cast<Vertex>(cell)]) moves.push_back({option});
    return moves;
  }

  Graph graph_;
};

}  // namespace

Graph asked_graph(const Question& question) {
  Graph graph = question.read(Field::graph, [](std::string_view text) { return read_graph(text); });
  if (graph.size() == 0)
    fail_field(ErrorCode::syntax, "graph", fault("empty-graph", "This graph has no vertex."));
  if (graph.size() > most_asked_cells) {
    fail_field(
        ErrorCode::limit, "graph",
        fault("graph-too-large", "A graph to label can have at most {most} vertices.", {most_asked_cells}));
  }
  return graph;
}

std::unique_ptr<Exercise> ask_labels(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<LabelsExercise>(question, evaluator);
}

}  // namespace grundy
