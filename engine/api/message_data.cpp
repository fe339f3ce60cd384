// Messages as results give them: see web/src/text/message.ts.
#include <algorithm>
#include <array>
#include <utility>

#include "api/data.hpp"

namespace grundy {
namespace {

Data describe_message(const Message& message) {
  // In the order of `Message::Kind`.
  static constexpr std::array kinds{"paragraph", "sentence", "all",      "any",    "series",
                                    "number",    "value",    "position", "player", "verbatim"};
  Data data = Data().set("kind", kinds.at(static_cast<std::size_t>(message.kind)));
  if (message.kind >= Message::Kind::number) return std::move(data).set("text", message.text);
  if (message.kind != Message::Kind::sentence) {
    return std::move(data).set("items", Data::list_of(message.parts, describe_message));
  }
  Data arguments = Data::Record{};
  std::size_t index = 0;
  for (const std::string_view name : message.argument_names()) {
    arguments.set(name, describe_message(message.parts[index++]));
  }
  return std::move(data).set("pattern", message.text).set("args", std::move(arguments));
}

}  // namespace

Data& Data::said() {
  if (!has("said")) set("said", Record{});
  auto& fields = std::get<Record>(content_);
  return std::find_if(fields.begin(), fields.end(), [](const Field& field) { return field.name == "said"; })
      ->value;
}

Data& Data::tell(std::string_view name, const Message& message) & {
  set(name, message.english()).said().set(name, describe_message(message));
  return *this;
}

Data& Data::tell(std::string_view name, const Messages& messages) & {
  set(name, list_of(messages, [](const Message& message) { return message.english(); }));
  said().set(name, list_of(messages, describe_message));
  return *this;
}

Data&& Data::tell(std::string_view name, const Message& message) && { return std::move(tell(name, message)); }

Data&& Data::tell(std::string_view name, const Messages& messages) && {
  return std::move(tell(name, messages));
}

}  // namespace grundy
