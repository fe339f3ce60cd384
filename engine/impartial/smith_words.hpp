// Smith's values in words: why a vertex has its value, what a wrong one missed, and who wins with tokens.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/message.hpp"
#include "impartial/graph_feedback.hpp"
#include "impartial/graph_smith.hpp"
#include "impartial/graph_tokens.hpp"

namespace grundy {

// "∞(0,1)".
std::string infinity_text(const std::vector<std::uint64_t>& subscripts);
// That, or "2".
std::string smith_text(const Graph& graph, const SmithValues& smith, Vertex vertex);

// It speaks only of the values that were given before this one.
Message smith_reason(const Graph& graph, const SmithValues& smith, Vertex vertex);

// With no `value`, the answer is that it is infinite.
LabelFeedback judge_smith(const Graph& graph, const SmithValues& smith, Vertex vertex,
                          std::optional<std::uint64_t> value);

Message reason_for_tokens(const Graph& graph, const TokenGame& game, std::span<const Vertex> tokens);

}  // namespace grundy
