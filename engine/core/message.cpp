#include "core/message.hpp"

#include <utility>

namespace grundy {

using Kind = Message::Kind;

Message::Message() = default;
Message::Message(Kind of_kind, std::string_view with_text, std::vector<Message> with_parts)
    : kind(of_kind), text(with_text), parts(std::move(with_parts)) {}
Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

Message Argument::message() const {
  if (kind_ == Kind::message) return *message_;
  if (kind_ == Kind::player) {
    return {Message::Kind::player, static_cast<Player>(number_) == Player::left ? "left" : "right"};
  }
  return {Message::Kind::number, kind_ == Kind::whole ? std::to_string(number_)
                                                      : std::to_string(static_cast<std::int64_t>(number_))};
}

Message say(const char* pattern, std::initializer_list<Argument> arguments) {
  return {Kind::sentence, pattern, each(arguments, [](const Argument& one) { return one.message(); })};
}

Message as_number(Argument number) { return number.message(); }
Message as_value(std::string_view notation) { return {Kind::value, notation}; }
Message as_position(std::string_view notation) { return {Kind::position, notation}; }
Message verbatim(std::string_view text) { return {Kind::verbatim, text}; }

Message all_of(Messages items) { return {Kind::all_of, {}, std::move(items)}; }
Message any_of(Messages items) { return {Kind::any_of, {}, std::move(items)}; }
Message series(Messages items) { return {Kind::series, {}, std::move(items)}; }

Message paragraph(Messages sentences) {
  std::erase_if(sentences, [](const Message& sentence) { return sentence.empty(); });
  if (sentences.size() == 1) return std::move(sentences.front());
  return {Kind::paragraph, {}, std::move(sentences)};
}

}  // namespace grundy
