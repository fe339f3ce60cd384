// What the engine says, as data: whole sentences with typed arguments, which a page typesets or translates.
//
// A pattern is English in ICU MessageFormat, and must be a literal, because a script gathers the patterns
// into the translators' catalogue. docs/messages.md has the rules.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/outcome.hpp"

namespace grundy {

// A sentence, or any part of one. The default says nothing.
struct Message {
  enum class Kind : std::uint8_t {
    paragraph,  // Its parts, with spaces between.
    sentence,   // The text is a pattern, and the parts are its arguments.
    all_of,     // "a, b and c".
    any_of,     // "a, b or c".
    series,     // "a, b, c".
    number,
    value,     // A game's value, in the notation that the engine reads.
    position,  // A position or a rule, likewise.
    player,    // "left" or "right".
    verbatim,
  };

  Message();
  Message(Kind of_kind, std::string_view with_text, std::vector<Message> with_parts = {});
  // Out of line, because there are a thousand places that would inline them.
  Message(const Message& other);
  Message(Message&& other) noexcept;
  Message& operator=(const Message& other);
  Message& operator=(Message&& other) noexcept;
  ~Message();

  [[nodiscard]] bool empty() const { return kind == Kind::paragraph && parts.empty(); }
  [[nodiscard]] std::string english() const;
  // Of a sentence, one for each part.
  [[nodiscard]] std::vector<std::string_view> argument_names() const;

  Kind kind = Kind::paragraph;
  std::string text;
  std::vector<Message> parts;
};

using Messages = std::vector<Message>;

// A whole number, a player or a message. It lives no longer than the call that it is passed to.
class Argument {
 public:
  Argument(const Message& message) : message_(&message) {}
  Argument(Player player) : number_(static_cast<std::uint64_t>(player)), kind_(Kind::player) {}
  template <class Integer, std::enable_if_t<std::is_integral_v<Integer> && (sizeof(Integer) > 1), int> = 0>
  Argument(Integer number)
      : number_(static_cast<std::uint64_t>(number)),
        kind_(std::is_signed_v<Integer> ? Kind::integer : Kind::whole) {}

  [[nodiscard]] Message message() const;

 private:
  enum class Kind : std::uint8_t { message, player, integer, whole };
  const Message* message_ = nullptr;
  std::uint64_t number_ = 0;
  Kind kind_ = Kind::message;
};

// The arguments are in the order in which the pattern first names them:
// say("Heap {heap} has {moves, plural, one {# move} other {# moves}}.", {heap, moves}).
Message say(const char* pattern, std::initializer_list<Argument> arguments = {});

Message as_number(Argument number);
Message as_value(std::string_view notation);
Message as_position(std::string_view notation);
// What a user typed, a name, or a formula: anything that no language changes. Never English of the engine's.
Message verbatim(std::string_view text);

Message all_of(Messages items);
Message any_of(Messages items);
Message series(Messages items);
// Whole sentences, one after another. Empty ones are left out.
Message paragraph(Messages sentences);

// The items of a list, as in any_of(each(heaps, as_number)).
template <class Range, class Describe>
Messages each(const Range& items, Describe describe) {
  Messages messages;
  for (const auto& item : items) messages.push_back(describe(item));
  return messages;
}

}  // namespace grundy
