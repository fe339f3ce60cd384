// What the calls on games of one's own and on tables both give: see web/src/engine/calls/own-games.ts.
#pragma once

#include "api/data.hpp"
#include "tables/assessment.hpp"

namespace grundy {

Data describe_span(Span span);
Data describe_problem(const Error& error);
// The outcome, and the value if it is short.
Data describe_assessment(const Assessment& assessment, Evaluator& evaluator);
std::string_view name_of(Player player);

}  // namespace grundy
