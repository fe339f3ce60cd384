#include "notation/graph_notation.hpp"

#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "notation/graph/reader.hpp"

namespace grundy {
namespace {

using graph_text::Reader;

std::unique_ptr<Reader> reader_for(std::string_view text, bool allow_header) {
  if (text.size() > longest_graph_text) {
    fail_limit(cat({"This text is too long: the limit is ", with_commas(longest_graph_text), " bytes."}));
  }
  if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
    graph_text::Cursor(text).fail({zero, zero + 1}, "this is not plain text. Save it as CSV or text, in UTF-8.");
  }
  if (auto reader = graph_text::dot_reader(text)) return reader;
  if (auto reader = graph_text::table_reader(text, allow_header)) return reader;
  return graph_text::list_reader(text, allow_header);
}

struct Reading {
  std::unique_ptr<Reader> reader;
  std::optional<GraphReading> result;

  GraphReading& resume(std::string_view text, Work& work) {
    if (!result && !reader) reader = reader_for(text, true);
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

const GraphReading& read_graph(std::string_view text, Work& work) { return work.kept<Reading>().resume(text, work); }

}  // namespace grundy
