#include "homework/question.hpp"

#include "core/text.hpp"
#include "notation/plain_text.hpp"

namespace grundy {

const std::string& Question::required(Field field) const {
  const std::string_view name = field_names[static_cast<std::size_t>(field)];
  if (trimmed((*this)[field]).empty()) {
    fail_field(ErrorCode::syntax, name, cat({"This question needs its “", name, "”."}));
  }
  return (*this)[field];
}

void fail_field(ErrorCode code, std::string_view field, std::string_view message) {
  Error error(code, std::string(message), {});
  error.argument = field;
  throw Error(error);
}

}  // namespace grundy
