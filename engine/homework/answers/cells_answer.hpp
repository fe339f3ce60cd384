// Reads an answer with one entry for each cell: a row of values, or the labels of a graph.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace grundy {

// An entry is a Grundy value, or else a place in these letters.
inline constexpr std::string_view outcome_entries = "PND";

// With `wins`, L and W are read too, and are written for P and N.
enum class Entries : std::uint8_t { values, outcomes, wins };

// The entries in the order of `names`, from "0 0 1", "0,0,1", "001", "PPN", "a=0, b=1" or "G(0) = 0; G(1) =
// 1".
std::vector<std::uint64_t> read_cells_answer(std::string_view answer, const std::vector<std::string>& names,
                                             Entries entries);
void check_entry_count(std::size_t given, std::size_t count);
[[noreturn]] void fail_blank(std::string_view name);

std::string entry_text(std::uint64_t entry, Entries entries);

}  // namespace grundy
