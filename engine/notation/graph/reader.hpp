// What the readers of the three forms of graph share.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/message.hpp"
#include "notation/graph/cursor.hpp"
#include "notation/graph_notation.hpp"

namespace grundy::graph_text {

// How many lines at the top decide the form of a text.
inline constexpr int sampled_lines = 50;

class Reader {
 public:
  explicit Reader(Cursor start) : in_(start) {}
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  virtual ~Reader();

  // Reads a statement or a row. False when there is none left.
  virtual bool step() = 0;
  // Whether the header that was skipped names vertices after all, so that the text must be read again.
  [[nodiscard]] bool header_was_a_move() const;
  // Fails if some line could as well have meant something else.
  GraphReading finish();
  [[nodiscard]] std::size_t at() const { return in_.at(); }

 protected:
  Vertex vertex(const Name& name);
  // A name alone on its line, which may be a title or a footer if no arrow ever meets it.
  void lone_vertex(const Name& name);
  void skip_header(const Name& from, const Name& to);
  void note(Stretch stretch, const Message& sentence);
  virtual void settle_doubts(const Graph& graph);
  [[noreturn]] void fail_title(Stretch stretch) const;

  Cursor in_;
  GraphBuilder builder_;
  bool has_arrows_ = false;
  bool has_spaced_names_ = false;  // At the ends of arrows.

  struct Doubt {
    Vertex vertex;
    Stretch place;
    bool spaced;
    bool at_top;
  };
  std::vector<Doubt> lone_;
  std::vector<Doubt> spaced_;  // Names that may be several.

 private:
  std::vector<std::string> header_;
  Messages notes_;
};

bool is_isolated(const Graph& graph, Vertex vertex);
// "game over" is one name. But "b c" may be two, as may any name with a word that is itself a vertex, unless
// arrows both come to it and leave it.
bool may_be_several(const Graph& graph, Vertex vertex);

// Each is null unless the text has its form.
std::unique_ptr<Reader> dot_reader(std::string_view text);
std::unique_ptr<Reader> table_reader(std::string_view text, bool allow_header);
// Arrows and adjacency lists, which is the form of any other text.
std::unique_ptr<Reader> list_reader(std::string_view text, bool allow_header);

}  // namespace grundy::graph_text
