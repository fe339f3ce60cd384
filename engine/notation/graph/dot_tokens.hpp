// The names, strings and comments of Graphviz DOT.
#pragma once

#include <string_view>

#include "notation/graph/cursor.hpp"

namespace grundy::graph_text {

// Spaces, line ends and comments.
void skip_gaps(Cursor& in);
// A name, a number or a string, and the gap after it. If none is here, its place is empty.
Name read_id(Cursor& in);
bool is_keyword(const Name& id, std::string_view words);

}  // namespace grundy::graph_text
