#include "homework/answers/cells_answer.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "homework/answers/clauses.hpp"
#include "homework/answers/gist.hpp"
#include "notation/plain_text.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

constexpr std::uint64_t blank = UINT64_MAX;
using CellNumbers = std::vector<std::uint64_t>;

std::uint64_t read_entry(Scanner& in, Entries entries, bool one_digit) {
  if (in.accept("_") || in.accept("?")) return blank;
  if (entries != Entries::values) {
    if (in.accept_word("draw") || in.accept_word("drawn")) return outcome_entries.find('D');
    for (std::size_t i = 0; i < outcome_entries.size(); ++i) {
      if (in.accept(outcome_entries.substr(i, 1)) || in.accept(entry_text(i, entries))) return i;
    }
    in.fail(fault("outcome-expected", "Each entry must be P or N."));
  }
  if (in.accept("*") && !is_digit(in.peek_raw())) return 1;
  if (one_digit && is_digit(in.peek())) {
    const char digit = in.peek();
    in.advance();
    return digit - '0';
  }
  const std::uint64_t value = in.whole(say("a value"), UINT32_MAX);
  if (in.peek_raw() == '*')
    in.fail(fault("star-after-number", "Write the star before its number, and a space between values."));
  return value;
}

CellNumbers read_row(std::string_view gist, Entries entries, bool one_digit) {
  CellNumbers row;
  for (Scanner in(gist); !in.at_end();) {
    // A dash between two entries separates them. Before one, it is a minus sign.
    const bool dash =
        in.peek() == '-' && !row.empty() && (gist[in.offset() - 1] == ' ') == (in.peek_raw(1) == ' ');
    if (dash || contains(",;|&/()[]{}\".", std::string(1, in.peek()))) {
      in.advance();
    } else if (!in.accept_word("and")) {
      row.push_back(read_entry(in, entries, one_digit));
    }
  }
  return row;
}

CellNumbers read_in_order(std::string_view answer, std::size_t count, Entries entries) {
  std::string gist = conclusion_of(gist_of(answer));
  if (contains(gist, ",")) gist = replaced(gist, "* ", "*");
  CellNumbers row = read_row(gist, entries, true);
  if (row.size() == count && !contains(gist, ",") && !contains(gist, "*")) {
    // "00112 001" is digits in groups, but "0 1 10" is a row with an entry too few.
    std::size_t lone_digits = 0;
    for (const std::string_view group : split(gist, " ")) lone_digits += group.size() == 1 ? 1 : 0;
    if (lone_digits <= 1) return row;
  }
  if (gist.find_first_not_of("0123456789") != std::string::npos || gist.size() <= 9) {
    row = read_row(gist, entries, count > 1 && gist.find_first_not_of("0123456789") == std::string::npos);
  }
  check_entry_count(row.size(), count);
  return row;
}

// The longest name that starts the text. One in the very same case comes before one that is not.
std::optional<std::size_t> name_at(std::string_view text, const std::vector<std::string>& names) {
  std::optional<std::size_t> best;
  std::size_t best_rank = 0;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string_view start = text.substr(0, names[i].size());
    const char after = start.size() < text.size() ? text[start.size()] : ' ';
    const bool runs_on = is_letter(after) || (is_digit(after) && !is_letter(names[i].back()));
    if (runs_on || lower_case(start) != lower_case(names[i])) continue;
    const std::size_t rank = 2 * start.size() + (start == names[i] ? 1 : 0);
    if (rank > best_rank) {
      best = i;
      best_rank = rank;
    }
  }
  return best;
}

void skip(std::string_view& text, std::string_view tokens) {
  while (const std::size_t length = length_of_prefix(text, tokens)) text.remove_prefix(length);
}

std::uint64_t parse_entry(std::string_view text, Entries entries) {
  Scanner in(text);
  const std::uint64_t entry = read_entry(in, entries, false);
  in.expect_end();
  return entry;
}

// In "s = t = 0" and "s, t = 0", another name stands where the entry would.
bool starts_more_names(std::string_view text, const std::vector<std::string>& names, bool after_comma) {
  const std::optional<std::size_t> next = name_at(text, names);
  if (!next) return text.starts_with("G(") || text.starts_with("g(");
  const bool exact = is_letter(text.front()) && text.starts_with(names[*next]);
  const std::string_view rest = trimmed(text.substr(names[*next].size()));
  return rest.starts_with('=') || (after_comma && exact && length_of_prefix(rest, ":/,/and /are ") > 0);
}

