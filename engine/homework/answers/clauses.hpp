// Finds the answer among the working before it and the remarks after it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace grundy {

// The last equation of an answer: "G = {2|3} = 5/2" has two sides and an end. Other text is all end.
struct Chain {
  std::vector<std::string> sides;
  std::string end;
  bool follows_clauses = false;
};

Chain chain_of(std::string_view gist);
// Its end, for a reader that does not check the sides.
std::string conclusion_of(std::string_view gist);

// Whether the subject of an equation is the question: "the value", or "G(10)" where a name is "10".
bool names_question(std::string_view subject, const std::vector<std::string>& names);
[[noreturn]] void fail_subject(std::string_view subject);

// Whether an answer is one thing, or a list, from which a part that is passed over might be missed.
enum class Claims : std::uint8_t { one, several };

struct Clause {
  std::string text;
  bool concludes = false;  // Whether it comes after "so" or "therefore", and may be the answer.
  bool is_remark = false;  // Whether it can be passed over after the answer, as "(nim-sum 0)" can.
};

std::vector<Clause> clauses_of(std::string_view gist, Claims claims);

// A piece of the reasons, working and remarks round an answer, which must not say something else.
struct Aside {
  std::string text;
  bool may_answer = false;  // Whether it is put as an answer is.
  bool about_start = true;  // False once a move has been made or supposed.
};

std::vector<Aside> asides_of(std::string_view answer, Claims claims);

}  // namespace grundy
