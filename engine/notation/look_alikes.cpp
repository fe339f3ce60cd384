#include "notation/look_alikes.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "notation/plain_text.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

struct LookAlike {
  std::u32string_view typed;  // Any one of these.
  std::string_view ascii;
};

constexpr auto look_alikes = std::to_array<LookAlike>({
    {U"\u00A0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u2028\u2029\u202F\u205F\u3000", " "},
    {U"\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFE0E\uFE0F\uFEFF", ""},
    {U"−–—‐‑‒", "-"},
    {U"∗⋆★☆✱⁎✳", "*"},
    {U"×✕", "x"},
    {U"“”„‟″«»", "\""},
    {U"‘’‚′", "'"},
    {U"…", "..."},
    {U"±∓", "+-"},
    {U"⊕", "+"},
    {U"↑⬆ˆ", "^"},
    {U"↓⬇", "v"},
    {U"⇑", "^^"},
    {U"⇓", "vv"},
    {U"→⟶⇒➔➡↦", "->"},
    {U"∣¦│ǀ", "|"},
    {U"‖∥≹", "||"},
    {U"≡", "="},
    {U"≤", "<="},
    {U"≥", ">="},
    {U"≠≢", "!="},
    {U"⁄∕÷", "/"},
    {U"、", ","},
    {U"·⋅∙•", "."},
    {U"∈", " in "},
    {U"∅Ø", "{}"},
    {U"⧾", "Tiny"},
    {U"⧿", "Miny"},
    {U"½", " 1/2"},
    {U"¼", " 1/4"},
    {U"¾", " 3/4"},
    {U"⅛", " 1/8"},
    {U"⅜", " 3/8"},
    {U"⅝", " 5/8"},
    {U"⅞", " 7/8"},
    {U"⅓", " 1/3"},
    {U"⅔", " 2/3"},
    {U"èé", "e"},
    {U"ℎ", "h"},
    {U"ℒ", "L"},
    {U"ℕ", "N"},
    {U"ℛ", "R"},
    {U"ℤ", "Z"},
});

// Each entry is a meaning, a colon, and its spellings in LaTeX, each followed by a space. A caret before
// a star of LaTeX's only raises it. The first spelling that fits is taken.
constexpr std::string_view latex =
    "^*:\\uparrow^* \nv*:\\downarrow^* \n*:\\ast \\star ^\\ast ^\\star ^{*} ^{\\ast} \n^:\\uparrow "
    "\nv:\\downarrow \n"
    "^^:\\Uparrow \nvv:\\Downarrow \n+-:\\pm \nx:\\times \n+:\\oplus \n.:\\cdot \n...:\\dots \\ldots \\cdots "
    "\n"
    "->:\\to \\rightarrow \\Rightarrow \\mapsto \n{:\\{ \\lbrace \n}:\\} \\rbrace \n{}:\\emptyset "
    "\\varnothing \n"
    "|:\\mid \\vert \n||:\\| \\parallel \\Vert \n :\\, \\; \\: \\> \\quad \\qquad \\space \\thinspace "
    "\\enspace \\displaystyle \\Big \\bigl \\bigm \\bigr \\Bigl \\Bigm \\Bigr \\left \\middle \\right \\big "
    "\\( \\) \\[ "
    "\\] \n:\\! \n";

// \frac{5}{2} and \frac12.
std::optional<Folded> fold_fraction(std::string_view text) {
  constexpr std::size_t longest = 200;
  text = text.substr(0, longest);
  Folded folded{length_of_prefix(text, R"(\frac/\tfrac/\dfrac)"), ""};
  if (folded.length == 0) return std::nullopt;
  for (const char link : {' ', '/'}) {
    const std::size_t start = std::min(text.find_first_not_of(' ', folded.length), text.size());
    const bool braced = text.substr(start).starts_with('{');
    const std::size_t last = braced ? text.find('}', start) : start;
    if (last >= text.size()) return std::nullopt;
    const std::string_view part = trimmed(text.substr(start, last + 1 - start), "{ }");
    // A sum above the line would lose its brackets.
    if (part.find_first_not_of("0123456789^", part.starts_with('-') ? 1 : 0) != std::string::npos)
      return std::nullopt;
    folded.ascii += link;
    folded.ascii += part;
    folded.length = last + 1;
  }
  return folded;
}

