#include "api/own_data.hpp"

#include "notation/value_writer.hpp"

namespace grundy {

Data describe_span(Span span) { return Data().set("start", span.start).set("end", span.end); }

Data describe_problem(const Error& error) { return Data().set("id", error.id).tell("message", error.said); }

Data describe_assessment(const Assessment& assessment, Evaluator& evaluator) {
  constexpr std::size_t longest_shown = 400;
  Data data = Data().set("outcome", letter_of(assessment.outcome));
  if (!assessment.value) return data;
  if (const auto text = format_within(longest_shown, *assessment.value, evaluator.games, evaluator.work))
    data.set("value", *text);
  return data;
}

std::string_view name_of(Player player) { return player == Player::left ? "left" : "right"; }

}  // namespace grundy
