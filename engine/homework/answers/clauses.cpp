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
// Words that name what is asked for, and nothing else.
constexpr std::string_view naming_words =
    " the a an of for in my i d m it its s is this that these and so then thus hence therefore we get got "
    "have "
    "think believe say would final answer ans solution correct result total overall whole g sg f k v x val "
    "grundy "
    "sprague value nim sum nimsum nimber xor plus number mex set game position heap heaps pile piles row "
    "stalk "
    "board size canonical form decimal missing excluded operatorname ";
constexpr std::string_view mex_words = " smallest least lowest first minimum non negative integer ";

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

// Its other words and its numbers, in any order.
std::vector<std::string> particulars_of(std::string_view text) {
  const std::string plain = replaced(lower_case(text), "(n)", "");
  const std::string known = cat({naming_words, contains_any(plain, "missing/exclu") ? mex_words : ""});
  std::vector<std::string> found;
  for (Scanner in(plain); !in.at_end();) {
    if ((in.accept_word("q") || in.accept_word("question")) && !in.digits().empty()) continue;
    const std::string token = is_letter(in.peek()) ? std::string(trimmed(in.word(), "_")) : in.digits();
    if (token.empty()) in.advance();
    if (!token.empty() && !contains(known, cat({" ", token, " "}))) found.push_back(token);
  }
  std::sort(found.begin(), found.end());
  return found;
}

// The length of the "=" or "is" at this place. The colon of "1:2" is none.
std::size_t link_at(std::string_view outline, std::size_t at) {
  const std::string_view rest = outline.substr(at);
  if (at > 0 && rest.size() > 1 && rest[0] == ':' && is_digit(outline[at - 1]) && is_digit(rest[1])) return 0;
  // In "G(10) 2", the space is one.
  if (outline.starts_with("g(") && at == outline.find(") ") + 1 && at > 0 &&
      trimmed(rest, " *0123456789").empty())
    return 1;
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

bool names_question(std::string_view subject, const std::vector<std::string>& names) {
  const std::vector<std::string> said = particulars_of(subject);
  const auto fits = [&](const std::string& name) { return particulars_of(name) == said; };
  return said.empty() || std::any_of(names.begin(), names.end(), fits);
}

void fail_subject(std::string_view subject) {
  fail_reading(fault("other-subject", "Is “{text}” what the question asks for? Give the answer alone.",
                     {verbatim(subject.substr(0, 40))}));
}

Chain chain_of(std::string_view gist) {
  const std::string_view claim = bare_claim(gist);
  if (contains_any(cat({" ", replaced(lower_case(claim), "->", "")}), " or /not /n't /!=/</>")) {
    return {{}, std::string(gist)};
  }
  const std::string outline = outline_of(claim);
  Chain chain;
  std::size_t clause = 0;
  std::size_t start = 0;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    if (starts_clause(std::string_view(outline).substr(0, i), std::string_view(outline).substr(i)))
      clause = i;
    const std::size_t link = link_at(outline, i);
    // After other clauses, an arrow is more likely a move.
    if (link == 0 || i < start || (clause > 0 && outline[i] == '-')) continue;
    if (clause > start) chain = {{}, {}, true};
    start = std::max(start, clause);
    chain.sides.emplace_back(trimmed(claim.substr(start, i - start)));
    start = i + link;
  }
  chain.end = trimmed(claim.substr(start), " \"");
  return chain;
}

std::string conclusion_of(std::string_view gist) {
  const Chain chain = chain_of(gist);
  if (!chain.follows_clauses) return chain.end;
  // "1 xor 0 = 1" can end some working, and "G(6) = 0" cannot.
  const std::string subject = replaced(lower_case(chain.sides[0]), "and ", "");
  const bool sums_up = !is_letter(subject[0]) || contains_any(subject, "+/xor/mex/simplest");
  return sums_up || names_question(subject, {}) ? chain.end : std::string(gist);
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

std::vector<Aside> asides_of(std::string_view answer, Claims claims) {
  constexpr std::string_view turns = " so / but /, or / therefore / thus / hence ";
  constexpr std::string_view supposing =
      " after / if /unless/ when /would/tak/remov/leav/e to /s to /g to /normal/h-g/h - g";
  const std::string text = plain_text_of(answer);
  const std::string outline = outline_of(text);
  const std::string gist = gist_of(answer);
  const std::size_t reason = start_of_reason(text);
  std::vector<Aside> asides;
  bool turned = false;
  for (std::size_t start = 0, end = 0; end <= text.size() && asides.size() < most_pieces; ++end) {
    const std::string_view rest = std::string_view(outline).substr(end);
    const std::size_t turn = length_of_prefix(rest, turns);
    const std::size_t gap = std::max({turn, length_of_prefix(rest, ",/;/. / (/because/since/ bc / as "),
                                      end > reason ? length_of_prefix(rest, " and ") : 0});
    if (end < start || (gap == 0 && !rest.empty()) || (gap == 1 && rest[0] == ',' && !rest.starts_with(", ")))
      continue;
    std::string piece(trimmed(std::string_view(text).substr(start, end - start)));
    if (start > 0 && text[start - 1] == '(') piece = piece.substr(0, piece.rfind(')'));
    const std::string words = cat({" ", lower_case(piece)});
    Aside aside{piece, contains_any(words, "answer/actually/i mean/wait"), !contains_any(words, supposing)};
    if (!asides.empty() && !asides.back().about_start) aside.about_start = false;
    if (claims == Claims::several) {
      aside.may_answer |= contains_any(words, "->/ take / remove / also ");
      aside.may_answer &= start > reason && !contains(gist, piece);
    } else if (aside.about_start && !contains_any(words, "{/+/xor/ - /the sum")) {
      aside.may_answer |=
          turned || (is_letter(words[1]) && contains_any(words, " is /=/mex/sum/value/period"));
    }
    if (!piece.empty()) asides.push_back(aside);
    turned = turn > 0;
    start = end + gap;
  }
  // In "5, the mex is 3" and "3 as it is missing, 5", the 5 is no working.
  if (claims == Claims::one && asides.size() > 1) {
    const auto is_bare = [](const Aside& aside) {
      return aside.about_start && !contains_any(aside.text, " /=/,/(/{");
    };
    asides[0].may_answer |= is_bare(asides[0]) && is_letter(asides[1].text[0]);
    asides.back().may_answer |= is_bare(asides.back()) && is_letter(asides[asides.size() - 2].text.back());
  }
  if (asides.size() == 1 && (gist.ends_with(" > 0") || gist.ends_with(" < 0")))
    asides.push_back({gist.substr(gist.size() - 3)});
  return asides;
}

}  // namespace grundy
