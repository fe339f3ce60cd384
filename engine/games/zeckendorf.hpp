// Whole numbers as sums of Fibonacci numbers, which decide Wythoff's game and Fibonacci Nim.
#pragma once

#include <vector>

#include "core/nimber.hpp"

namespace grundy {

struct FibonacciTerm {
  Heap size;
  Heap before;      // The Fibonacci number before it, which for 1 is 1.
  bool even_place;  // Among 1, 2, 3, 5, 8, …, counted from 0.
};

// Zeckendorf's sum: the one way to make the number with no two terms equal or neighbours. The largest is
// first.
std::vector<FibonacciTerm> zeckendorf(Heap number);

}  // namespace grundy
