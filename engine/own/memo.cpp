#include "own/memo.hpp"

#include <algorithm>
#include <cstring>
#include <optional>

namespace grundy {
namespace {

template <class Sides>
bool covered(const Sides& sides, language::State state) {
  return std::equal(state.begin(), state.end(), sides.begin(), [](language::Whole number, std::size_t side) {
    return number < static_cast<language::Whole>(side);
  });
}

}  // namespace

void Memo::set(State state, std::uint32_t value) {
  if (!has_boxes_ && ShortTable::takes(state)) {
    boards_.set(state, value);
  } else if (std::uint32_t* cell = make_room(state)) {
    *cell = value;
  } else {
    others_.set(others_.id_of(bytes_of(state)), value);
  }
}

std::uint32_t Memo::look_further(State state) {
  if (any_order_ && !std::is_sorted(state.begin(), state.end())) {
    sorted_.assign(state.begin(), state.end());
    std::sort(sorted_.begin(), sorted_.end());
    const std::uint32_t value = get(sorted_);
    if (std::uint32_t* cell = value < open ? make_room(state) : nullptr) *cell = value;
    return value;
  }
  if (const std::uint32_t* cell = cell_of(state)) return *cell;
  const std::optional<KeyTable::Id> id = others_.find(bytes_of(state));
  return id ? static_cast<std::uint32_t>(others_.value(*id)) : unknown;
}

std::uint32_t* Memo::make_room(State state) {
  if (std::uint32_t* cell = cell_of(state)) return cell;
  if (!has_boxes_ || state.size() - 1 >= most_axes) return nullptr;
  const double most_cells = state.size() <= 2 ? 9e6 : 4e6;
  Box& box = boxes_[state.size() - 1];
  // With room to spare if there is any, so that it seldom has to grow.
  for (const Whole spare : {2, 8, 64}) {
    Sides sides = box.sides;
    double cells = 1;
    for (std::size_t axis = 0; axis < state.size(); ++axis) {
      const auto side = static_cast<Whole>(sides[axis]);
      const Whole needed =
          state[axis] < side ? side : state[axis] + 1 + (side == 0 ? 0 : state[axis] / spare);
      cells *= static_cast<double>(needed);
      sides[axis] = static_cast<std::size_t>(needed);
    }
    if (cells > most_cells) continue;
    resize(box, sides, state.size());
    return cell_of(state);
  }
  return nullptr;
}

void Memo::resize(Box& box, const Sides& sides, std::size_t axes) {
  std::size_t count = 1;
  for (std::size_t axis = 0; axis < axes; ++axis) count *= sides[axis];
  std::vector<std::uint32_t> cells(count, unknown);
  const std::size_t row_length = box.sides[axes - 1];
  for (std::size_t row = 0; row * row_length < box.cells.size(); ++row) {
    std::size_t place = 0;
    std::size_t scale = sides[axes - 1];
    for (std::size_t axis = axes - 1, rest = row; axis-- > 0; rest /= box.sides[axis]) {
      place += rest % box.sides[axis] * scale;
      scale *= sides[axis];
    }
    std::copy_n(&box.cells[row * row_length], row_length, &cells[place]);
  }
  const Sides before = box.sides;
  box_bytes_ += (count - box.cells.size()) * sizeof(std::uint32_t);
  box = {sides, std::move(cells)};
  // It may now cover positions that it had no room for.
  language::Words state(axes);
  for (KeyTable::Id id = 0; id < others_.size(); ++id) {
    if (others_.key(id).size() != axes * sizeof(Whole)) continue;
    std::memcpy(state.data(), others_.key(id).data(), others_.key(id).size());
    if (std::uint32_t* cell = covered(before, state) ? nullptr : cell_of(state))
      *cell = static_cast<std::uint32_t>(others_.value(id));
  }
}

Memo::Lane Memo::lane(State first, const Whole* step, Whole count) const {
  if (!has_boxes_ || first.size() - 1 >= most_axes) return {};
  const Box& box = boxes_[first.size() - 1];
  Whole index = 0;
  Whole stride = 0;
  for (std::size_t axis = 0; axis < first.size(); ++axis) {
    const auto side = static_cast<Whole>(box.sides[axis]);
    if (first[axis] >= side || first[axis] + (count - 1) * step[axis] >= side) return {};
    index = index * side + first[axis];
    stride = stride * side + step[axis];
  }
  return {&box.cells[static_cast<std::size_t>(index)], static_cast<std::ptrdiff_t>(stride)};
}

}  // namespace grundy
