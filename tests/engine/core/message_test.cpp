#include "core/message.hpp"

#include <array>

#include "engine/catch.hpp"
#include "engine/failure.hpp"

namespace grundy {

TEST_CASE("a sentence takes its arguments in the order in which it first names them") {
  const Message message = say(
      "{player} has {n, plural, =0 {no move} one {# move, to {value}} other {# moves}} in sub'{1,2}': {n}.",
      {Player::right, 1200, as_value("*")});
  CHECK(message.english() == "Right has 1,200 moves in sub{1,2}: 1200.");
  CHECK(message.argument_names() == std::vector<std::string_view>{"player", "n", "value"});
  const auto moves = [](int count) {
    return say("{n, plural, =0 {No move} one {# move} other {# moves}}.", {count}).english();
  };
  CHECK(moves(0) == "No move.");
  CHECK(moves(1) == "1 move.");
  CHECK(say("{a, number} and {b, number}", {-100, -1000}).english() == "-100 and -1,000");
}

TEST_CASE("lists and paragraphs are made of whole messages, and a user's braces stay text") {
  const Message list = any_of(each(std::array{2, 3, 5}, as_number));
  CHECK(paragraph({say("Take {amounts}.", {list}), {}, say("Not {typed}.", {verbatim("{x} #")})}).english() ==
        "Take 2, 3 or 5. Not {x} #.");
  CHECK(paragraph({{}, {}}).empty());
}

TEST_CASE("an error keeps its id when it is reworded") {
  Error error = testing::error_of([] { fail_limit(fault("too-large", "At most {most}.", {9})); });
  error.reword(paragraph({error.said, say("Try again.")}));
  CHECK(error.id == "too-large");
  CHECK(error.message == "At most 9. Try again.");
}

}  // namespace grundy
