// Reads one number, nimber or multiple of up or of a higher up, or these run together, as in 1½↑*.
#pragma once

#include <optional>

#include "core/message.hpp"
#include "notation/scanner.hpp"
#include "partizan/form.hpp"

namespace grundy {

bool starts_number(Scanner& in);
bool starts_infinitesimal(Scanner& in);

// A minus sign in front belongs to the number alone: −1↑ is −1 + ↑.
Form read_compact(Scanner& in, bool negative_number);

// The whole text as a number with a decimal comma, such as 2,5. If it is not one, nothing is read.
std::optional<Form> read_decimal_comma(Scanner& in);

// A syntax error for what was read since the mark, which offers both readings, a sentence for each.
[[noreturn]] void fail_ambiguous(const Scanner& in, Scanner::Mark from, const Message& first,
                                 const Message& second);

}  // namespace grundy
