#include "notation/answers/gist.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "notation/look_alikes.hpp"
#include "notation/plain_text.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

// What only answers are written with, each before its ASCII meaning.
constexpr std::string_view answer_look_alikes =
    "\\pmod= mod /𝒫=P/𝒩=N/ℒ=L/ℛ=R/ℕ=N/ℤ=Z/₂= base 2/⧏⧐=||/∪= union /·=*/⋅=*/•=-/\r\n=\n/\r=\n";

}  // namespace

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

void fail_reading(std::string_view message) { throw Error(ErrorCode::syntax, std::string(message), {}); }

}  // namespace grundy
