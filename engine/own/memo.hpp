// The value of each position that a search has met: in an array where the numbers are small, and else by key.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/key_table.hpp"
#include "language/mover.hpp"
#include "own/short_table.hpp"

namespace grundy {

class Memo {
 public:
  using State = language::State;
  using Whole = language::Whole;

  // Neither is a value. A position is `open` while it waits for its options.
  static constexpr std::uint32_t open = UINT32_MAX - 1;
  static constexpr std::uint32_t unknown = UINT32_MAX;

  explicit Memo(const language::Rulebook& book)
      : has_boxes_(!book.on_squares()), any_order_(book.any_order) {}

  // Under `any order`, the numbers may be in any order here, and must be ascending in `set`.
  std::uint32_t get(State state) {
    if (!has_boxes_ && ShortTable::takes(state)) return boards_.get(state);
    const std::uint32_t* cell = cell_of(state);
    return cell != nullptr && (*cell < open || !any_order_) ? *cell : look_further(state);
  }
  void set(State state, std::uint32_t value);

  // The cells of positions that go by equal steps, if the array holds them all. Under `any order` a cell may
  // be `unknown` until `get` has been asked for it.
  struct Lane {
    const std::uint32_t* first = nullptr;
    std::ptrdiff_t stride = 0;
  };
  [[nodiscard]] Lane lane(State first, const Whole* step, Whole count) const;

  [[nodiscard]] std::size_t bytes() const { return box_bytes_ + boards_.bytes() + others_.bytes(); }

 private:
  static constexpr std::size_t most_axes = 8;
  using Sides = std::array<std::size_t, most_axes>;

  // It grows as it is needed, up to some millions of cells.
  struct Box {
    Sides sides{};
    std::vector<std::uint32_t> cells;
  };

  std::uint32_t* cell_of(State state) {
    if (!has_boxes_ || state.size() - 1 >= most_axes) return nullptr;
    Box& box = boxes_[state.size() - 1];
    std::size_t index = 0;
    for (std::size_t axis = 0; axis < state.size(); ++axis) {
      if (state[axis] >= static_cast<Whole>(box.sides[axis])) return nullptr;
      index = index * box.sides[axis] + static_cast<std::size_t>(state[axis]);
    }
    return &box.cells[index];
  }

  std::uint32_t look_further(State state);
  std::uint32_t* make_room(State state);
  void resize(Box& box, const Sides& sides, std::size_t axes);

  bool has_boxes_;
  bool any_order_;
  std::array<Box, most_axes> boxes_;
  std::size_t box_bytes_ = 0;
  ShortTable boards_;
  KeyTable others_;
  language::Words sorted_;
};

inline std::string_view bytes_of(language::State state) {
  return {reinterpret_cast<const char*>(state.data()), state.size_bytes()};
}

}  // namespace grundy
