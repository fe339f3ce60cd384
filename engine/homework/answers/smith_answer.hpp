// Reads one of Smith's values for each vertex: "2", "inf", "∞(0,1)", "∞_{0,1}" or "∞₀₁".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace grundy {

struct SmithEntry {
  bool operator==(const SmithEntry& other) const = default;

  std::optional<std::uint64_t> value;     // Nothing if it is infinite.
  std::vector<std::uint64_t> subscripts;  // Ascending.
};

// In the order of `names`, from any list or table that `read_cells_answer` reads. Where no subscript can have
// two digits, the commas between them may be left out.
std::vector<SmithEntry> read_smith_answer(std::string_view answer, const std::vector<std::string>& names,
                                          bool single_digits);

}  // namespace grundy
