#include "notation/answers/phrase.hpp"

#include <algorithm>
#include <optional>

#include "core/error.hpp"
#include "core/text.hpp"
#include "notation/look_alikes.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

constexpr std::string_view cardinals =
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty";
constexpr std::string_view ordinals =
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth";
constexpr std::string_view fillers = "the/an/it/its/is/are/my/answer/i think/so/that/this/will/be/$/\\/\"";
// What only answers are written with, each before its ASCII meaning.
constexpr std::string_view answer_look_alikes =
    "\\pmod= mod /𝒫=P/𝒩=N/ℒ=L/ℛ=R/ℕ=N/ℤ=Z/₂= base 2/⧏⧐=||/∪= union /·=*/⋅=*/•=-/\r\n=\n/\r=\n";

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
  if (const auto number = place_in(ordinals, word)) return {word, '@', *number};
  return {word};
}

Token read_numeral(Scanner& in) {
  const std::uint64_t number = in.whole("a number", INT64_MAX);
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
  if (next == Scanner::foreign) fail_reading("This has a character that I cannot read.");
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

Phrase::Phrase(std::string_view text, std::span<const Sense> vocabulary) {
  std::vector<Token> tokens;
  for (Scanner in(text); !in.at_end();) tokens.push_back(read_token(in));
  for (std::size_t i = 0; i < tokens.size();) {
    std::size_t length = 0;
    char meaning = tokens[i].shape;
    const auto consider = [&](const Sense& sense) {
      const std::size_t match = longest_match(sense.spellings, tokens, i);
      if (match <= length) return;
      length = match;
      meaning = sense.meaning;
    };
    for (const Sense& sense : vocabulary) consider(sense);
    consider({Sense::filler, fillers});
    if (meaning == '\0')
      fail_reading(cat({"I do not understand “", tokens[i].text.substr(0, 30), "” here."}));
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

std::string gist_of(std::string_view typed) {
  std::string plain(typed);
  for (const std::string_view pair : split(answer_look_alikes, "/")) {
    const std::size_t mark = pair.find('=');
    plain = replaced(plain, pair.substr(0, mark), pair.substr(mark + 1));
  }
  std::string_view answer = plain;
  std::string text;
  while (!answer.empty()) {
    const Folded next = fold_first(answer, Scanner::foreign);
    text += answer.front() == '\n' ? ";" : next.ascii;
    answer.remove_prefix(next.length);
  }
  for (const std::string_view reason : {"because", "since"}) {
    const std::size_t start = lower_case(text).find(reason);
    if (start != std::string::npos) text = trimmed(text.substr(0, start), " ,(");
  }
  std::string_view gist = trimmed(text, " ;$`'");
  // The dots of "0, 3, ..." and of a board such as "T.FT." are no full stop.
  const std::string last_word = lower_case(gist.substr(gist.find_last_of(" >") + 1));
  const bool picture = last_word.size() > 2 && last_word.find_first_not_of(".#|tfxo") == std::string::npos;
  if ((gist.ends_with('.') && !gist.ends_with("..") && !picture) || gist.ends_with('!'))
    gist.remove_suffix(1);
  return std::string(trimmed(gist, " $"));
}

std::string conclusion_of(std::string_view gist) {
  const std::string lower = cat({" ", lower_case(gist)});
  for (const std::string_view doubt : {" or ", "not ", "n't ", "!=", "<", ">"}) {
    if (contains(lower, doubt)) return std::string(gist);
  }
  std::size_t start = 1;
  for (const std::string_view link : {"=", " is ", " it's ", " equals ", ":"}) {
    const std::size_t found = lower.rfind(link);
    if (found != std::string::npos) start = std::max(start, found + link.size());
  }
  return std::string(trimmed(gist.substr(start - 1), " $\""));
}

std::string_view trimmed(std::string_view text, std::string_view letters) {
  text.remove_prefix(std::min(text.find_first_not_of(letters), text.size()));
  return text.substr(0, text.find_last_not_of(letters) + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower;
  for (const char letter : text) lower += to_lower(letter);
  return lower;
}

std::string without_spaces(std::string_view text) {
  std::string packed(text);
  std::erase(packed, ' ');
  return packed;
}

std::string replaced(std::string_view text, std::string_view part, std::string_view by) {
  std::string out;
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part)) {
    out += cat({text.substr(0, at), by});
    text.remove_prefix(at + part.size());
  }
  return cat({out, text});
}

bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string::npos; }

std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = text.find(separator); end != std::string::npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + separator.size());
  }
  pieces.push_back(text);
  return pieces;
}

void fail_reading(std::string_view message) { throw Error(ErrorCode::syntax, std::string(message), {}); }

}  // namespace grundy
