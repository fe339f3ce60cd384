// The genus of an impartial game (Winning Ways, chapter 13): what it is, and how it follows from the
// options'.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace grundy {

struct Genus {
  // The misère Grundy value of the game plus so many Nim heaps of 2. With no move at all, that value is 1.
  [[nodiscard]] std::uint64_t exponent(std::size_t twos) const;
  bool operator==(const Genus& other) const = default;

  std::uint64_t grundy = 0;
  // The fewest from which the rest follow: the last two repeat for ever.
  std::vector<std::uint64_t> exponents;
};

// Leaves out the exponents that only repeat. There must be at least two.
Genus make_genus(std::uint64_t grundy, std::vector<std::uint64_t> exponents);
Genus genus_of_heap(std::uint64_t size);
Genus genus_from_options(std::span<const Genus* const> options);

// Whether some Nim position has it: a fickle one, whose heaps are all 1, or else a firm one.
bool is_nim_genus(const Genus& genus);
// The genus of a sum of two tame games.
Genus tame_sum(const Genus& a, const Genus& b);

// "3^1431", or "8^{8,10}" where an exponent has several digits.
std::string to_string(const Genus& genus);
// The same for a sentence: "3¹⁴³¹".
std::string raised_text(const Genus& genus);

}  // namespace grundy
