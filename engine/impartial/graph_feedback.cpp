#include "impartial/graph_feedback.hpp"

#include <algorithm>

namespace grundy {
namespace {

LabelFeedback wrong(Message text, std::optional<Vertex> witness = std::nullopt) {
  return {false, std::move(text), witness};
}

std::optional<Vertex> option_with(const Graph& graph, const GraphLabels& labels, Vertex vertex,
                                  Outcome outcome) {
  for (const Vertex option : graph.options[vertex]) {
    if (labels.outcomes[option] == outcome) return option;
  }
  return std::nullopt;
}

}  // namespace

LabelFeedback missed_move(const Graph& graph, Vertex vertex, Vertex option, std::uint64_t value) {
  return wrong(say("You missed the move from {vertex} to {option}, which has the value {value}. The mex is a "
                   "number that no option has.",
                   {verbatim(graph.names[vertex]), verbatim(graph.names[option]), value}),
               option);
}

LabelFeedback judge_value(const Graph& graph, const GraphLabels& labels, Vertex vertex, std::uint64_t value) {
  const Message name = verbatim(graph.names[vertex]);
  if (!labels.value(vertex))
    return wrong(say("Play from {vertex} can reach a cycle, so it has no value.", {name}));
  if (value == labels.values[vertex]) return {true, {}, {}};
  if (graph.options[vertex].empty()) {
    return wrong(say("No arrow leaves {vertex}, so no number is taken. The mex counts from 0.", {name}));
  }
  std::uint32_t largest = 0;
  for (const Vertex option : graph.options[vertex]) {
    if (labels.values[option] == value) return missed_move(graph, vertex, option, value);
    largest = std::max(largest, labels.values[option]);
  }
  if (value == largest + 1) {
    return wrong(
        say("That is the largest value plus one. But the mex is the least number that no option has: look "
            "for a gap, counting from 0."));
  }
  return wrong(
      say("No option of {vertex} has the value {value}, but a smaller number is missing too. Count up from "
          "0, and stop at the first gap.",
          {name, value}));
}

LabelFeedback judge_outcome(const Graph& graph, const GraphLabels& labels, Vertex vertex, Outcome outcome) {
  const Message name = verbatim(graph.names[vertex]);
  const Outcome truth = labels.outcomes[vertex];
  if (outcome == truth) return {true, {}, {}};
  if (graph.options[vertex].empty()) {
    return wrong(say("No arrow leaves {vertex}. The next player cannot move, so the previous player has won.",
                     {name}));
  }
  if (const auto option = option_with(graph, labels, vertex, Outcome::previous)) {
    return wrong(say("You missed the move from {vertex} to {option}, which is a P-position. One such move is "
                     "enough to win.",
                     {name, verbatim(graph.names[*option])}),
                 option);
  }
  if (outcome == Outcome::next) {
    return wrong(say("An N-position needs a move to a P-position, and {vertex} has none.", {name}));
  }
  if (const auto option = option_with(graph, labels, vertex, Outcome::draw)) {
    return wrong(say("From a P-position every move leads to an N-position. But {vertex} can move to "
                     "{option}, which is not one.",
                     {name, verbatim(graph.names[*option])}),
                 option);
  }
  return wrong(
      say("Every move from {vertex} leads to an N-position, so the next player cannot hold a draw.", {name}));
}

}  // namespace grundy
