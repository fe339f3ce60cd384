#include "homework/question.hpp"

#include "core/error.hpp"
#include "notation/plain_text.hpp"

namespace grundy {

const std::string& Question::required(Field field) const {
  const std::string_view name = field_names[static_cast<std::size_t>(field)];
  if (trimmed((*this)[field]).empty()) {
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
