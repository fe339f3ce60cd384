// Tells whether a text is a table, and what stands between its cells.
#pragma once

#include <optional>

#include "notation/graph/cursor.hpp"

namespace grundy::graph_text {

// Nothing if the text is no table. A first line that names the separator is passed over.
std::optional<Sign> find_separator(Cursor& start);

}  // namespace grundy::graph_text
