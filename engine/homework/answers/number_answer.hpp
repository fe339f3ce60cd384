// Reads an answer that is one whole number: "2", "mex = two", "∗12", "period 3, preperiod 8".
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace grundy {

struct NimberAnswer {
  std::uint64_t index = 0;
  std::vector<std::uint64_t> terms;  // Largest first. There are several if it was left as a sum.
};

NimberAnswer read_nimber_answer(std::string_view answer);
// Fails unless each side of its equation names the question, or is working that comes to the same number.
// A position that `has_parts` may also be worked out as a mex or a sum of their values.
void check_working(std::string_view answer, const NimberAnswer& read, const std::vector<std::string>& names,
                   bool has_parts);

enum class PeriodPart : std::uint8_t { period, preperiod };

std::uint64_t read_period_answer(std::string_view answer, PeriodPart wanted);

}  // namespace grundy