// Names may be in any script, so this works on the text as it was typed.
CellNumbers read_by_name(std::string_view text, const std::vector<std::string>& names, Entries entries) {
  CellNumbers cells(names.size(), blank);
  std::vector<std::size_t> named;
  std::optional<std::uint64_t> heading;  // As in "P: a, d".
  while (true) {
    skip(text, " /\u00A0/\uFEFF/,/;/\n/\r/\t");
    if (!name_at(text, names)) skip(text, "and /G(/g(/heap /Heap /vertex /\"/“/{/}/)/./,/;/ /\r/\n");
    if (text.empty()) break;
    const std::optional<std::size_t> cell = name_at(text, names);
    if (!cell && entries != Entries::values && length_of_prefix(trimmed(text.substr(1)), ":/=") > 0) {
      heading = parse_entry(text.substr(0, 1), entries);
      text.remove_prefix(1);
      skip(text, " /:/=");
      continue;
    }
    if (!cell)
      fail_reading(fault("name-expected", "I expected a name at {text}.", {Scanner(text).quote(0, 12)}));
    text.remove_prefix(names[*cell].size());
    named.push_back(*cell);
    std::string_view typed;
    if (!heading) {
      const bool after_comma = length_of_prefix(text, ",/ and ") > 0;
      skip(text, " /\u00A0/\t/\"/”/)/=/:/,/;/->/→/is /are /and ");
      if (entries != Entries::values) skip(text, " /-/(");
      if (starts_more_names(text, names, after_comma)) continue;
      typed = text.substr(0, text.find_first_of(" ,;.\")}\n\r\t"));
      text.remove_prefix(typed.size());
    }
    const std::uint64_t entry = heading ? *heading : parse_entry(typed, entries);
    for (const std::size_t each : std::exchange(named, {})) {
      if (cells[each] != blank && cells[each] != entry) {
        fail_reading(fault("two-entries", "This gives two entries for {name}.", {verbatim(names[each])}));
      }
      cells[each] = entry;
    }
  }
  return cells;
}

// The words of a pasted table, without its rules and the labels that head its rows or its columns.
std::vector<std::string> table_words(std::string_view answer, const std::vector<std::string>& names) {
  const std::string text =
      rewritten(answer, "(n)=/(x)=/\\hline=/\\=/\r=\n/\t= /|= /&= /,= /;= /:= /(=\n/)= ");
  std::vector<std::string> words;
  for (const std::string_view line : split(text, "\n")) {
    for (const std::string_view word : split(line, " ")) {
      const bool label =
          contains(" n x g G heap Heap vertex Vertex value Value outcome Outcome = ", cat({" ", word, " "}));
      if (trimmed(word, "-").empty() || (label && std::find(names.begin(), names.end(), word) == names.end()))
        continue;
      words.emplace_back(word);
    }
  }
  return words;
}

// A table that holds every name: in a row above the entries, or in a column beside them.
std::optional<CellNumbers> read_table(std::string_view answer, const std::vector<std::string>& names,
                                      Entries entries) {
  const std::vector<std::string> words = table_words(answer, names);
  const std::size_t count = names.size();
  if (words.size() != 2 * count || !contains_any(answer, "\n/\r/),/) ")) return std::nullopt;
  for (const std::size_t stride : {1U, 2U}) {
    std::vector<std::string_view> typed(count);
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t cell = std::find(names.begin(), names.end(), words[stride * i]) - names.begin();
      if (cell < count) typed[cell] = words[stride * i + (stride == 1 ? count : 1)];
    }
    if (std::find(typed.begin(), typed.end(), "") != typed.end()) continue;
    CellNumbers cells;
    cells.reserve(count);
    for (const std::string_view entry : typed) cells.push_back(parse_entry(entry, entries));
    return cells;
  }
  return std::nullopt;
}

CellNumbers read_cells(std::string_view answer, const std::vector<std::string>& names, Entries entries) {
  if (std::optional<CellNumbers> table = read_table(answer, names, entries)) return std::move(*table);
  std::size_t links = 0;
  for (const std::string_view link : {"=", ":", "->", "→"}) links += split(answer, link).size() - 1;
  if (links > 1) return read_by_name(answer, names, entries);
  try {
    return read_in_order(answer, names.size(), entries);
  } catch (const Error&) {
    const std::string_view start = trimmed(answer, " \"");
    if (start.empty() || is_digit(start.front()) || !name_at(start, names)) throw;
    return read_by_name(answer, names, entries);
  }
}

}  // namespace

CellNumbers read_cells_answer(std::string_view answer, const std::vector<std::string>& names,
                              Entries entries) {
  CellNumbers cells = read_cells(answer, names, entries);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells[i] == blank) fail_blank(names[i]);
  }
  return cells;
}

void check_entry_count(std::size_t given, std::size_t count) {
  if (given == count) return;
  fail_reading(fault("wrong-count",
                     "This has {given, plural, one {# entry} other {# entries}}, and there must be {count}.",
                     {given, count}));
}

void fail_blank(std::string_view name) {
  fail_reading(fault("blank-entry", "There is no entry yet for {name}.", {verbatim(name)}));
}

std::string entry_text(std::uint64_t entry, Entries entries) {
  if (entries == Entries::values) return cat({entry});
  return cat({(entries == Entries::wins ? "LWD" : outcome_entries)[entry]});
}

}  // namespace grundy
