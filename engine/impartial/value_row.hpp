// A growing row of Grundy values, each stored in as few bytes as the largest needs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>

namespace grundy {

class ValueRow {
 public:
  // Vector loads may reach this many bytes past the last value.
  static constexpr std::size_t slack = 512;

  [[nodiscard]] std::size_t size() const { return size_; }
  // Bytes for each value: 1, 2 or 4.
  [[nodiscard]] unsigned width() const { return width_; }
  [[nodiscard]] std::uint32_t largest() const { return largest_; }
  [[nodiscard]] std::size_t bytes() const { return capacity_ * width_; }

  // For loops that know the width.
  template <class Cell>
  [[nodiscard]] const Cell* cells() const {
    return static_cast<const Cell*>(cells_.get());
  }

  [[gnu::always_inline]] std::uint32_t operator[](std::size_t heap) const {
    if (width_ == 1) return cells<std::uint8_t>()[heap];
    return width_ == 2 ? cells<std::uint16_t>()[heap] : cells<std::uint32_t>()[heap];
  }

  void push_back(std::uint32_t value);

 private:
  struct Free {
    void operator()(void* cells) const { std::free(cells); }
  };

  void reallocate(std::size_t capacity, unsigned width);
  void store(std::size_t heap, std::uint32_t value);

  std::unique_ptr<void, Free> cells_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
  unsigned width_ = 1;
  std::uint32_t largest_ = 0;
};

}  // namespace grundy
