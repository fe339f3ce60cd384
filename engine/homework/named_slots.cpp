#include "homework/named_slots.hpp"

#include <algorithm>
#include <vector>

#include "core/text.hpp"
#include "notation/plain_text.hpp"

namespace grundy {
namespace {

constexpr std::size_t longest_wording = 50'000;

// What stands inside each innermost pair of brackets, but for those that belong to a command of TeX.
std::vector<std::string_view> brackets_in(std::string_view text) {
  std::vector<std::string_view> found;
  for (std::size_t close = text.find(']'); close != std::string::npos; close = text.find(']')) {
    const std::size_t open = text.rfind('[', close);
    const std::string_view before = text.substr(0, open);
    const bool is_command =
        before.ends_with('\\') || before.ends_with("\\sqrt") || before.ends_with("\\left");
    if (open != std::string::npos && !is_command) found.push_back(text.substr(open + 1, close - open - 1));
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

// Whether this place is in code, or in TeX between dollar signs.
bool is_fenced(std::string_view text, std::size_t place) {
  for (std::size_t at = 0; at < place; ++at) {
    if (text[at] == '\\') {
      ++at;
    } else if (const std::size_t length = length_of_prefix(text.substr(at), "$$/$/`")) {
      const std::size_t close = text.find(text.substr(at, length), at + length);
      if (close == std::string::npos) continue;
      if (close > place) return true;
      at = close + length - 1;
    }
  }
  return false;
}

std::string as_factor(const std::string& text) {
  return text.find_first_not_of("0123456789-./") == std::string::npos ? cat({"(", text, ")"}) : text;
}

std::string with_slots_filled(std::string_view wording, const NamedSlots& names, bool as_factors) {
  std::string out;
  for (const std::string_view inside : brackets_in(wording)) {
    const std::optional<std::string> text =
        out.size() < longest_wording ? repeated(inside, names) : std::nullopt;
    if (!text) continue;
    const auto start = static_cast<std::size_t>(inside.data() - wording.data());
    out += cat({wording.substr(0, start - 1), as_factors ? as_factor(*text) : *text});
    wording.remove_prefix(start + inside.size() + 1);
  }
  return cat({out, wording});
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
  return with_slots_filled(wording, names, false);
}

std::string fill_key(const Question& pattern, const NamedSlots& names) {
  std::string key = with_slots_filled(pattern[Field::key], names, true);
  // The letters of a formula are the game's, and those before "where" in a choice are its options'.
  if (pattern.has(Field::rule)) return key;
  const bool chooses = pattern.has(Field::options);
  bool in_sum = !chooses;
  std::string out;
  for (std::size_t at = 0; at < key.size() && out.size() < longest_wording;) {
    std::size_t end = at;
    while (end < key.size() && is_letter(key[end])) ++end;
    const std::string word = key.substr(at, std::max<std::size_t>(end - at, 1));
    if (chooses && (word == "where" || word == ";")) in_sum = word == "where";
    const NamedSlot* slot = in_sum ? slot_named(names, lower_case(word)) : nullptr;
    out += slot == nullptr ? word : as_factor(slot->text);
    at += word.size();
  }
  return out;
}

void check_slots(std::string_view wording, const NamedSlots& names, std::string_view field) {
  for (const std::string_view inside : brackets_in(wording)) {
    const auto place = static_cast<std::size_t>(inside.data() - wording.data());
    if (!looks_like_slot(inside) || repeated(inside, names)) continue;
    if (wording.substr(place + inside.size()).starts_with("](") || is_fenced(wording, place)) continue;
    const std::size_t start = utf16_length(wording.substr(0, place));
    Error error(ErrorCode::syntax,
                fault("unknown-slot",
                      "No slot fills [{slot}]. Name one in the question, as in [n=3..9], and write [n] here. "
                      "For a remark, use round brackets.",
                      {verbatim(inside.substr(0, 30))}),
                Span{start - 1, start + utf16_length(inside) + 1});
    error.argument = field;
    throw Error(error);
  }
}

}  // namespace grundy
