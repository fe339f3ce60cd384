// Tokens on a game graph, where a move slides one token along an arrow: a sum of games, cycles allowed.
//
// P, N and drawn do not decide a sum, so this uses Smith's values. Their ranks are the counter by which
// Fraenkel and Yesha (1986) make the winner come to an end.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/nimber.hpp"
#include "core/outcome.hpp"
#include "impartial/graph.hpp"
#include "impartial/graph_smith.hpp"

namespace grundy {

// Each turn finds the values afresh, and does not pause.
inline constexpr std::size_t largest_token_graph = 20'000;
inline constexpr std::size_t most_tokens = 20;

// Each of these refuses, with the cause, what no token game allows.
Vertex vertex_named(const Graph& graph, std::string_view name);
void check_token_count(std::size_t count);

struct TokenMove {
  Vertex from;
  Vertex to;
  Outcome leaves;
};

class TokenGame {
 public:
  // The graph must outlive the game. Past `largest_token_graph` vertices or arrows it is a limit error.
  explicit TokenGame(const Graph& graph);

  // The nimber that a token here acts as in every sum, if there is one. It is the Sprague–Grundy value
  // wherever that is defined.
  [[nodiscard]] std::optional<Nimber> acts_as(Vertex vertex) const { return smith_.value(vertex); }
  [[nodiscard]] Outcome outcome(std::span<const Vertex> tokens) const;
  // Every move, once each. A player who always takes the first wins in finitely many moves if that can be
  // done, and otherwise draws if that can be done.
  [[nodiscard]] std::vector<TokenMove> moves(std::span<const Vertex> tokens) const;

 private:
  const Graph* graph_;
  SmithValues smith_;
};

}  // namespace grundy
