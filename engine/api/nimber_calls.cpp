// Nim-addition and nim-multiplication: their tables, and the working of one sum or product.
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

std::vector<Nimber> powers_in(std::uint64_t number) {
  std::vector<Nimber> powers;
  for (std::uint64_t power = largest_table; power > 0; power /= 2) {
    if ((number & power) != 0) powers.push_back(Nimber{power});
  }
  return powers;
}

Data product_call(const Data& args, Session& /*session*/, Work& /*work*/) {
  const std::uint64_t a = args.whole("a");
  const std::uint64_t b = args.whole("b");
  if (a >= largest_table || b >= largest_table)
    fail_limit(fault("number-too-large", "A factor must be less than {bound}.", {largest_table}));
  Data pairs = Data::List{};
  std::vector<Nimber> products;
  for (const Nimber left : powers_in(a)) {
    for (const Nimber right : powers_in(b)) {
      pairs.push(Data::list_of(std::array{index_of(left), index_of(right)}));
      products.push_back(nim_product(left, right));
    }
  }
  return Data().set("pairs", pairs).set("sum", describe_nim_sum(products));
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
  static constexpr auto calls =
      std::to_array<Call>({{"nimSum", sum_call}, {"nimProduct", product_call}, {"nimTable", nim_table_call}});
  return calls;
}

}  // namespace grundy
