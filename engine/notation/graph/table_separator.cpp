#include "notation/graph/table_separator.hpp"

#include <algorithm>
#include <array>

#include "notation/graph/reader.hpp"

namespace grundy::graph_text {
namespace {

// A comma comes late, because where it is the decimal mark it stands inside cells.
constexpr std::array separators{Sign::tab, Sign::semicolon, Sign::bar, Sign::comma, Sign::space};

// What stands in a line, outside quotes and brackets.
struct Census {
  Signs signs = 0;
  bool colon_first = false;
  int words = 0;
};

Census census_of_line(Cursor& in) {
  constexpr std::size_t longest_sample = 10'000;
  Census census;
  const std::size_t start = in.at();
  bool quoted = false;
  Sign before = Sign::space;
  while (!ends_line(in.sign()) && in.at() - start < longest_sample) {
    const Sign sign = in.sign();
    if (!quoted && is_blank(before) && in.at_comment()) break;
    if (!quoted && is_blank(before) && !is_blank(sign)) ++census.words;
    if (in.peek() == '"' && (quoted || before != Sign::letter)) quoted = !quoted;
    if (!quoted) {
      const Signs cell_ends = bit(Sign::comma) | bit(Sign::semicolon) | bit(Sign::tab);
      if (sign == Sign::colon && (census.signs & cell_ends) == 0) census.colon_first = true;
      census.signs |= bit(sign);
    }
    const bool escape = quoted && in.peek() == '\\' && (in.peek(1) == '\\' || in.peek(1) == '"');
    const std::size_t jump = escape ? 2 : (quoted ? 0 : in.bracket_length());
    in.go_to(std::max(in.at() + jump, in.here().end));
    before = sign;
  }
  in.skip_line();
  return census;
}

// The separator that most of the first lines hold, unless they are arrows or adjacency lists.
std::optional<Sign> commonest_separator(Cursor in) {
  std::array<int, separators.size()> votes{};
  int lists = 0;
  int arrows = 0;
  for (int line = 0; line < sampled_lines && in.find_content(); ++line) {
    const Census census = census_of_line(in);
    if ((census.signs & links) != 0 && (census.signs & bit(Sign::bar)) == 0) {
      ++arrows;
    } else if (census.colon_first || (census.signs & links & ~bit(Sign::undirected)) != 0) {
      ++lists;
    } else {
      for (std::size_t i = 0; i + 1 < votes.size(); ++i) votes[i] += (census.signs & bit(separators[i])) != 0;
      votes.back() += census.words == 2;
    }
  }
  const auto* best = std::max_element(votes.begin(), votes.end() - 1);
  if (arrows > 0) return std::nullopt;
  if (votes.back() > 1 && votes.back() > 2 * *best && votes.back() > lists) return Sign::space;
  if (*best == 0 || *best < lists) return std::nullopt;
  return separators[static_cast<std::size_t>(best - votes.data())];
}

}  // namespace

std::optional<Sign> find_separator(Cursor& start) {
  Cursor in = start;
  in.find_content();
  // Excel's own way to name the separator.
  if (in.rest().starts_with("sep=")) {
    in.go_to(in.at() + 4);
    const Sign named = in.sign();
    if (std::find(separators.begin(), separators.end(), named) != separators.end()) {
      in.skip_line();
      start = in;
      return named;
    }
  }
  return commonest_separator(start);
}

}  // namespace grundy::graph_text
