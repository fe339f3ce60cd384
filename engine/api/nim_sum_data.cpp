#include "api/nim_sum_data.hpp"

#include <algorithm>
#include <bit>
#include <string>

namespace grundy {
namespace {

constexpr std::size_t fewest_columns = 4;

// `surviving` has the bits of the powers that do not cancel.
Data describe_row(std::uint64_t value, std::size_t columns, std::uint64_t surviving) {
  std::string binary;
  Data powers = Data::List{};
  for (std::size_t column = columns; column-- > 0;) {
    const std::uint64_t power = std::uint64_t{1} << column;
    binary += (value & power) != 0 ? '1' : '0';
    if ((value & power) == 0) continue;
    powers.push(Data().set("power", Data::decimal(power)).set("cancelled", (surviving & power) == 0));
  }
  return Data().set("value", Data::decimal(value)).set("binary", binary).set("powers", powers);
}

}  // namespace

Data describe_nim_sum(std::span<const Nimber> terms) {
  std::uint64_t all_bits = 0;
  for (const Nimber term : terms) all_bits |= index_of(term);
  const auto columns = std::max<std::size_t>(fewest_columns, 64 - std::countl_zero(all_bits));
  const std::uint64_t total = index_of(nim_sum(terms));

  // Of an odd number of equal powers, the first is the one that is left.
  std::uint64_t unclaimed = total;
  const Data rows = Data::list_of(terms, [&](Nimber term) {
    const std::uint64_t value = index_of(term);
    Data row = describe_row(value, columns, unclaimed);
    unclaimed &= ~value;
    if ((value ^ total) < value) row.set("reduceTo", Data::decimal(value ^ total));
    return row;
  });
  Data places = Data::List{};
  for (std::size_t column = columns; column-- > 0;) places.push(Data::decimal(std::uint64_t{1} << column));
  return Data()
      .set("places", places)
      .set("terms", rows)
      .set("total", describe_row(total, columns, total))
      .set("outcome", total == 0 ? "P" : "N");
}

}  // namespace grundy
