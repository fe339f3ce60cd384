// Questions and markings as plain data: see web/src/engine/calls/homework.ts.
#pragma once

#include <string>
#include <string_view>

#include "api/data.hpp"
#include "homework/exercise.hpp"

namespace grundy {

std::string text_or_blank(const Data& record, std::string_view name);
Question question_from(const Data& data);
Template template_from(const Data& data);

Data describe(const Marking& marking, const Question& question);
Data describe_posed(const Exercise& exercise);

}  // namespace grundy
