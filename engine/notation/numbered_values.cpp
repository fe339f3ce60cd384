#include "notation/numbered_values.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "notation/plain_text.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

// Fewer heaps than these may as well be the start of a sequence that was typed in short lines.
constexpr std::size_t fewest_lines = 3;
constexpr std::size_t fewest_across = 6;

struct Line {
  std::string_view text;
  std::vector<std::uint64_t> numbers;
  bool prose = false;  // Whether it has more than numbers and what may stand between them.
};

Line read_line(std::string_view text, std::uint64_t largest) {
  Line line{text, {}};
  Scanner in(text);
  // The label of a row, or the function in "G(3) = 0".
  for (const std::string_view label : {"g(n)", "n", "heap", "value", "g"}) in.accept_word(label);
  while (!in.at_end() && !line.prose) {
    if (in.accept("*") && !is_digit(in.peek_raw())) {
      line.numbers.push_back(1);
    } else if (is_digit(in.peek())) {
      const std::string digits = in.digits();
      line.prose =
          digits.size() > 10 || std::stoull(digits) > largest || (digits.size() > 1 && digits[0] == '0');
      if (!line.prose) line.numbers.push_back(std::stoull(digits));
    } else if (contains(",;:=|&\\\"()[]{}", std::string(1, in.peek()))) {
      in.advance();
    } else {
      line.prose = !in.accept("->") && !in.accept("...");
    }
  }
  return line;
}

struct Table {
  std::optional<Line> header;  // The last line of prose above the numbers.
  std::vector<Line> lines;     // Without blank lines and comments.
};

Table lines_of(std::string_view text, std::uint64_t largest) {
  std::vector<Line> lines;
  std::optional<Line> above;
  for (const std::string_view typed : split(text, contains(text, "\n") ? "\n" : "\r")) {
    if (trimmed(typed).starts_with('#')) continue;
    Line line = read_line(trimmed(typed, " \r"), largest);
    if (line.prose && lines.empty()) {
      above = std::move(line);
    } else if (line.prose || !line.numbers.empty()) {
      lines.push_back(std::move(line));
    }
  }
  return {std::move(above), std::move(lines)};
}

bool counts_up(const std::vector<std::uint64_t>& numbers) {
  const auto jumps = [](std::uint64_t one, std::uint64_t next) { return next != one + 1; };
  return std::adjacent_find(numbers.begin(), numbers.end(), jumps) == numbers.end();
}

// Whether the first numbers of the lines count up for a while, or those of pairs rise to the end.
bool is_numbered(const std::vector<Line>& lines) {
  std::vector<std::uint64_t> heaps;
  bool pairs = true;
  for (const Line& line : lines) {
    if (line.prose || line.numbers.size() < 2 || (!heaps.empty() && line.numbers[0] <= heaps.back())) break;
    heaps.push_back(line.numbers[0]);
    pairs = pairs && line.numbers.size() == 2;
  }
  if (heaps.size() < fewest_lines) return false;
  return counts_up({heaps.begin(), heaps.begin() + fewest_lines}) ||
         (pairs && heaps.size() == lines.size() && heaps.back() - heaps.front() < 2 * (heaps.size() - 1));
}

[[noreturn]] void fail_line(std::string_view text, const Line& line, std::uint64_t heap) {
  const std::size_t start = utf16_length(text.substr(0, line.text.data() - text.data()));
  fail_syntax(fault("heap-and-value-expected",
                    "This looks like a list of heaps and their values, so this line should hold {heap} and "
                    "one value. Put # before a title, and all of a plain sequence on one line.",
                    {heap}),
              {start, start + utf16_length(line.text)});
}

}  // namespace

std::optional<ValueRow> read_numbered_values(std::string_view text, std::uint64_t largest) {
  if (!contains_any(text, "\n/\r")) return std::nullopt;
  const auto [header, lines] = lines_of(text, largest);
  ValueRow values;
  if (lines.size() == 2 && !lines[1].prose && lines[0].numbers.size() >= fewest_across &&
      lines[0].numbers.size() == lines[1].numbers.size() && counts_up(lines[0].numbers) &&
      !counts_up(lines[1].numbers)) {
    for (const std::uint64_t value : lines[1].numbers) values.push_back(static_cast<std::uint32_t>(value));
    return values;
  }
  if (!is_numbered(lines)) return std::nullopt;
  // A first row that has a slip in it must not pass for a header.
  if (header && lines[0].numbers[0] > 0 && std::any_of(header->text.begin(), header->text.end(), is_digit)) {
    fail_line(text, *header, lines[0].numbers[0] - 1);
  }
  for (const Line& line : lines) {
    const std::uint64_t heap = lines[0].numbers[0] + values.size();
    if (line.prose || line.numbers.size() != 2 || line.numbers[0] != heap) {
      fail_line(text, line, heap);
    }
    values.push_back(static_cast<std::uint32_t>(line.numbers[1]));
  }
  return values;
}

}  // namespace grundy
