// Finds the answer among the working before it and the remarks after it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace grundy {

// What a chain of working comes to: "5/2" in "G = {2|3} = 5/2". The whole text if it is no such chain.
std::string conclusion_of(std::string_view gist);

// Whether an answer is one thing, or a list, from which a part that is passed over might be missed.
enum class Claims : std::uint8_t { one, several };

struct Clause {
  std::string text;
  bool concludes = false;  // Whether it comes after "so" or "therefore", and may be the answer.
  bool is_remark = false;  // Whether it can be passed over after the answer, as "(nim-sum 0)" can.
};

std::vector<Clause> clauses_of(std::string_view gist, Claims claims);

}  // namespace grundy
