#include "notation/graph_notation.hpp"

#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "notation/graph/reader.hpp"
#include "notation/position_notation.hpp"
#include "positions/position_graph.hpp"

namespace grundy {
namespace {

using graph_text::Reader;

std::unique_ptr<Reader> reader_for(std::string_view text, bool allow_header) {
  if (text.size() > longest_graph_text) {
    fail_limit(fault("text-too-long", "This text is too long: the limit is {most, number} bytes.",
                     {longest_graph_text}));
  }
  if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
    graph_text::Cursor(text).fail(
        {zero, zero + 1}, fault("not-text", "this is not plain text. Save it as CSV or text, in UTF-8."));
  }
  if (auto reader = graph_text::dot_reader(text)) return reader;
  if (auto reader = graph_text::table_reader(text, allow_header)) return reader;
  return graph_text::list_reader(text, allow_header);
}

// One line such as "nim(1,2,3)". If its first word is no game's, as in "f(x)", it names a vertex instead.
std::optional<Position> position_in(std::string_view text) {
  using namespace graph_text;
  constexpr std::size_t longest_position = 10'000;
  Cursor in(text);
  if (text.size() > longest_position || !in.find_content()) return std::nullopt;
  // The arrows of a game of one's own are not a graph's.
  if (text.find("}(", text.find("game{")) != std::string_view::npos) return parse_position(text);
  const std::size_t bracket = in.rest().find_first_of("({");
  const std::size_t start = utf16_length(text.substr(0, in.at()));
  if (bracket == 0 || bracket == std::string_view::npos || in.sign() != Sign::letter) return std::nullopt;
  in.skip(~(links | bit(Sign::colon) | bit(Sign::line_end) | bit(Sign::end)));
  if (in.find_content()) return std::nullopt;
  try {
    return parse_position(text);
  } catch (const Error& error) {
    if (error.code != ErrorCode::syntax || error.span.value_or(Span{}).start > start) throw;
  }
  return std::nullopt;
}

struct Reading {
  std::unique_ptr<Reader> reader;
  std::optional<GraphReading> result;

  GraphReading& resume(std::string_view text, Work& work) {
    if (!result && !reader) {
      if (const auto position = position_in(text))
        return result.emplace(GraphReading{std::move(graph_of(*position, work)), {}});
      reader = reader_for(text, true);
    }
    while (!result) {
      while (reader->step()) work.tick({reader->at(), text.size(), "bytes"});
      if (reader->header_was_a_move()) {
        reader = reader_for(text, false);
      } else {
        result = std::exchange(reader, nullptr)->finish();
      }
    }
    return *result;
  }
};

}  // namespace

Graph read_graph(std::string_view text) {
  Work work;
  return std::move(Reading().resume(text, work).graph);
}

const GraphReading& read_graph(std::string_view text, Work& work) {
  return work.kept<Reading>().resume(text, work);
}

}  // namespace grundy
