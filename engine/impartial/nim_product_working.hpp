// A nim-product as it is done by hand: each power of 2 in one factor by each in the other, nim-added.
//
// A power of 2 is a product of different Fermat powers 2, 4, 16, 256, …. Different ones multiply as usual,
// and one times itself is 3/2 of it.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/nimber.hpp"

namespace grundy {

inline constexpr std::size_t most_partial_products = 64;

struct PartialProduct {
  Nimber a;
  Nimber b;
  Nimber product;
  // Whether the two share a Fermat power. If not, they multiply as usual.
  bool shares = false;
  // Equal forms on the way to the product, such as "(4 ⊗ 4) ⊗ 2". One rule alone needs none.
  std::vector<std::string> forms;
};

// There are none if a factor is 0, or if they would be more than `most_partial_products`.
std::vector<PartialProduct> partial_products(Nimber a, Nimber b);

}  // namespace grundy
