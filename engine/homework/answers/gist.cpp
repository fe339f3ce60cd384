#include "homework/answers/gist.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "homework/answers/spanish.hpp"
#include "notation/look_alikes.hpp"
#include "notation/plain_text.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

constexpr std::size_t npos = std::string::npos;

// What only answers are written with, each before its ASCII meaning.
constexpr std::string_view answer_look_alikes = "\\pmod= mod /⧏⧐=||/∪= union /∴= so /•=- /\r\n=\n/\r=\n";
constexpr std::string_view wrappers =
    R"(\text{/\textbf{/\mathrm{/\mathbf{/\mathcal{/\mathscr{/\mathbb{/\operatorname{/\boxed{)";
constexpr std::string_view emoji_start = "\xF0\x9F";

// A reason runs to the end. One that comes first ends at a comma, though not at one between two numbers.
std::string_view without_reason(std::string_view text) {
  const std::size_t start = start_of_reason(text);
  if (start == npos) return text;
  const std::string_view claim = trimmed(text.substr(0, start), " ,(");
  if (!claim.empty()) return claim;
  const std::string outline = outline_of(text);
  for (std::size_t comma = outline.find(", "); comma < text.size() - 2;
       comma = outline.find(", ", comma + 1)) {
    if (comma == 0 || !is_digit(text[comma - 1]) || !is_digit(text[comma + 2])) return text.substr(comma + 1);
  }
  return text;
}

}  // namespace

std::string plain_text_of(std::string_view typed) {
  const std::string whole = rewritten(from_spanish(typed), answer_look_alikes);
  std::string text;
  std::string closers;  // What to write when each open brace closes.
  for (std::string_view rest = whole; !rest.empty();) {
    Folded next = fold_first(rest, Scanner::foreign);
    if (const std::size_t length = rest.front() == '\\' ? length_of_prefix(rest, wrappers) : 0; length > 0) {
      next = {length, " "};
      closers += ' ';
    } else if (rest.front() == '{') {
      closers += '}';
    } else if (rest.front() == '}' && !closers.empty()) {
      next.ascii = closers.back();
      closers.pop_back();
    }
    if (!rest.starts_with(emoji_start)) text += rest.front() == '\n' ? ";" : next.ascii;
    rest.remove_prefix(next.length);
  }
  return text;
}

std::size_t start_of_reason(std::string_view text) {
  const std::string lower = lower_case(text);
  return std::min({lower.find("because"), lower.find("since"), lower.find(" bc ")});
}

std::string gist_of(std::string_view typed) {
  const std::string text = plain_text_of(typed);
  std::string_view gist = trimmed(without_reason(text), " ;`'");
  if (gist.size() > 4 && gist.starts_with("**") && gist.ends_with("**"))
    gist = gist.substr(2, gist.size() - 4);
  gist.remove_prefix(length_of_prefix(lower_case(gist), "answer:/yes, /so, /thus, /hence, /therefore, "));
  // The dots of "0, 3, ..." and of a board such as "T.FT." are no full stop.
  const std::string last_word = lower_case(gist.substr(gist.find_last_of(" >") + 1));
  const bool picture = last_word.size() > 2 && last_word.find_first_not_of(".#|tfxo") == npos;
  if (gist.ends_with('.') && !gist.ends_with("..") && !picture) gist.remove_suffix(1);
  return std::string(trimmed(gist.substr(0, gist.find_last_not_of(" !?,") + 1)));
}

std::string outline_of(std::string_view text) {
  std::string outline;
  std::size_t depth = 0;
  for (const char letter : text) {
    if (depth > 0 && contains(")]}", {&letter, 1})) --depth;
    outline += depth > 0 ? '_' : to_lower(letter);
    if (contains("([{", {&letter, 1})) ++depth;
  }
  return outline;
}

std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separators) {
  const std::string outline = outline_of(text);
  std::vector<std::string_view> pieces;
  std::size_t start = 0;
  bool quoted = false;
  const auto cut = [&](std::size_t end, std::size_t next) {
    const std::string_view piece = trimmed(text.substr(start, end - start), " ,");
    if (!piece.empty()) pieces.push_back(piece);
    start = next;
  };
  for (std::size_t i = 0; i < text.size(); ++i) {
    quoted = quoted != (text[i] == '"');
    if (quoted || i < start) continue;
    const std::string_view rest = std::string_view(outline).substr(i);
    if (separators[0] == ',' && length_of_prefix(rest, ") (/)(") > 0) cut(i + 1, i + 1);
    const std::size_t mark = length_of_prefix(rest, separators);
    if (mark > 0 && length_of_prefix(trimmed(rest.substr(mark)), "leav/from/so that") == 0) cut(i, i + mark);
  }
  cut(text.size(), text.size());
  return pieces;
}

void fail_reading(const Fault& problem) { throw Error(ErrorCode::syntax, problem, {}); }

}  // namespace grundy
