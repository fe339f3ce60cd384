// Nim-addition and nim-multiplication: their tables, and the working of one sum.
#include <array>
#include <vector>

#include "api/calls.hpp"
#include "api/nim_sum_data.hpp"
#include "core/error.hpp"
#include "notation/nimber_list.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

// The nimbers below 256 are a field, so every entry fits in a byte.
constexpr std::uint64_t largest_table = 256;

Data sum_call(const Data& args, Session& /*session*/, Work& /*work*/) {
  return describe_nim_sum(args.read("heaps", parse_nimber_list));
}

std::uint64_t parse_size(std::string_view text) {
  Scanner in(text);
  const std::uint64_t size = in.whole(say("the table's size"), largest_table);
  if (size == 0) in.fail_from(0, fault("empty-table", "The table needs at least one row."));
  in.expect_end();
  return size;
}

Data nim_table_call(const Data& args, Session& /*session*/, Work& /*work*/) {
  const std::uint64_t size = args.read("size", parse_size);
  const bool multiply = args.flag("multiply");
  std::vector<std::uint8_t> entries;
  for (std::uint64_t row = 0; row < size; ++row) {
    for (std::uint64_t column = 0; column < size; ++column) {
      const Nimber a{row};
      const Nimber b{column};
      entries.push_back(static_cast<std::uint8_t>(multiply ? nim_product(a, b) : nim_sum(a, b)));
    }
  }
  return Data().set("size", size).set("entries", entries);
}

}  // namespace

std::span<const Call> nimber_calls() {
  static constexpr auto calls = std::to_array<Call>({{"nimSum", sum_call}, {"nimTable", nim_table_call}});
  return calls;
}

}  // namespace grundy
