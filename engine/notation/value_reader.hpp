// Reads games as people write them: numbers, nimbers, ups, switches, tinies, braces, and sums of these.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "notation/scanner.hpp"
#include "partizan/form.hpp"

namespace grundy {

// No value that `format` writes has more.
inline constexpr std::size_t most_terms = 100'000;

// Is tried first wherever a term may start, after its sign. If a heap or a board starts there, it reads that
// one term and gives its spelling. If not it gives nothing, and the scanner is rewound for it. A word that
// `starts_value` denies is the hook's to refuse, as it knows the names of the games.
using GuestReader = std::function<std::optional<std::string>(Scanner& scanner)>;

// Whether cool(G, t), G : H and the like are read. In a student's answer a colon is punctuation.
enum class Operations : bool { refused, read };

// The whole of the text: a sum of terms with signs and brackets, or options and bars with no outer braces.
// Where the text can be read in two ways, the syntax error spells out both.
Form parse_form(std::string_view text, const GuestReader& guests = {},
                Operations operations = Operations::refused);

// As `parse_form`, but stops before the first thing that cannot continue the game.
Form read_form(Scanner& scanner, const GuestReader& guests = {});

// Whether a value starts here, such as 3, {, *, v, up, star or Tiny. It reads nothing.
bool starts_value(Scanner& scanner);

}  // namespace grundy
