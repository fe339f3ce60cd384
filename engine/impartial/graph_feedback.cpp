#include "impartial/graph_feedback.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace grundy {
namespace {

LabelFeedback wrong(std::string text, std::optional<Vertex> witness = std::nullopt) {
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

LabelFeedback judge_value(const Graph& graph, const GraphLabels& labels, Vertex vertex, std::uint64_t value) {
  const std::string_view name = graph.names[vertex];
  if (!labels.value(vertex))
    return wrong(cat({"Play from ", name, " can reach a cycle, so it has no value."}));
  if (value == labels.values[vertex]) return {true, {}, {}};
  if (graph.options[vertex].empty()) {
    return wrong(cat({"No arrow leaves ", name, ", so no number is taken. The mex counts from 0."}));
  }
  std::uint32_t largest = 0;
  for (const Vertex option : graph.options[vertex]) {
    if (labels.values[option] == value) {
      return wrong(cat({"You missed the move from ", name, " to ", graph.names[option],
                        ", which has the value ", value, ". The mex is a number that no option has."}),
                   option);
    }
    largest = std::max(largest, labels.values[option]);
  }
  if (value == largest + 1) {
    return wrong(
        "That is the largest value plus one. But the mex is the least number that no option has: look "
        "for a gap, counting from 0.");
  }
  return wrong(cat({"No option of ", name, " has the value ", value,
                    ", but a smaller number is missing too. Count up from 0, and stop at the first gap."}));
}

LabelFeedback judge_outcome(const Graph& graph, const GraphLabels& labels, Vertex vertex, Outcome outcome) {
  const std::string_view name = graph.names[vertex];
  const Outcome truth = labels.outcomes[vertex];
  if (outcome == truth) return {true, {}, {}};
  if (graph.options[vertex].empty()) {
    return wrong(
        cat({"No arrow leaves ", name, ". The next player cannot move, so the previous player has won."}));
  }
  if (const auto option = option_with(graph, labels, vertex, Outcome::previous)) {
    return wrong(cat({"You missed the move from ", name, " to ", graph.names[*option],
                      ", which is a P-position. One such move is enough to win."}),
                 option);
  }
  if (outcome == Outcome::next) {
    return wrong(cat({"An N-position needs a move to a P-position, and ", name, " has none."}));
  }
  if (const auto option = option_with(graph, labels, vertex, Outcome::draw)) {
    return wrong(cat({"From a P-position every move leads to an N-position. But ", name, " can move to ",
                      graph.names[*option], ", which is not one."}),
                 option);
  }
  return wrong(
      cat({"Every move from ", name, " leads to an N-position, so the next player cannot hold a draw."}));
}

}  // namespace grundy
