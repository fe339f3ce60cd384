// Arrows (a -> b -> c, d) and adjacency lists (a: b c), one to a line or between semicolons.
#include <utility>

#include "core/error.hpp"
#include "notation/graph/reader.hpp"

namespace grundy::graph_text {
namespace {

constexpr Signs name_ends =
    links | bit(Sign::comma) | bit(Sign::semicolon) | bit(Sign::colon) | bit(Sign::tab);

using Names = std::vector<Name>;

class ListReader final : public Reader {
 public:
  ListReader(std::string_view text, bool allow_header) : Reader(Cursor(text)), expects_header_(allow_header) {
    Cursor ahead = in_;
    ahead.find_content();
    ahead.skip_line();
    one_line_ = !ahead.find_content();
  }

  bool step() override {
    in_.skip(blanks);
    const bool continues_line = in_.sign() == Sign::semicolon;
    in_.skip(blanks | bit(Sign::semicolon));
    const std::size_t before = in_.at();
    if (!in_.find_content()) return false;
    if (in_.sign() == Sign::semicolon) return true;
    statement(continues_line && in_.at() == before);
    expects_header_ = false;
    if (!at_statement_end()) {
      in_.fail(in_.here(),
               fault("stray-text",
                     "{text} does not belong here. If it is part of a name, put the name in double quotes.",
                     {in_.quote(in_.here())}));
    }
    return true;
  }

 private:
  [[nodiscard]] bool at_statement_end() const {
    return ends_line(in_.sign()) || in_.sign() == Sign::semicolon || in_.at_comment();
  }

  // Names between commas, or between spaces too if `spaces_separate` or in brackets. True if it met a
  // bracket.
  bool read_names(Names& names, bool spaces_separate) {
    names.clear();
    bool bracketed = false;
    std::optional<Stretch> bracket;
    while (true) {
      in_.skip(blanks | bit(Sign::comma));
      if (at_statement_end() || (bit(in_.sign()) & name_ends) != 0) break;
      if (in_.peek() == '}' || in_.peek() == ']') {
        if (!std::exchange(bracket, std::nullopt)) break;
        in_.advance();
      } else if (in_.peek() == '[' && !names.empty() && !bracket) {
        if (!skip_attributes()) break;
      } else if ((in_.peek() == '{' || in_.peek() == '[') && !bracket) {
        bracket = in_.here();
        bracketed = true;
        in_.advance();
      } else if (in_.sign() == Sign::quote) {
        names.push_back(in_.quoted_name(true));
      } else {
        names.push_back(in_.bare_name(name_ends | (spaces_separate || bracket ? blanks : 0), true));
        if (names.back().text.empty())
          in_.fail(in_.here(), fault("stray-text", "{text} does not belong here.", {in_.quote(in_.here())}));
      }
    }
    if (bracket) in_.fail(*bracket, fault("unclosed-bracket", "this bracket is never closed."));
    return bracketed;
  }

  // Lines of DOT are often copied without the digraph round them.
  bool skip_attributes() {
    const std::size_t length = in_.bracket_length();
    if (in_.rest().substr(0, length).find('=') == std::string_view::npos) return false;
    in_.go_to(in_.at() + length);
    return true;
  }

  void statement(bool continues_line) {
    const std::size_t start = in_.at();
    read_names(tails_, false);
    if (in_.sign() == Sign::colon || is_link(in_.sign())) {
      if (in_.sign() == Sign::undirected) in_.fail_undirected(in_.here());
      if (tails_.empty())
        in_.fail(in_.here(),
                 fault("vertex-expected", "{text} needs a vertex before it.", {in_.quote(in_.here())}));
      if (in_.sign() == Sign::colon) return adjacency_list(start);
      commas_part_moves_.reset();
      while (is_link(in_.sign())) link(start);
      has_arrow_signs_ = true;
    } else if (tails_.size() > 1) {
      const Stretch names{start, tails_.back().place.end};
      in_.fail(names, fault("move-or-vertices",
                            "{text} could be a move or separate vertices. Write a -> b for a move, or give "
                            "each vertex a line.",
                            {in_.quote(names)}));
    } else if (!tails_.empty()) {
      lone_name(tails_.front(), continues_line);
    }
  }

  void lone_name(const Name& name, bool continues_line) {
    if (continues_line && !one_line_ && has_arrows_) {
      in_.fail(name.place, fault("option-or-vertex",
                                 "{text} could be one more option or a vertex of its own. Put a comma before "
                                 "an option, or give the vertex a line.",
                                 {in_.quote(name.place)}));
    }
    if (name.text.find(" -> ") != std::string::npos) {
      in_.fail(name.place, fault("all-in-quotes",
                                 "{text} is all in quotes, so it would be one name. Take the quotes away.",
                                 {in_.quote(name.place)}));
    }
    lone_vertex(name);
  }

  // "a -> b, b -> c" is two moves, where "s -> a, b -> t" is a diamond. A name that comes twice tells which.
  bool commas_part_moves(std::size_t start) {
    if (commas_part_moves_) return *commas_part_moves_;
    const Cursor resume = in_;
    KeyTable seen;
    bool repeats = false;
    Names names;
    for (in_.go_to(start);; in_.advance()) {
      read_names(names, false);
      for (const Name& name : names) repeats = !seen.add(name.text) || repeats;
      if (!is_link(in_.sign())) break;
    }
    const Stretch chain{start, in_.at()};
    note(chain, repeats ? say("{text} is read as separate moves, with commas between.", {in_.quote(chain)})
                        : say("{text} is read as one chain. For separate moves, put semicolons between them.",
                              {in_.quote(chain)}));
    in_ = resume;
    return commas_part_moves_.emplace(repeats);
  }

