#include "impartial/genus.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "core/nimber.hpp"
#include "core/text.hpp"

namespace grundy {
namespace {

Genus firm_genus(std::uint64_t grundy) { return {grundy, {grundy, grundy ^ 2U}}; }

bool is_fickle(const Genus& genus) { return genus.grundy < 2 && genus == genus_of_heap(genus.grundy); }

bool has_long_exponent(const Genus& genus) {
  return *std::max_element(genus.exponents.begin(), genus.exponents.end()) > 9;
}

std::string exponents_text(const Genus& genus) {
  return numbers_text(genus.exponents, has_long_exponent(genus) ? "," : "");
}

}  // namespace

std::uint64_t Genus::exponent(std::size_t twos) const {
  const std::size_t repeat = exponents.size() - 2;
  return exponents[twos < repeat ? twos : repeat + (twos - repeat) % 2];
}

Genus make_genus(std::uint64_t grundy, std::vector<std::uint64_t> exponents) {
  while (exponents.size() > 2 && exponents.back() == exponents[exponents.size() - 3]) exponents.pop_back();
  return {grundy, std::move(exponents)};
}

Genus genus_of_heap(std::uint64_t size) {
  return size < 2 ? Genus{size, {size ^ 1U, size ^ 2U, size}} : firm_genus(size);
}

// A move in a heap of 2 leaves 0 or 1 there, which gives the exponent before, or that xor 1. Once the options
// all repeat, an exponent that equals the last but one makes all the later ones do so.
Genus genus_from_options(std::span<const Genus* const> options) {
  if (options.empty()) return genus_of_heap(0);
  std::vector<Nimber> column;
  std::size_t longest = 0;
  for (const Genus* option : options) {
    column.push_back(Nimber{option->grundy});
    longest = std::max(longest, option->exponents.size());
  }
  const std::uint64_t grundy = index_of(mex(column));
  std::vector<std::uint64_t> found;
  while (found.size() <= longest || found.back() != found[found.size() - 3]) {
    column.clear();
    for (const Genus* option : options) column.push_back(Nimber{option->exponent(found.size())});
    if (!found.empty()) column.insert(column.end(), {Nimber{found.back()}, Nimber{found.back() ^ 1U}});
    found.push_back(index_of(mex(column)));
  }
  return make_genus(grundy, std::move(found));
}

bool is_nim_genus(const Genus& genus) { return is_fickle(genus) || genus == firm_genus(genus.grundy); }

Genus tame_sum(const Genus& a, const Genus& b) {
  const std::uint64_t grundy = a.grundy ^ b.grundy;
  return is_fickle(a) && is_fickle(b) ? genus_of_heap(grundy) : firm_genus(grundy);
}

std::string to_string(const Genus& genus) {
  return has_long_exponent(genus) ? cat({genus.grundy, "^{", exponents_text(genus), "}"})
                                  : cat({genus.grundy, "^", exponents_text(genus)});
}

std::string raised_text(const Genus& genus) {
  constexpr auto digits = std::to_array<std::string_view>({"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"});
  std::string text = cat({genus.grundy});
  for (const char sign : exponents_text(genus))
    text += sign == ',' ? std::string_view("\u00A0") : digits[static_cast<std::size_t>(sign - '0')];
  return text;
}

}  // namespace grundy
