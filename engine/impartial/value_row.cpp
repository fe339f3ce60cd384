#include "impartial/value_row.hpp"

#include <algorithm>
#include <cstring>
#include <new>
#include <utility>

namespace grundy {

void ValueRow::push_back(std::uint32_t value) {
  if (value >= bound_ || size_ == capacity_) {
    while (bound_ <= value) bound_ *= 2;
    const unsigned width =
        std::max(width_, value > UINT16_MAX ? 4 : 1 + static_cast<unsigned>(value > UINT8_MAX));
    if (size_ == capacity_ || width != width_) reallocate(size_ + size_ / 2 + 64, width);
  }
  store(size_++, value);
}

void ValueRow::reallocate(std::size_t capacity, unsigned width) {
  ValueRow next;
  next.cells_.reset(std::malloc(capacity * width));
  if (!next.cells_) throw std::bad_alloc();
  next.width_ = width;
  if (width != width_) {
    for (std::size_t heap = 0; heap < size_; ++heap) next.store(heap, (*this)[heap]);
  } else if (size_ > 0) {
    std::memcpy(next.cells_.get(), cells_.get(), size_ * width);
  }
  cells_ = std::move(next.cells_);
  capacity_ = capacity;
  width_ = width;
}

void ValueRow::store(std::size_t heap, std::uint32_t value) {
  if (width_ == 1) {
    static_cast<std::uint8_t*>(cells_.get())[heap] = static_cast<std::uint8_t>(value);
  } else if (width_ == 2) {
    static_cast<std::uint16_t*>(cells_.get())[heap] = static_cast<std::uint16_t>(value);
  } else {
    static_cast<std::uint32_t*>(cells_.get())[heap] = value;
  }
}

}  // namespace grundy