  void link(std::size_t start) {
    const Sign sign = in_.sign();
    const Stretch place = in_.here();
    if (sign == Sign::undirected) in_.fail_undirected(place);
    in_.advance();
    const bool bracketed = read_names(heads_, false);
    if (heads_.empty()) in_.fail(place, fault("vertex-expected", "this arrow needs a vertex after it."));
    const bool goes_on = is_link(in_.sign());
    const Name& last = heads_.back();
    if (goes_on && last.spaced() && !last.quoted && last.place.end == in_.at() && last.text.size() <= 5) {
      fail_several(last.place);  // As in "a->b b->c".
    }
    std::optional<Name> next_tail;
    if (goes_on && heads_.size() > 1 && !bracketed && commas_part_moves(start)) {
      next_tail = last;
      heads_.pop_back();
    }
    if (sign != Sign::back_arrow) connect(tails_, heads_);
    if (sign != Sign::arrow) connect(heads_, tails_);
    tails_.swap(heads_);
    if (next_tail) tails_ = {*next_tail};
  }

  void adjacency_list(std::size_t start) {
    in_.advance();
    const std::size_t list = in_.at();
    read_names(heads_, false);
    if (heads_.size() == 1 && heads_.front().spaced() && !heads_.front().quoted && tails_.front().spaced()) {
      const Stretch line{start, in_.at()};
      in_.fail(line, fault("title-or-moves",
                           "{text} could be a title, one move or several. Put # before a title, and double "
                           "quotes round names that hold spaces.",
                           {in_.quote(line)}));
    }
    if (!separated_by_commas(list)) {
      in_.go_to(list);
      read_names(heads_, true);
    }
    if (heads_.size() == 1 && !heads_.front().quoted && is_among(heads_.front().text, " - – — ∅ (none) ")) {
      heads_.clear();
    }
    if (heads_.empty()) {
      for (const Name& name : tails_) lone_vertex(name);
      return;
    }
    const bool first = builder_.names().size() == 0;
    connect(tails_, heads_);
    if (first && !tails_.front().quoted) opening_list_ = {{start, in_.at()}, builder_.names().size()};
  }

  [[nodiscard]] bool separated_by_commas(std::size_t list) const {
    Cursor gap = in_;
    gap.go_to(heads_.empty() ? list : heads_.front().place.end);
    gap.skip(bit(Sign::space));
    return gap.sign() == Sign::comma || gap.sign() == Sign::tab;
  }

  [[nodiscard]] bool is_header(const Names& tails, const Names& heads) const {
    return expects_header_ && !one_line_ && tails.size() == 1 && heads.size() == 1 && at_statement_end() &&
           !tails.front().quoted && is_among(tails.front().text, " from source vertex node position ") &&
           is_among(heads.front().text, " to target option options moves successors neighbours neighbors ");
  }

  Vertex end_of_arrow(const Name& name) {
    const Vertex known = builder_.names().size();
    const Vertex end = vertex(name);
    if (end == known && !name.quoted && is_among(name.text, " none nothing ∅ ")) {
      note(name.place, say("{text} is read as a vertex. For a position with no move, leave it out.",
                           {in_.quote(name.place)}));
    }
    if (name.spaced() && !name.quoted) {
      has_spaced_names_ = true;
      if (end == known) spaced_.push_back({end, name.place, true, false});
    }
    return end;
  }

  void connect(const Names& tails, const Names& heads) {
    if (is_header(tails, heads)) return skip_header(tails.front(), heads.front());
    expects_header_ = false;
    has_arrows_ = true;
    for (const Name& tail : tails) {
      const Vertex from = end_of_arrow(tail);
      for (const Name& head : heads) builder_.arrow(from, end_of_arrow(head));
    }
  }

  // "Title: my game" above a graph of arrows reads as a list, but shares no vertex with the rest.
  void doubt_opening_list(const Graph& graph) const {
    const auto [place, count] = opening_list_;
    if (count == 0 || count == graph.size() || graph.names[0].size() <= 3) return;
    for (Vertex vertex = 0; vertex < count; ++vertex) {
      if (graph.parents[vertex].size() != (vertex == 0 ? 0U : 1U)) return;
      if (vertex > 0 && !graph.options[vertex].empty()) return;
    }
    if (graph.options[0].size() != count - 1) return;
    if (!has_arrow_signs_ && graph.names[count].size() > 3) return;
    in_.fail(place, fault("title-or-moves",
                          "{text} could be a title or a list of moves. Put # before a title, or double "
                          "quotes round the first name.",
                          {in_.quote(place)}));
  }

  void settle_doubts(const Graph& graph) override {
    Reader::settle_doubts(graph);
    doubt_opening_list(graph);
    for (const Doubt& doubt : spaced_) {
      if (may_be_several(graph, doubt.vertex)) fail_several(doubt.place);
    }
  }

  [[noreturn]] void fail_several(Stretch place) const {
    in_.fail(
        place,
        fault("one-name-or-several",
              "{text} could be one name or several. Put commas between names, or double quotes round one.",
              {in_.quote(place)}));
  }

  bool expects_header_;
  bool one_line_ = false;
  bool has_arrow_signs_ = false;
  std::optional<bool> commas_part_moves_;  // In this statement, once it has been decided.
  Names tails_;
  Names heads_;
  std::pair<Stretch, Vertex> opening_list_{};  // Where it is, and how many vertices it names.
};

}  // namespace

std::unique_ptr<Reader> list_reader(std::string_view text, bool allow_header) {
  return std::make_unique<ListReader>(text, allow_header);
}

}  // namespace grundy::graph_text
