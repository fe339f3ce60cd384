// A flat hash table from two 32-bit keys to a 32-bit value: what the store remembers its work in.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace grundy {

class PairTable {
 public:
  // No value may equal this.
  static constexpr std::uint32_t missing = UINT32_MAX;

  [[nodiscard]] std::uint32_t find(std::uint32_t a, std::uint32_t b) const;
  void set(std::uint32_t a, std::uint32_t b, std::uint32_t value);
  [[nodiscard]] std::size_t bytes() const { return slots_.size() * sizeof(Slot); }

 private:
  struct Slot {
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    std::uint32_t value = missing;
  };

  [[nodiscard]] std::size_t place_of(std::uint32_t a, std::uint32_t b) const;

  std::vector<Slot> slots_ = std::vector<Slot>(64);
  std::size_t used_ = 0;
};

}  // namespace grundy