std::optional<Folded> fold_latex(std::string_view text) {
  if (text.starts_with("\\ ")) return Folded{2, " "};
  if (std::optional<Folded> fraction = fold_fraction(text)) return fraction;
  for (std::string_view rest = latex; !rest.empty(); rest.remove_prefix(1)) {
    const std::string_view meaning = rest.substr(0, rest.find(':'));
    rest.remove_prefix(meaning.size() + 1);
    for (std::size_t length = 0; rest.front() != '\n'; rest.remove_prefix(length + 1)) {
      length = rest.find(' ');
      if (!text.starts_with(rest.substr(0, length))) continue;
      const bool runs_on = length < text.size() && is_letter(text[length - 1]) && is_letter(text[length]);
      if (!runs_on) return Folded{length, std::string(meaning)};
    }
  }
  return std::nullopt;
}

struct Character {
  char32_t point;
  std::size_t length;
};

Character first_of(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.empty() ? '\0' : text.front());
  if (lead < 0xC0) return {lead, 1};
  const std::size_t length = std::min<std::size_t>(text.size(), lead < 0xE0 ? 2 : (lead < 0xF0 ? 3 : 4));
  char32_t point = lead & (0x7FU >> length);
  for (const char next : text.substr(1, length - 1))
    point = point << 6U | (static_cast<unsigned char>(next) & 0x3FU);
  return {point, length};
}

// Adds the run of these digits that stands where the folded text ends. False if there is none.
bool take_digits(std::string_view text, std::u32string_view digits, Folded& folded) {
  const std::size_t start = folded.length;
  for (Character next = first_of(text.substr(start));; next = first_of(text.substr(folded.length))) {
    const auto digit = std::find(digits.begin(), digits.end(), next.point) - digits.begin();
    if (digit == 10) return folded.length > start;
    folded.ascii += static_cast<char>('0' + digit);
    folded.length += next.length;
  }
}

constexpr std::u32string_view raised_digits = U"⁰¹²³⁴⁵⁶⁷⁸⁹";

// ↑², which is not ↑2.
std::optional<Folded> fold_up_power(std::string_view text, Character arrow) {
  if (arrow.point != U'↑' && arrow.point != U'↓') return std::nullopt;
  Folded folded{arrow.length, arrow.point == U'↓' ? "v<" : "^<"};
  if (!take_digits(text, raised_digits, folded)) return std::nullopt;
  folded.ascii += '>';
  return folded;
}

// ∗₁₂ and ³⁄₁₆. Other raised digits stay foreign.
std::optional<Folded> fold_small_digits(std::string_view text) {
  constexpr std::u32string_view lowered = U"₀₁₂₃₄₅₆₇₈₉";
  Folded folded{0, "_"};
  if (take_digits(text, lowered, folded)) return folded;
  folded.ascii = " ";
  // Without this, each digit of a long run would search the rest of it.
  text = text.substr(0, 60);
  if (!take_digits(text, raised_digits, folded)) return std::nullopt;
  const Character line = first_of(text.substr(folded.length));
  folded.ascii += '/';
  folded.length += line.length;
  if ((line.point == U'⁄' || line.point == '/') && take_digits(text, lowered, folded)) return folded;
  return std::nullopt;
}

// Full-width signs, the bold and slanted alphabets of equation editors, and Arabic and Persian digits.
char plain_form_of(char32_t point) {
  if (point >= U'！' && point <= U'～') return static_cast<char>('!' + (point - U'！'));
  if (point >= U'𝐀' && point <= U'𝚣') {
    const char32_t place = (point - U'𝐀') % 52;
    return static_cast<char>(place < 26 ? 'A' + place : 'a' + place - 26);
  }
  if (point >= U'𝟎' && point <= U'𝟿') return static_cast<char>('0' + (point - U'𝟎') % 10);
  for (const char32_t zero : {U'\u0660', U'\u06F0'}) {
    if (point >= zero && point < zero + 10) return static_cast<char>('0' + (point - zero));
  }
  return '\0';
}

}  // namespace

Folded fold_first(std::string_view text, char foreign) {
  const auto [point, length] = first_of(text);
  if (point == '\\' || (point == '^' && text.size() > 3 && (text[1] == '\\' || text[1] == '{'))) {
    if (std::optional<Folded> command = fold_latex(text)) return std::move(*command);
  }
  if (std::optional<Folded> power = fold_up_power(text, {point, length})) return std::move(*power);
  if ((point >= '\t' && point <= '\r') || point == '$' || point == '~') return {length, " "};
  if (length == 1)
    return {
        1, {text.front() >= ' ' && static_cast<unsigned char>(text.front()) < 0x80 ? text.front() : foreign}};
  if (const char plain = plain_form_of(point); plain != '\0') return {length, {plain}};
  for (const LookAlike& entry : look_alikes) {
    if (std::find(entry.typed.begin(), entry.typed.end(), point) != entry.typed.end()) {
      return {length, std::string(entry.ascii)};
    }
  }
  return fold_small_digits(text).value_or(Folded{length, {foreign}});
}

}  // namespace grundy
