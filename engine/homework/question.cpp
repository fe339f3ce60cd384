#include "homework/question.hpp"

#include "core/error.hpp"
#include "notation/plain_text.hpp"

namespace grundy {

bool Question::has(Field field) const { return !trimmed((*this)[field]).empty(); }

const std::string& Question::required(Field field) const {
  const std::string_view name = field_names[static_cast<std::size_t>(field)];
  if (!has(field)) {
    fail_field(ErrorCode::syntax, name,
               fault("missing-argument", "This question needs its “{field}”.", {verbatim(name)}));
  }
  return (*this)[field];
}

void fail_field(ErrorCode code, std::string_view field, const Fault& problem) {
  Error error(code, problem, {});
  error.argument = field;
  throw Error(error);
}

}  // namespace grundy
