// A growing row of Grundy values, each stored in as few bytes as the largest needs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>

namespace grundy {

class ValueRow {
 public:
  ValueRow() = default;
  explicit ValueRow(unsigned least_width) : width_(least_width) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  // Bytes for each value: 1, 2 or 4.
  [[nodiscard]] unsigned width() const { return width_; }
  // The least power of 2 above every value, which is also above every nim-sum of them.
  [[nodiscard]] std::size_t bound() const { return bound_; }
  [[nodiscard]] std::size_t bytes() const { return capacity_ * width_; }

  // For loops that know the width.
  template <class Cell>
  [[nodiscard]] const Cell* cells() const {
    return static_cast<const Cell*>(cells_.get());
  }

  // Calls `use` with a pointer to the cells, of their own type.
  template <class Use>
  void visit(Use use) const {
    if (width_ == 1) return use(cells<std::uint8_t>());
    return width_ == 2 ? use(cells<std::uint16_t>()) : use(cells<std::uint32_t>());
  }

  [[gnu::always_inline]] std::uint32_t operator[](std::size_t heap) const {
    if (width_ == 1) return cells<std::uint8_t>()[heap];
    return width_ == 2 ? cells<std::uint16_t>()[heap] : cells<std::uint32_t>()[heap];
  }

  // The value must be below 2^31.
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
  std::size_t bound_ = 1;
};

}  // namespace grundy
