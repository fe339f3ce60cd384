#include "core/random.hpp"

namespace grundy {

Random::Random(std::string_view seed) : state_(0xCBF29CE484222325) {
  for (const char letter : seed) state_ = (state_ ^ static_cast<unsigned char>(letter)) * 0x100000001B3;
}

std::uint64_t Random::next() {
  state_ += 0x9E3779B97F4A7C15;
  std::uint64_t mixed = state_;
  mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9;
  mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EB;
  return mixed ^ (mixed >> 31U);
}

std::uint64_t Random::below(std::uint64_t bound) {
  // Dropping the first 2^64 mod bound draws leaves a whole number of cycles.
  const std::uint64_t surplus = (0 - bound) % bound;
  std::uint64_t draw = next();
  while (draw < surplus) draw = next();
  return draw % bound;
}

std::int64_t Random::between(std::int64_t low, std::int64_t high) {
  const auto start = static_cast<std::uint64_t>(low);
  const std::uint64_t count = static_cast<std::uint64_t>(high) - start + 1;
  return static_cast<std::int64_t>(start + (count == 0 ? next() : below(count)));
}

}  // namespace grundy
