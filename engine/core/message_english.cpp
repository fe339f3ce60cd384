// Messages as English text, for callers that want a string.
//
// It knows the part of ICU MessageFormat that the engine uses: {name}, {name, number}, {name, plural, …} with
// the cases =n, one and other, and braces in quotes, as in sub'{1,2}'.
#include <algorithm>
#include <utility>

#include "core/message.hpp"

namespace grundy {
namespace {

std::string grouped(std::string digits) {
  const std::size_t sign = digits.starts_with('-') ? 1 : 0;
  for (std::size_t end = digits.size(); end > 3 + sign; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

class Pattern {
 public:
  explicit Pattern(const Message& sentence) : rest_(sentence.text), arguments_(sentence.parts) {}

  // Up to the end, or to the brace that closes a case, in which # stands for `count`.
  std::string text(const Message* count) {
    std::string out;
    while (!rest_.empty()) {
      const char next = rest_.front();
      rest_.remove_prefix(1);
      if (next == '}' && count != nullptr) break;
      if (next == '{') {
        out += placeholder();
      } else if (next == '#' && count != nullptr) {
        out += grouped(count->text);
      } else if (next == '\'' && (rest_.starts_with('{') || rest_.starts_with('}'))) {
        out += until("'");
        rest_.remove_prefix(1);
      } else {
        out += next;
      }
    }
    return out;
  }

  std::vector<std::string_view> names;

 private:
  std::string_view until(std::string_view stops) {
    const std::string_view taken = rest_.substr(0, rest_.find_first_of(stops));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  bool accept(std::string_view token) {
    const bool found = rest_.starts_with(token);
    if (found) rest_.remove_prefix(token.size());
    return found;
  }

  std::string placeholder() {
    const std::string_view name = until(",}");
    const auto index = static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
    if (index == names.size()) names.push_back(name);
    const Message& argument = arguments_.at(index);
    if (accept(", number}")) return grouped(argument.text);
    if (accept(", plural,")) return plural(argument);
    accept("}");
    return argument.english();
  }

  std::string plural(const Message& count) {
    std::string chosen;
    for (bool found = false; accept(" ");) {
      const std::string_view selector = until(" ");
      accept(" {");
      std::string words = text(&count);
      const bool exact = selector.starts_with('=') && selector.substr(1) == count.text;
      if (found || !(exact || selector == "other" || (selector == "one" && count.text == "1"))) continue;
      chosen = std::move(words);
      found = true;
    }
    accept("}");
    return chosen;
  }

  std::string_view rest_;
  const Messages& arguments_;
};

std::string listed(const Messages& items, std::string_view between, std::string_view before_last) {
  std::string out;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) out += i + 1 == items.size() ? before_last : between;
    out += items[i].english();
  }
  return out;
}

}  // namespace

std::string Message::english() const {
  switch (kind) {
    case Kind::sentence:
      return Pattern(*this).text(nullptr);
    case Kind::paragraph:
      return listed(parts, " ", " ");
    case Kind::all_of:
      return listed(parts, ", ", " and ");
    case Kind::any_of:
      return listed(parts, ", ", " or ");
    case Kind::series:
      return listed(parts, ", ", ", ");
    case Kind::player:
      return text == "left" ? "Left" : "Right";
    default:
      return text;
  }
}

std::vector<std::string_view> Message::argument_names() const {
  Pattern pattern(*this);
  pattern.text(nullptr);
  return std::move(pattern.names);
}

}  // namespace grundy
