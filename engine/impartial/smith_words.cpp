#include "impartial/smith_words.hpp"

#include <cstddef>

#include "core/text.hpp"

namespace grundy {
namespace {

constexpr std::size_t most_told_replies = 6;

// Every infinite vertex has one, or it would have taken its mex.
Vertex unanswerable_option(const Graph& graph, const SmithValues& smith, Vertex vertex) {
  for (const Vertex option : graph.options[vertex]) {
    if (!smith.value(option) && !option_worth(graph, smith, option, smith.mexes[vertex])) return option;
  }
  return vertex;
}

Message no_reply(const Graph& graph, const SmithValues& smith, Vertex vertex) {
  return say("The move to {option} cannot be answered by a move to a vertex with the value {mex}.",
             {verbatim(graph.names[unanswerable_option(graph, smith, vertex)]), smith.mexes[vertex]});
}

}  // namespace

std::string infinity_text(const std::vector<std::uint64_t>& subscripts) {
  return subscripts.empty() ? "∞" : cat({"∞(", numbers_text(subscripts, ","), ")"});
}

std::string smith_text(const Graph& graph, const SmithValues& smith, Vertex vertex) {
  return smith.value(vertex) ? cat({smith.mexes[vertex]})
                             : infinity_text(finite_options(graph, smith, vertex));
}

Message smith_reason(const Graph& graph, const SmithValues& smith, Vertex vertex) {
  const Message name = verbatim(graph.names[vertex]);
  const std::uint32_t least = smith.mexes[vertex];
  if (graph.options[vertex].empty())
    return say("Vertex {name} has no move, so it is {entry}.", {name, least});
  const std::vector<std::uint64_t> known = earlier_options(graph, smith, vertex);
  Messages replies;
  const Message set = verbatim(cat({"{", known.empty() ? " " : numbers_text(known), "}"}));
  const Message taken =
      say("The finite values so far among the options of {name} give mex{set} = {mex}.", {name, set, least});
  const Message conclusion =
      say("So {name} has the value {value}.", {name, verbatim(smith_text(graph, smith, vertex))});
  if (!smith.value(vertex)) return paragraph({taken, no_reply(graph, smith, vertex), conclusion});
  for (const Vertex option : graph.options[vertex]) {
    if (smith.ranks[option] < smith.ranks[vertex]) continue;
    const Vertex reply = option_worth(graph, smith, option, least).value_or(option);
    replies.push_back(say("The move to {option} is answered by moving on to {reply}, which has that value.",
                          {verbatim(graph.names[option]), verbatim(graph.names[reply])}));
  }
  if (replies.size() > most_told_replies) {
    replies.resize(most_told_replies);
    replies.push_back(say("Each other move has such an answer too."));
  }
  return paragraph({taken, paragraph(replies), conclusion});
}

LabelFeedback judge_smith(const Graph& graph, const SmithValues& smith, Vertex vertex,
                          std::optional<std::uint64_t> value) {
  const bool finite = smith.value(vertex).has_value();
  const bool is_mex = value == smith.mexes[vertex];
  if (finite ? is_mex : !value) return {true, {}, {}};
  if (!value) {
    return {false,
            say("Take the mex of the finite values among its options. It is infinite only if some move to a "
                "vertex with no value cannot be answered by a move to that mex."),
            {}};
  }
  if (is_mex) return {false, no_reply(graph, smith, vertex), unanswerable_option(graph, smith, vertex)};
  const std::optional<Vertex> missed = option_worth(graph, smith, vertex, *value);
  if (missed && smith.ranks[*missed] < smith.ranks[vertex])
    return missed_move(graph, vertex, *missed, *value);
  return {false,
          say("A smaller number is missing from the values of its options. Count up from 0, and stop at the "
              "first gap."),
          {}};
}

Message reason_for_tokens(const Graph& graph, const TokenGame& game, std::span<const Vertex> tokens) {
  Nimber total{};
  std::vector<Vertex> infinite;
  for (const Vertex token : tokens) {
    if (const std::optional<Nimber> value = game.acts_as(token)) {
      total = nim_sum(total, *value);
    } else {
      infinite.push_back(token);
    }
  }
  const std::uint64_t sum = index_of(total);
  if (infinite.empty()) {
    return sum == 0 ? say("Every token has a finite value, and their nim-sum is 0.")
                    : say("Every token has a finite value, and their nim-sum is {sum}. Some move makes it 0.",
                          {sum});
  }
  const Message never_lost = say("A position with an infinite value is never lost.");
  if (infinite.size() > 1) {
    return paragraph(
        {say("More than one token has an infinite value, so no move leaves the value 0, and none wins."),
         never_lost});
  }
  const Message name = verbatim(graph.names[infinite.front()]);
  const bool wins = game.outcome(tokens) == Outcome::next;
  if (tokens.size() == 1) {
    return wins ? say("The value of {name} is infinite, but it has a move to the value 0.", {name})
                : paragraph(
                      {say("The value of {name} is infinite, and it has no move to the value 0.", {name}),
                       never_lost});
  }
  return wins ? say("The finite values have the nim-sum {sum}, and the token on {name} can move to that "
                    "value.",
                    {sum, name})
              : paragraph(
                    {say("The finite values have the nim-sum {sum}, and the token on {name} cannot move to "
                         "that value, so no move wins.",
                         {sum, name}),
                     never_lost});
}

}  // namespace grundy
