// Game graphs: their labels, a student's attempt at one, and tokens on them.
#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "api/calls.hpp"
#include "api/nim_sum_data.hpp"
#include "core/error.hpp"
#include "impartial/graph_feedback.hpp"
#include "impartial/graph_smith.hpp"
#include "impartial/graph_tokens.hpp"
#include "impartial/smith_words.hpp"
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

const SmithValues& smith_of(const Graph& graph, Work& work) {
  return work.kept<SmithLabeller>().label(graph, labels_of(graph, work), work);
}

// With no cycle they would only repeat the Grundy values.
Data describe_smith(const Graph& graph, Work& work) {
  const SmithValues& smith = smith_of(graph, work);
  return Data().set("mexes", smith.mexes).set("ranks", smith.ranks);
}

// In columns, which cross to JavaScript whole however many vertices there are.
Data label_call(const Data& args, Session& /*session*/, Work& work) {
  const Graph& graph = graph_in(args, work);
  const GraphLabels& labels = labels_of(graph, work);
  Data result = labels.cycle.empty() ? Data() : Data().set("smith", describe_smith(graph, work));
  std::string outcomes;
  for (const Outcome outcome : labels.outcomes) outcomes += letter_of(outcome);
  return std::move(result)
      .set("names", graph.names.lines())
      .set("starts", graph.options.starts)
      .set("options", graph.options.vertices)
      .set("values", labels.values)
      .set("outcomes", outcomes)
      .set("order", labels.order)
      .set("cycle", labels.cycle)
      .tell("notes", args.has("position") ? Messages() : reading_of(args, work).notes);
}

LabelFeedback judge(const Graph& graph, Vertex vertex, const Data& args, Work& work) {
  const GraphLabels& labels = labels_of(graph, work);
  if (args.text("answer") == "inf") return judge_smith(graph, smith_of(graph, work), vertex, std::nullopt);
  if (args.flag("smith") && !labels.value(vertex))
    return judge_smith(graph, smith_of(graph, work), vertex, args.whole("answer"));
  for (const Outcome outcome : {Outcome::previous, Outcome::next, Outcome::draw}) {
    if (args.text("answer") == letter_of(outcome)) return judge_outcome(graph, labels, vertex, outcome);
  }
  return judge_value(graph, labels, vertex, args.whole("answer"));
}

Data judge_call(const Data& args, Session& /*session*/, Work& work) {
  const Graph& graph = graph_in(args, work);
  const LabelFeedback feedback = judge(graph, vertex_named(graph, args.text("vertex")), args, work);
  Data result = Data().set("correct", feedback.correct).tell("feedback", feedback.text);
  if (feedback.witness) result.set("witness", *feedback.witness);
  return result;
}

Data smith_reason_call(const Data& args, Session& /*session*/, Work& work) {
  const Graph& graph = graph_in(args, work);
  const Vertex vertex = vertex_named(graph, args.text("vertex"));
  return Data().tell("reason", smith_reason(graph, smith_of(graph, work), vertex));
}

Data turn_call(const Data& args, Session& /*session*/, Work& work) {
  const Graph& graph = graph_in(args, work);
  const GraphLabels& labels = labels_of(graph, work);
  std::vector<Vertex> tokens;
  for (const Data& name : args.list("tokens")) tokens.push_back(vertex_named(graph, name.as_text("tokens")));
  const TokenGame game(graph);
  const Data moves = Data::list_of(game.moves(tokens), [](const TokenMove& move) {
    return Data().set("from", move.from).set("to", move.to).set("leaves", letter_of(move.leaves));
  });
  std::vector<Nimber> values;
  for (const Vertex token : tokens) {
    if (const auto value = game.acts_as(token)) values.push_back(*value);
  }
  const Data sum = describe_nim_sum(values);
  Data result = Data()
                    .set("outcome", letter_of(game.outcome(tokens)))
                    .set("moves", moves)
                    .set("finiteSum", sum)
                    .tell("reason", reason_for_tokens(graph, game, tokens));
  const auto has_value = [&](Vertex token) { return labels.value(token).has_value(); };
  if (std::all_of(tokens.begin(), tokens.end(), has_value)) result.set("sum", sum);
  return result;
}

}  // namespace

std::span<const Call> graph_calls() {
  static constexpr auto calls = std::to_array<Call>({{"labelGraph", label_call},
                                                     {"judgeLabel", judge_call},
                                                     {"smithReason", smith_reason_call},
                                                     {"graphTurn", turn_call}});
  return calls;
}

}  // namespace grundy
