// The infinite subtraction sets: squares, primes, Fibonacci numbers and powers. Arguments go up to a little
// past `largest_heap`.
#pragma once

#include <optional>

#include "core/nimber.hpp"

namespace grundy {

bool is_prime(Heap number);

// The least member of the set that is at least `number`.
Heap next_square(Heap number);
Heap next_prime(Heap number);
Heap next_fibonacci(Heap number);
// Nothing if it is past `largest_heap`.
std::optional<Heap> next_power(Heap base, Heap number);

}  // namespace grundy
