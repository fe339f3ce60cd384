// The moves from one heap.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "impartial/heap_rule.hpp"

namespace grundy {

struct HeapOption {
  // The heaps that are left: none empty, in ascending order.
  [[nodiscard]] std::span<const Heap> parts() const { return {heaps.data(), count}; }
  bool operator==(const HeapOption& other) const = default;

  Heap taken = 0;
  std::array<Heap, 3> heaps{};  // Those past `count` are 0.
  std::uint8_t count = 0;
};

// Visits each option once, by amount taken, then number of parts, then parts, until `visit` returns false.
// Returns whether it came to the end. It is lazy, so the first few options of any heap are cheap.
bool for_each_option(const HeapRule& rule, Heap heap, const std::function<bool(const HeapOption&)>& visit);

// All options in that order, or a `limit` error if there are more than a million.
std::vector<HeapOption> options_of(const HeapRule& rule, Heap heap);

// The number of options, or `most` if there are at least so many.
std::uint64_t count_options(const HeapRule& rule, Heap heap, std::uint64_t most);

// Whether one move can turn the heap into these parts, given in any order. Parts of 0 are ignored.
bool is_option(const HeapRule& rule, Heap heap, std::span<const Heap> parts);

}  // namespace grundy
