#include "homework/answers/clauses.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "homework/answers/gist.hpp"
#include "notation/plain_text.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

constexpr std::size_t most_pieces = 100;

// Words that carry a calculation on, where any other word after a value starts a new clause.
constexpr std::string_view operators = "is /equals/xor/plus/nim/mod/in bin/in dec/base";
constexpr std::string_view totals = "+/^/{/,/xor/sum/total/answer/result/value/nim/mex/simplest/missing";

// A remark is known by what it is about, and never changes or hedges the answer.
constexpr std::string_view topics_after_list = "nim-sum/nim sum/nimsum/p-position";
constexpr std::string_view topics =
    "nim/win/position/player/outcome/value/grundy/missing/switch/binary/rule/tak/mov/think/ as / by ";
constexpr std::string_view hedges =
    " or / but / if / unless / when / except / also / no / maybe / never / not win/ los/ plus / add/ing "
    "first";

bool starts_clause(std::string_view before, std::string_view rest) {
  if (before.ends_with(", ") || before.ends_with(';') || before.ends_with(". ")) return true;
  if (!is_letter(rest.front())) return false;
  const std::string_view end = before.substr(0, before.find_last_not_of(" ,-") + 1);
  if (end.empty() || end.size() == before.size()) return false;
  return (is_digit(end.back()) || end.back() == ')' || end.back() == '}') &&
         length_of_prefix(rest, operators) == 0;
}

// Whether an equation about this can end some working. That of "G(10) = 1, G(6) = 0" does not.
bool sums_up(std::string_view subject) {
  subject.remove_prefix(length_of_prefix(subject, "and /so "));
  if (contains_any(subject, "mean/temperature")) return false;
  return subject == "g" || subject == "it" || contains_any(subject, totals) ||
         std::none_of(subject.begin(), subject.end(), is_letter);
}

// The length of the "=" or "is" at this place. The colon of "1:2" is none.
std::size_t link_at(std::string_view outline, std::size_t at) {
  const std::string_view rest = outline.substr(at);
  if (at > 0 && rest.size() > 1 && rest[0] == ':' && is_digit(outline[at - 1]) && is_digit(rest[1])) return 0;
  return length_of_prefix(rest, "=/:/->/ is / it's / equals ");
}

// Without brackets round the whole of an equation, or a "≠ 0" after it.
std::string_view bare_claim(std::string_view gist) {
  if (gist.starts_with('(') && contains(gist, "=") && outline_of(gist).find(')') + 1 == gist.size()) {
    gist = gist.substr(1, gist.size() - 2);
  }
  for (const std::string_view sign : {"!= 0", "!=0", " > 0", " < 0"}) {
    if (gist.ends_with(sign)) gist.remove_suffix(sign.size());
  }
  return gist;
}

bool is_remark(std::string_view text, Claims claims) {
  const std::string words = cat({" ", replaced(lower_case(text), "(", " "), " "});
  if (contains_any(words, hedges)) return false;
  if (claims == Claims::one) return contains_any(words, topics);
  // A number might be one more member of the list.
  return contains_any(words, topics_after_list) && words.find_first_of("123456789") == std::string::npos;
}

struct Break {
  std::size_t length = 0;
  bool concludes = false;
};

Break break_at(std::string_view rest, Claims claims) {
  std::size_t gap = 0;
  while (gap < 3 && length_of_prefix(rest.substr(gap), " /,/./;") > 0) ++gap;
  std::size_t word = gap > 0 ? length_of_prefix(rest.substr(gap), "so /therefore/thus/hence") : 0;
  // In a list, or before a number, an arrow is a move.
  const std::size_t arrow = claims == Claims::one ? length_of_prefix(rest.substr(gap), "->/=>") : 0;
  const std::string_view target = trimmed(rest.substr(gap + arrow, 3));
  if (arrow > 0 && !target.empty() && is_letter(target.front())) word = arrow;
  if (word > 0) return {gap + word + length_of_prefix(rest.substr(gap + word), ","), true};
  return {length_of_prefix(rest, " (/, /: /. /;/ as / by / to make "), false};
}

}  // namespace

std::string conclusion_of(std::string_view gist) {
  const std::string_view claim = bare_claim(gist);
  const std::string lower = lower_case(claim);
  if (contains_any(cat({" ", replaced(lower, "->", "")}), " or /not /n't /!=/</>")) return std::string(gist);
  const std::string outline = outline_of(claim);
  std::vector<std::string_view> subjects;  // Of each clause that has a link.
  std::size_t clause = 0;
  std::size_t linked_clause = 0;
  std::size_t start = 0;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    if (starts_clause(std::string_view(outline).substr(0, i), std::string_view(outline).substr(i)))
      clause = i;
    const std::size_t link = link_at(outline, i);
    // After other clauses, an arrow is more likely a move.
    if (link == 0 || (clause > 0 && outline[i] == '-')) continue;
    if (subjects.empty() || linked_clause != clause)
      subjects.push_back(trimmed(std::string_view(lower).substr(clause, i - clause)));
    linked_clause = clause;
    start = i + link;
  }
  if (linked_clause > 0) {
    const bool said_twice =
        subjects.size() > 1 && !subjects.back().empty() && subjects.back() == subjects.front();
    if (said_twice || !sums_up(subjects.back())) return std::string(gist);
  }
  return std::string(trimmed(claim.substr(start), " \""));
}

std::vector<Clause> clauses_of(std::string_view gist, Claims claims) {
  const std::string outline = outline_of(gist);
  std::vector<Clause> clauses;
  Break opening;
  std::size_t pieces = 0;
  std::size_t start = 0;
  for (std::size_t end = 0; end <= gist.size(); ++end) {
    const Break closing = break_at(std::string_view(outline).substr(end), claims);
    if (end < start + opening.length || (closing.length == 0 && end < gist.size())) continue;
    if (++pieces > most_pieces) return {};
    const std::string_view piece = gist.substr(start, end - start);
    const bool remark = is_remark(piece, claims);
    if (clauses.empty() || opening.concludes || remark) {
      const std::string_view text =
          trimmed(piece.substr(opening.length), piece.starts_with(" (") ? " )" : " ");
      clauses.push_back({std::string(text), opening.concludes, remark});
    } else {
      Clause& last = clauses.back();
      last.text += piece;
      last.is_remark = last.is_remark && is_remark(last.text, claims);
    }
    opening = closing;
    start = end;
  }
  return clauses;
}

}  // namespace grundy
