// A table with a row for each move, as spreadsheets save it.
#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "notation/graph/reader.hpp"
#include "notation/graph/table_separator.hpp"
#include "notation/scanner.hpp"

namespace grundy::graph_text {
namespace {

using Row = std::vector<Name>;

constexpr std::string_view from_words =
    " from source src start origin parent tail position state vertex node before von quelle de desde origen "
    "origine da van ";
constexpr std::string_view to_words =
    " to target dst dest destination end child head option options move moves next successor after nach ziel "
    "vers à cible hasta hacia destino para naar ";

void read_row(Cursor& in, Sign separator, Row& row) {
  row.clear();
  const Signs stop = separator == Sign::space ? blanks : bit(separator);
  while (true) {
    in.skip(separator == Sign::space ? blanks : blanks & ~stop);
    row.push_back(in.sign() == Sign::quote ? in.quoted_name(false) : in.bare_name(stop, false));
    Name& cell = row.back();
    if (cell.quoted) {
      // A spreadsheet adds quotes of its own accord, so spaces at the ends mean no more in them than out.
      cell.text.erase(cell.text.find_last_not_of(' ') + 1);
      cell.text.erase(0, cell.text.find_first_not_of(' '));
      in.skip(blanks & ~stop);
    }
    if (ends_line(in.sign())) return;
    if ((bit(in.sign()) & stop) == 0)
      in.fail(in.here(), fault("text-after-quote", "a cell in quotes must end at its closing quote."));
    in.advance();
  }
}

// Goes to the start of the next row. A tab there is an empty cell, not an indent.
bool find_row(Cursor& in) {
  if (!in.find_content()) return false;
  in.go_to(in.line_around(in.at()).start);
  return true;
}

struct Columns {
  std::size_t from;
  std::size_t to;
};

// "Source", "from node" and "target_id" all head a column, but "node1" and "start 2" are vertices.
bool heads_column(const Name& cell, std::string_view words) {
  const std::string_view text = cell.text;
  return std::none_of(text.begin(), text.end(), is_digit) &&
         is_among(text.substr(0, text.find_first_of(" _")), words);
}

std::optional<Columns> header_in(const Row& row) {
  const auto find = [&](std::string_view words) {
    std::size_t column = 0;
    while (column < row.size() && !heads_column(row[column], words)) ++column;
    return column;
  };
  const Columns columns{find(from_words), find(to_words)};
  return std::max(columns.from, columns.to) < row.size() ? std::optional(columns) : std::nullopt;
}

// Whether two names look like members of one family: "v9" and "v12", "7" and "30", or "a" and "x".
bool look_alike(std::string_view a, std::string_view b) {
  const auto stem = [](std::string_view name) { return name.substr(0, name.find_first_of("0123456789")); };
  return stem(a) == stem(b) || (utf16_length(stem(a)) == 1 && utf16_length(stem(b)) == 1);
}

class TableReader final : public Reader {
 public:
  TableReader(Cursor start, Sign separator, bool allow_header) : Reader(start), separator_(separator) {
    if (allow_header) find_header();
  }

  bool step() override {
    if (!next_row(in_)) return false;
    if (filled() == 0) return true;
    const Stretch line{row_.front().place.start, row_.back().place.end};
    if (!columns_ && filled() == 1) {
      lone_cell(*std::find_if(row_.begin(), row_.end(), has_text));
      return true;
    }
    if (!columns_) {
      const auto first =
          static_cast<std::size_t>(std::find_if(row_.begin(), row_.end(), has_text) - row_.begin());
      columns_ = {first, first + 1};
      first_row_ = line;
    }
    row_.resize(std::max({row_.size(), columns_->from + 1, columns_->to + 1}));
    move(row_[columns_->from], row_[columns_->to], line);
    return true;
  }

 private:
  static bool has_text(const Name& cell) { return !cell.text.empty(); }

