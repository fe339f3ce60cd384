// Game graphs: their labels, a student's attempt at one, and tokens on them.
#include <array>
#include <vector>

#include "api/calls.hpp"
#include "api/nim_sum_data.hpp"
#include "core/error.hpp"
#include "impartial/graph_feedback.hpp"
#include "impartial/graph_tokens.hpp"
#include "notation/graph_notation.hpp"
#include "notation/position_notation.hpp"
#include "positions/position_graph.hpp"

namespace grundy {
namespace {

const GraphReading& reading_of(const Data& args, Work& work) {
  return *args.read("text", [&](std::string_view text) { return &read_graph(text, work); });
}

const Graph& graph_in(const Data& args, Work& work) {
  return args.has("position") ? graph_of(args.read("position", parse_position), work)
                              : reading_of(args, work).graph;
}

const GraphLabels& labels_of(const Graph& graph, Work& work) {
  return work.kept<GraphLabeller>().label(graph, work);
}

Vertex vertex_named(const Graph& graph, const std::string& name) {
  const auto vertex = graph.names.find(name);
  if (!vertex)
    fail_unsupported(fault("no-such-vertex", "This graph has no vertex named “{name}”.", {verbatim(name)}));
  return *vertex;
}

// In columns, which cross to JavaScript whole however many vertices there are.
Data label_call(const Data& args, Session& /*session*/, Work& work) {
  const Graph& graph = graph_in(args, work);
  const GraphLabels& labels = labels_of(graph, work);
  std::string outcomes;
  for (const Outcome outcome : labels.outcomes) outcomes += letter_of(outcome);
  return Data()
      .set("names", graph.names.lines())
      .set("starts", graph.options.starts)
      .set("options", graph.options.vertices)
      .set("values", labels.values)
      .set("outcomes", outcomes)
      .set("order", labels.order)
      .set("cycle", labels.cycle)
      .tell("notes", args.has("position") ? Messages() : reading_of(args, work).notes);
}

LabelFeedback judge(const Graph& graph, const GraphLabels& labels, Vertex vertex, const Data& args) {
  for (const Outcome outcome : {Outcome::previous, Outcome::next, Outcome::draw}) {
    if (args.text("answer") == letter_of(outcome)) return judge_outcome(graph, labels, vertex, outcome);
  }
  return judge_value(graph, labels, vertex, args.whole("answer"));
}

Data judge_call(const Data& args, Session& /*session*/, Work& work) {
  const Graph& graph = graph_in(args, work);
  const LabelFeedback feedback =
      judge(graph, labels_of(graph, work), vertex_named(graph, args.text("vertex")), args);
  Data result = Data().set("correct", feedback.correct).tell("feedback", feedback.text);
  if (feedback.witness) result.set("witness", *feedback.witness);
  return result;
}

Data turn_call(const Data& args, Session& /*session*/, Work& work) {
  const Graph& graph = graph_in(args, work);
  const GraphLabels& labels = labels_of(graph, work);
  std::vector<Vertex> tokens;
  std::vector<Nimber> values;
  for (const Data& name : args.list("tokens")) {
    tokens.push_back(vertex_named(graph, name.as_text("tokens")));
    if (const auto value = labels.value(tokens.back())) values.push_back(*value);
  }
  const TokenGame game(graph);
  const Data moves = Data::list_of(game.moves(tokens), [](const TokenMove& move) {
    return Data().set("from", move.from).set("to", move.to).set("leaves", letter_of(move.leaves));
  });
  Data result = Data().set("outcome", letter_of(game.outcome(tokens))).set("moves", moves);
  if (values.size() == tokens.size()) result.set("sum", describe_nim_sum(values));
  return result;
}

}  // namespace

std::span<const Call> graph_calls() {
  static constexpr auto calls =
      std::to_array<Call>({{"labelGraph", label_call}, {"judgeLabel", judge_call}, {"graphTurn", turn_call}});
  return calls;
}

}  // namespace grundy
