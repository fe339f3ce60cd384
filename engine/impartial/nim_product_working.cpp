#include "impartial/nim_product_working.hpp"

#include <cstdint>

#include "core/text.hpp"

namespace grundy {
namespace {

constexpr std::uint64_t two_to_the(unsigned exponent) { return std::uint64_t{1} << exponent; }

// The places of a number's ones, from the highest.
std::vector<unsigned> places_of_ones(std::uint64_t number) {
  std::vector<unsigned> places;
  for (unsigned place = 64; place-- > 0;) {
    if ((number & two_to_the(place)) != 0) places.push_back(place);
  }
  return places;
}

// The Fermat powers in 2^i are given by the ones of i.
std::vector<std::string> forms_of_product(unsigned i, unsigned j) {
  std::vector<std::string> paired;
  std::vector<std::uint64_t> factors;
  for (const unsigned place : places_of_ones(i & j)) {
    const std::uint64_t fermat = two_to_the(1U << place);
    paired.push_back(cat({"(", fermat, " ⊗ ", fermat, ")"}));
    factors.push_back(fermat + fermat / 2);
  }
  if (factors.empty()) return {};
  if (i != j) {
    factors.push_back(two_to_the(i ^ j));
    paired.push_back(cat({factors.back()}));
  }
  if (factors.size() == 1) return {};
  std::vector<std::string> squared;
  Nimber others{1};
  for (const std::uint64_t factor : factors) {
    if (!squared.empty()) others = nim_product(others, Nimber{factor});
    squared.push_back(cat({factor}));
  }
  // The first factor is F ⊕ F/2, and each of those multiplies the others.
  const std::uint64_t half = factors.front() / 3;
  return {join(paired, " ⊗ "), join(squared, " ⊗ "),
          cat({"(", 2 * half, " ⊗ ", index_of(others), ") ⊕ (", half, " ⊗ ", index_of(others), ")"}),
          cat({index_of(nim_product(Nimber{2 * half}, others)), " ⊕ ",
               index_of(nim_product(Nimber{half}, others))})};
}

}  // namespace

std::vector<PartialProduct> partial_products(Nimber a, Nimber b) {
  const std::vector<unsigned> rows = places_of_ones(index_of(a));
  const std::vector<unsigned> columns = places_of_ones(index_of(b));
  std::vector<PartialProduct> partials;
  if (rows.size() * columns.size() > most_partial_products) return partials;
  for (const unsigned i : rows) {
    for (const unsigned j : columns) {
      const Nimber x{two_to_the(i)};
      const Nimber y{two_to_the(j)};
      partials.push_back({x, y, nim_product(x, y), (i & j) != 0, forms_of_product(i, j)});
    }
  }
  return partials;
}

}  // namespace grundy