  // The number of cells that hold something. The rule under a Markdown header counts as an empty row.
  [[nodiscard]] std::size_t filled() const {
    std::size_t count = 0;
    bool rule = true;
    for (const Name& cell : row_) {
      if (!has_text(cell)) continue;
      ++count;
      rule = rule && cell.text.size() > 2 && cell.text.find_first_not_of("-:") == std::string::npos;
    }
    return rule ? 0 : count;
  }

  bool next_row(Cursor& in) {
    if (!find_row(in)) return false;
    read_row(in, separator_, row_);
    return true;
  }

  // Above a header stand titles, never a row that looks like a move.
  void find_header() {
    Cursor ahead = in_;
    std::vector<Stretch> titles;
    for (int line = 0; line < sampled_lines && next_row(ahead); ++line) {
      if (const auto columns = header_in(row_)) {
        const bool plainly_header = heads_column(row_[columns->from], " from source ");
        if (!plainly_header && (!Cursor(ahead).find_content() || !only_single_cells_)) return;
        for (const Stretch title : titles) note(title, say("{text} is read as a title.", {in_.quote(title)}));
        skip_header(row_[columns->from], row_[columns->to]);
        columns_ = columns;
        heading_ = row_[columns->from].text + '\n' + row_[columns->to].text;
        width_ = static_cast<std::size_t>(row_.rend() - std::find_if(row_.rbegin(), row_.rend(), has_text));
        check_other_columns();
        in_ = ahead;
        return;
      }
      const bool prose = std::any_of(row_.begin(), row_.end(), [](const Name& cell) {
        return cell.text.find_first_of(" :") != std::string::npos;
      });
      if (filled() == 2 && !prose) return;
      only_single_cells_ = only_single_cells_ && filled() < 2;
      if (filled() > 0) titles.push_back(ahead.line_around(ahead.at()));
    }
  }

  void check_other_columns() {
    for (std::size_t column = 0; column < row_.size(); ++column) {
      const Name& cell = row_[column];
      if (column == columns_->from || column == columns_->to || !has_text(cell)) continue;
      if (heads_column(cell, to_words) && !heads_column(row_[columns_->to], " to target ")) {
        in_.fail(cell.place,
                 fault("which-column",
                       "{text} could be where the moves lead, but so could another column. Head one “to”.",
                       {in_.quote(cell.place)}));
      }
      note(cell.place, say("{text} heads a column that is left out.", {in_.quote(cell.place)}));
    }
  }

  void check_cell(const Name& cell) const {
    if ((cell.holds & bit(Sign::undirected)) != 0 && cell.spaced()) in_.fail_undirected(cell.place);
    const Signs strays = separator_ == Sign::comma ? bit(Sign::semicolon) : 0;
    if ((cell.holds & (strays | bit(Sign::tab) | bit(Sign::arrow))) != 0) {
      in_.fail(cell.place,
               fault("uneven-rows",
                     "{text} is not written like the other rows. If it is one name, put it in double quotes.",
                     {in_.quote(cell.place)}));
    }
  }

  void lone_cell(Name& cell) {
    check_cell(cell);
    if (row_.size() == 1 && (cell.holds & bit(Sign::comma)) != 0) cell.holds |= blanks;
    lone_vertex(cell);
  }

  void move(Name& from, const Name& to, Stretch line) {
    if (width_ > 0 && heading_.size() == from.text.size() + to.text.size() + 1 &&
        heading_ == from.text + '\n' + to.text) {
      return;
    }
    if (filled() > std::max<std::size_t>(width_, 1 + has_text(to))) {
      in_.fail(line, fault("too-many-columns",
                           "{text} does not fit the two columns of a move. Give each move a row, or head the "
                           "two columns “from” and “to”.",
                           {in_.quote(line)}));
    }
    if (!has_text(from))
      in_.fail(line,
               fault("vertex-expected", "{text} does not say where the move is from.", {in_.quote(line)}));
    if (!has_text(to)) return lone_cell(from);
    if (width_ == 0 && has_arrows_ && is_among(from.text, " from source ") &&
        is_among(to.text, " to target ")) {
      in_.fail(
          line,
          fault(
              "late-header",
              "{text} looks like a header, but there are rows above it. Put # before those that are titles.",
              {in_.quote(line)}));
    }
    check_cell(from);
    check_cell(to);
    const Vertex tail = vertex(from);
    const Vertex known = builder_.names().size();
    const Vertex head = vertex(to);
    constexpr std::string_view gaps = " ,;";
    if (head == known && to.text.find_first_of(gaps) != std::string::npos)
      spaced_.push_back({head, to.place, true, false});
    has_gaps_in_tails_ = has_gaps_in_tails_ || from.text.find_first_of(gaps) != std::string::npos;
    builder_.arrow(tail, head);
    ++moves_;
    if (!std::exchange(has_arrows_, true)) first_move_ = {tail, head};
    has_spaced_names_ = has_spaced_names_ || from.spaced() || to.spaced();
  }

