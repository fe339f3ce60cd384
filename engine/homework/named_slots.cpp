#include "homework/named_slots.hpp"

#include <algorithm>
#include <vector>

#include "core/text.hpp"
#include "notation/plain_text.hpp"

namespace grundy {
namespace {

constexpr std::size_t longest_wording = 50'000;

// What stands inside each innermost pair of brackets.
std::vector<std::string_view> brackets_in(std::string_view text) {
  std::vector<std::string_view> found;
  for (std::size_t close = text.find(']'); close != std::string::npos; close = text.find(']')) {
    const std::size_t open = text.rfind('[', close);
    if (open != std::string::npos) found.push_back(text.substr(open + 1, close - open - 1));
    text.remove_prefix(close + 1);
  }
  return found;
}

// [m], [2m+1], [3..9] and [4 or 5] do. [3], [0, 1] and [2 marks] are prose.
bool looks_like_slot(std::string_view inside) {
  const std::string text = rewritten(lower_case(trimmed(inside)), " mod =%/ or =%/ by =%/..=%/…=%");
  const auto in_word = [](char letter) { return is_letter(letter) || is_digit(letter); };
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (!in_word(text[i]) && !contains(" +-*/()=%", text.substr(i, 1))) return false;
    if (text[i] == ' ' && i > 0 && in_word(text[i - 1]) && in_word(text[i + 1])) return false;
  }
  return contains(text, "%") || std::any_of(text.begin(), text.end(), is_letter);
}

}  // namespace

std::optional<std::string> repeated(std::string_view slot, const NamedSlots& names) {
  if (const NamedSlot* named = slot_named(names, lower_case(trimmed(slot)))) return named->text;
  if (slot.find_first_not_of("0123456789 +-*/()") == std::string::npos) return std::nullopt;
  try {
    Scanner in(slot);
    const Dyadic number = Arithmetic(in, names).expression();
    if (in.at_end()) return number.to_string();
    return std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::string fill_wording(std::string_view wording, const NamedSlots& names) {
  std::string out;
  for (const std::string_view inside : brackets_in(wording)) {
    const std::optional<std::string> text =
        out.size() < longest_wording ? repeated(inside, names) : std::nullopt;
    if (!text) continue;
    const auto start = static_cast<std::size_t>(inside.data() - wording.data());
    out += cat({wording.substr(0, start - 1), *text});
    wording.remove_prefix(start + inside.size() + 1);
  }
  return cat({out, wording});
}

void check_slots(std::string_view wording, const NamedSlots& names) {
  for (const std::string_view inside : brackets_in(wording)) {
    if (!looks_like_slot(inside) || repeated(inside, names)) continue;
    const std::size_t start = utf16_length(wording.substr(0, inside.data() - wording.data()));
    Error error(ErrorCode::syntax,
                fault("unknown-slot",
                      "No slot fills [{slot}]. Name one in the question, as in [n=3..9], and write [n] here. "
                      "For a remark, use round brackets.",
                      {verbatim(inside.substr(0, 30))}),
                Span{start - 1, start + utf16_length(inside) + 1});
    error.argument = "prompt";
    throw Error(error);
  }
}

}  // namespace grundy
