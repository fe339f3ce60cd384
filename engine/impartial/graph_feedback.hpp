// What a student who gives a vertex a label has seen, or missed.
#pragma once

#include <cstdint>
#include <optional>

#include "core/message.hpp"
#include "impartial/graph_labels.hpp"

namespace grundy {

struct LabelFeedback {
  bool correct = false;
  // After a wrong label it gives the reason, but not the right label.
  Message text;
  // The option that the text speaks of.
  std::optional<Vertex> witness;
};

// For a vertex that was given the value of this option.
LabelFeedback missed_move(const Graph& graph, Vertex vertex, Vertex option, std::uint64_t value);

LabelFeedback judge_value(const Graph& graph, const GraphLabels& labels, Vertex vertex, std::uint64_t value);
LabelFeedback judge_outcome(const Graph& graph, const GraphLabels& labels, Vertex vertex, Outcome outcome);

}  // namespace grundy