  // Programming contests put the numbers of vertices and of edges above the edges. Some vertices may have
  // none, and the two numbers may have passed for vertices.
  [[nodiscard]] bool are_counts(std::string_view first, std::string_view second, std::size_t vertices) const {
    const auto counts_vertices = [&](std::string_view text) {
      return text.size() < 10 && std::all_of(text.begin(), text.end(), is_digit) &&
             std::stoul(std::string(text)) + 2 >= vertices;
    };
    const std::string edges = cat({moves_ - 1});
    return (second == edges && counts_vertices(first)) || (first == edges && second == cat({vertices}));
  }

  void settle_doubts(const Graph& graph) override {
    const auto [tail, head] = first_move_;
    for (const Doubt& doubt : lone_) {
      const bool stranger = has_arrows_ && !look_alike(graph.names[doubt.vertex], graph.names[tail]);
      if (width_ == 0 && doubt.at_top && stranger && is_isolated(graph, doubt.vertex))
        fail_title(doubt.place);
    }
    Reader::settle_doubts(graph);
    for (const Doubt& doubt : spaced_) {
      if (has_gaps_in_tails_ || !may_be_several(graph, doubt.vertex)) continue;
      in_.fail(doubt.place, fault("one-name-or-several",
                                  "{text} could be one name or several. Give each move a row, or join the "
                                  "words of a name with _.",
                                  {in_.quote(doubt.place)}));
    }
    if (width_ == 0 && moves_ > 1 && are_counts(graph.names[tail], graph.names[head], graph.size())) {
      return note(first_row_,
                  say("{text} is read as a move. If it counts the vertices and the moves, put # before it.",
                      {in_.quote(first_row_)}));
    }
    if (width_ > 0 || graph.arrow_count() < 2 || tail == head) return;
    const std::size_t arrows_met = graph.options[tail].size() + graph.parents[tail].size() +
                                   graph.options[head].size() + graph.parents[head].size();
    const Vertex other = std::max(tail, head) + 1;
    if (arrows_met > 2 || other >= graph.size()) return;
    if (look_alike(graph.names[tail], graph.names[other]) &&
        look_alike(graph.names[head], graph.names[other])) {
      return note(first_row_, say("{text} is read as a move. If it is a header, put # before it.",
                                  {in_.quote(first_row_)}));
    }
    in_.fail(first_row_, fault("header-or-move",
                               "{text} could be a header or a move. Put # before a header, or a row with "
                               "“from” and “to” above a move.",
                               {in_.quote(first_row_)}));
  }

  Sign separator_;
  Row row_;
  std::optional<Columns> columns_;
  std::string heading_;    // A header is repeated where two files were joined.
  std::size_t width_ = 0;  // The columns under the header, if there is one.
  bool only_single_cells_ = true;
  bool has_gaps_in_tails_ = false;
  std::size_t moves_ = 0;
  Stretch first_row_;
  std::pair<Vertex, Vertex> first_move_{};
};

}  // namespace

std::unique_ptr<Reader> table_reader(std::string_view text, bool allow_header) {
  Cursor in(text);
  const std::optional<Sign> separator = find_separator(in);
  return separator ? std::make_unique<TableReader>(in, *separator, allow_header) : nullptr;
}

}  // namespace grundy::graph_text
