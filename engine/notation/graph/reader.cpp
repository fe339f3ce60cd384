#include "notation/graph/reader.hpp"

#include <utility>

#include "core/text.hpp"

namespace grundy::graph_text {

Reader::~Reader() = default;

bool is_isolated(const Graph& graph, Vertex vertex) {
  return graph.options[vertex].empty() && graph.parents[vertex].empty();
}

bool may_be_several(const Graph& graph, Vertex vertex) {
  if (!graph.options[vertex].empty() && !graph.parents[vertex].empty()) return false;
  constexpr Signs gaps = blanks | bit(Sign::comma) | bit(Sign::semicolon);
  bool all_short = true;
  for (Cursor words(graph.names[vertex]); !ends_line(words.sign()); words.skip(gaps)) {
    const Name word = words.bare_name(gaps, false);
    if (word.text == "+") return false;
    if (graph.names.find(word.text)) return true;
    all_short = all_short && utf16_length(word.text) <= 2;
  }
  return all_short;
}

Vertex Reader::vertex(const Name& name) {
  if (name.text.empty()) in_.fail(name.place, fault("vertex-expected", "a vertex needs a name."));
  return builder_.vertex(name.text);
}

void Reader::lone_vertex(const Name& name) {
  const Vertex lone = vertex(name);
  if (!name.quoted && (name.spaced() || !has_arrows_)) {
    lone_.push_back({lone, name.place, name.spaced(), !has_arrows_});
  }
}

void Reader::skip_header(const Name& from, const Name& to) {
  header_ = {from.text, to.text};
  const Stretch line = in_.line_around(from.place.start);
  note(line, say("{text} is read as a header.", {in_.quote(line)}));
}

bool Reader::header_was_a_move() const {
  for (const std::string& name : header_) {
    if (builder_.names().find(name)) return true;
  }
  return false;
}

void Reader::note(Stretch stretch, const Message& sentence) {
  constexpr std::size_t most_notes = 5;
  if (notes_.size() < most_notes) notes_.push_back(in_.about(stretch, sentence));
}

void Reader::fail_title(Stretch stretch) const {
  in_.fail(stretch, fault("title-or-vertex",
                          "{text} could be a title or a vertex with no arrows. Put # before a title, double "
                          "quotes round a name, and -> between the ends of a move.",
                          {in_.quote(stretch)}));
}

void Reader::settle_doubts(const Graph& graph) {
  for (const Doubt& doubt : lone_) {
    if (!is_isolated(graph, doubt.vertex)) continue;
    if (doubt.spaced && (doubt.at_top || !has_spaced_names_)) fail_title(doubt.place);
    if (doubt.at_top && has_arrows_ && graph.names[doubt.vertex].size() > 3) {
      note(doubt.place, say("{text} is read as a vertex with no arrows. If it is a title, put # before it.",
                            {in_.quote(doubt.place)}));
    }
  }
  // Programming contests put the number of vertices or of edges first.
  const bool few_on_top = lone_.size() < 3 || !lone_[2].at_top;
  if (!has_arrows_ || lone_.empty() || !lone_[0].at_top || !few_on_top) return;
  const std::string_view first = graph.names[lone_[0].vertex];
  const std::size_t size = graph.size();
  for (const std::size_t count : {std::size_t{graph.arrow_count()}, size, size - 1}) {
    if (first == cat({count}))
      return note(lone_[0].place, say("{text} is read as a vertex. If it is a count, put # before it.",
                                      {in_.quote(lone_[0].place)}));
  }
}

GraphReading Reader::finish() {
  Graph graph = builder_.finish();
  settle_doubts(graph);
  if (graph.arrow_count() == 0 && !lone_.empty() &&
      graph.names[lone_[0].vertex].find_first_of("-,>") != std::string::npos) {
    note(lone_[0].place,
         say("{text} is read as the name of a vertex. Write a move as a -> b.", {in_.quote(lone_[0].place)}));
  }
  return {std::move(graph), std::move(notes_)};
}

}  // namespace grundy::graph_text
