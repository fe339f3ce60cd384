#include "notation/look_alikes.hpp"

#include <algorithm>
#include <array>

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
    {U"∗⋆★☆✱⁎", "*"},
    {U"×✕", "x"},
    {U"“”„‟″«»", "\""},
    {U"‘’‚′", "'"},
    {U"…", "..."},
    {U"±", "+-"},
    {U"⊕", "+"},
    {U"↑", "^"},
    {U"↓", "v"},
    {U"⇑", "^^"},
    {U"⇓", "vv"},
    {U"→⟶⇒➔↦", "->"},
    {U"∣¦│", "|"},
    {U"‖∥", "||"},
    {U"≡", "="},
    {U"≤", "<="},
    {U"≥", ">="},
    {U"≠≢", "!="},
    {U"⁄∕", "/"},
    {U"、", ","},
    {U"·⋅∙•", "."},
    {U"∈", " in "},
    {U"∅", "{}"},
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
});

struct Command {
  std::string_view latex;
  std::string_view ascii;
};

constexpr auto commands = std::to_array<Command>({
    {"\\ast", "*"},
    {"\\star", "*"},
    {"\\uparrow", "^"},
    {"\\downarrow", "v"},
    {"\\Uparrow", "^^"},
    {"\\Downarrow", "vv"},
    {"\\pm", "+-"},
    {"\\mid", "|"},
    {"\\times", "x"},
    {"\\oplus", "+"},
    {"\\to", "->"},
    {"\\{", "{"},
    {"\\}", "}"},
    {"\\|", "||"},
    {"\\,", " "},
});

}  // namespace

Folded fold_first(std::string_view text, char foreign) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead == '\\') {
    for (const Command& command : commands) {
      if (text.starts_with(command.latex)) return {command.latex.size(), std::string(command.ascii)};
    }
  }
  if (lead >= '\t' && lead <= '\r') return {1, " "};
  if (lead >= ' ' && lead < 0x80) return {1, {text.front()}};
  if (lead < 0xC0) return {1, {foreign}};

  const std::size_t length = std::min<std::size_t>(text.size(), lead < 0xE0 ? 2 : (lead < 0xF0 ? 3 : 4));
  char32_t point = lead & (0x7FU >> length);
  for (const char next : text.substr(1, length - 1))
    point = point << 6U | (static_cast<unsigned char>(next) & 0x3FU);

  constexpr char32_t full_width_offset = 0xFEE0;
  if (point >= U'！' && point <= U'～') return {length, {static_cast<char>(point - full_width_offset)}};
  for (const LookAlike& entry : look_alikes) {
    if (std::find(entry.typed.begin(), entry.typed.end(), point) != entry.typed.end()) {
      return {length, std::string(entry.ascii)};
    }
  }
  return {length, {foreign}};
}

}  // namespace grundy
