// The higher ups as they are typed: ^<3> or ↑³ for the third power, and ^[3] for the sum of the first three.
#pragma once

#include <optional>
#include <string>

#include "notation/scanner.hpp"
#include "partizan/uptimal.hpp"

namespace grundy {

// What follows an up arrow, as the digits of that one term. If there is no such thing, nothing is read.
// After any arrow but the caret itself, LaTeX's ^2 and ^{[2]} are read too.
std::optional<UpDigits> read_up_power(Scanner& in, bool after_caret);

// "1^[2]*", "3.v<2>", "^^+^<2>".
std::string format(const Uptimal& uptimal);

// The spelling above, for a value that is an uptimal and is not written as one by `format`.
std::optional<std::string> uptimal_name(Game game, GameStore& store, Work& work);

}  // namespace grundy
