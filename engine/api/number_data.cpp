#include "api/number_data.hpp"

#include <utility>

#include "core/error.hpp"

namespace grundy {

std::uint64_t within_limit(std::uint64_t number, std::uint64_t most, const Message& what) {
  if (number > most)
    fail_limit(fault("number-too-large", "{what} can be at most {most, number}.", {what, most}));
  return number;
}

Data describe_values(std::vector<std::uint32_t> values) {
  std::uint32_t bits = 0;
  for (const std::uint32_t value : values) bits |= value;
  if (bits <= UINT8_MAX) return std::vector<std::uint8_t>(values.begin(), values.end());
  if (bits <= UINT16_MAX) return std::vector<std::uint16_t>(values.begin(), values.end());
  return {std::move(values)};
}

Data describe_row(const ValueRow& row) {
  std::vector<std::uint32_t> values(row.size());
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = row[i];
  return describe_values(std::move(values));
}

}  // namespace grundy
