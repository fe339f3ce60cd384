#include "homework/answers/phrase.hpp"

#include <algorithm>
#include <optional>

#include "core/text.hpp"
#include "homework/answers/gist.hpp"
#include "notation/plain_text.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

constexpr std::string_view cardinals =
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen";
constexpr std::string_view tens = "twenty thirty forty fifty sixty seventy eighty ninety";
constexpr std::string_view ordinals =
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth";
constexpr std::string_view fillers =
    "the/an/it/its/is/are/my/final/actually/i mean/no wait/answer/ans/i think/i got/i "
    "get/so/that/this/will/be/\\/\"";

struct Token {
  std::string text;
  char shape = '\0';  // None for a word.
  std::uint64_t number = 0;
};

std::optional<std::uint64_t> place_in(std::string_view list, std::string_view word) {
  const std::vector<std::string_view> words = split(list, " ");
  const auto found = std::find(words.begin(), words.end(), word);
  if (found == words.end()) return std::nullopt;
  return found - words.begin();
}

Token read_word(Scanner& in) {
  std::string word;
  for (; is_letter(in.peek_raw()) || (in.peek_raw() == '\'' && is_letter(in.peek_raw(1))); in.advance()) {
    if (in.peek_raw() != '\'') word += to_lower(in.peek_raw());
  }
  if (in.peek_raw() == '-' && is_letter(in.peek_raw(1))) in.advance();
  if (const auto number = place_in(cardinals, word)) return {cat({*number}), '#', *number};
  if (const auto place = place_in(tens, word)) {
    const Scanner::Mark end = in.offset();
    std::uint64_t units = place_in(cardinals, in.word()).value_or(0);
    if (units == 0 || units > 9) {
      units = 0;
      in.rewind(end);
    }
    const std::uint64_t number = 10 * (*place + 2) + units;
    return {cat({number}), '#', number};
  }
  if (const auto number = place_in(ordinals, word)) return {word, '@', *number};
  return {word};
}

Token read_numeral(Scanner& in) {
  const std::uint64_t number = in.whole(say("a number"), INT64_MAX);
  for (const std::string_view ending : {"st", "nd", "rd", "th"}) {
    if (is_letter(in.peek_raw()) && in.accept_word(ending)) {
      const std::vector<std::string_view> names = split(ordinals, " ");
      return {std::string(number < names.size() ? names[number] : "nth"), '@', number};
    }
  }
  if (in.peek_raw() == '-' && is_letter(in.peek_raw(1))) in.advance();
  return {cat({number}), '#', number};
}

Token read_token(Scanner& in) {
  const char next = in.peek();
  if (is_letter(next)) return read_word(in);
  if (is_digit(next)) return read_numeral(in);
  if (next == Scanner::foreign)
    fail_reading(fault("unknown-character", "This has a character that I cannot read."));
  for (const std::string_view symbol : {"-->", "->", "=>", "<=", ">=", "!=", "==", "...", ".."}) {
    if (in.accept(symbol)) return {std::string(symbol)};
  }
  in.advance();
  // Typed, these two would pass for numbers.
  return {{next}, next == '#' || next == '@' ? '\0' : next};
}

// How many tokens from `at` on make up the longest of these spellings.
std::size_t longest_match(std::string_view spellings, const std::vector<Token>& tokens, std::size_t at) {
  std::size_t longest = 0;
  while (!spellings.empty()) {
    std::string_view rest = spellings.substr(0, spellings.find('/'));
    spellings.remove_prefix(std::min(rest.size() + 1, spellings.size()));
    for (std::size_t i = at; i < tokens.size() && rest.starts_with(tokens[i].text); ++i) {
      rest.remove_prefix(tokens[i].text.size());
      if (rest.empty()) longest = std::max(longest, i + 1 - at);
      if (!rest.starts_with(' ')) break;
      rest.remove_prefix(1);
    }
  }
  return longest;
}

}  // namespace

Phrase::Phrase(std::string_view text, std::span<const Sense> vocabulary, char unknown) {
  std::vector<Token> tokens;
  for (Scanner in(text); !in.at_end();) tokens.push_back(read_token(in));
  for (std::size_t i = 0; i < tokens.size();) {
    std::size_t length = 0;
    char meaning = tokens[i].shape == '\0' ? unknown : tokens[i].shape;
    const auto consider = [&](const Sense& sense) {
      const std::size_t match = longest_match(sense.spellings, tokens, i);
      if (match <= length) return;
      length = match;
      meaning = sense.meaning;
    };
    for (const Sense& sense : vocabulary) consider(sense);
    consider({Sense::filler, fillers});
    if (meaning == '\0')
      fail_reading(fault("unknown-word", "I do not understand “{word}” here.",
                         {verbatim(tokens[i].text.substr(0, 30))}));
    if (meaning != Sense::filler) {
      shape += meaning;
      numbers.push_back(tokens[i].number);
    }
    i += std::max<std::size_t>(length, 1);
  }
}

bool Phrase::sees(std::string_view meanings) const {
  return std::string_view(shape).substr(at).starts_with(meanings);
}

bool Phrase::accept(std::string_view meanings) {
  if (!sees(meanings)) return false;
  at += meanings.size();
  return true;
}

}  // namespace grundy
