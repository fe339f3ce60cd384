// Reads an answer that is one whole number: "2", "mex = two", "∗12", "period 3, preperiod 8".
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace grundy {

struct NimberAnswer {
  std::uint64_t index = 0;
  std::vector<std::uint64_t> terms;  // Largest first. There are several if it was left as a sum.
};

// Where the question is about one heap, G of that heap names the answer.
NimberAnswer read_nimber_answer(std::string_view answer, std::optional<std::uint64_t> heap = std::nullopt);

enum class PeriodPart : std::uint8_t { period, preperiod };

std::uint64_t read_period_answer(std::string_view answer, PeriodPart wanted);

}  // namespace grundy
