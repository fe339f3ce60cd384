// Random numbers that are the same on every toolchain. Homework variants hang on them: never change a result.
#pragma once

#include <cstdint>
#include <string_view>

namespace grundy {

// Steele, Lea and Flood's SplitMix64.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}
  // Seeds from the FNV-1a hash of the text.
  explicit Random(std::string_view seed);

  std::uint64_t next();
  // Uniform in [0, bound), for bound > 0.
  std::uint64_t below(std::uint64_t bound);
  // Uniform in [low, high].
  std::int64_t between(std::int64_t low, std::int64_t high);

 private:
  std::uint64_t state_;
};

}  // namespace grundy
