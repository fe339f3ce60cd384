// The rules of games that are played on heaps of counters, as data.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"
#include "core/nimber.hpp"

namespace grundy {

// The whole numbers from `first` to `last`.
struct Run {
  Heap first = 0;
  Heap last = 0;
  bool operator==(const Run&) const = default;
};

// The same numbers as ascending runs that neither overlap nor touch.
std::vector<Run> merged(std::vector<Run> runs);

// Each number by itself, but a run of four or more whole.
std::vector<Run> as_listed(const std::vector<Run>& runs);

// What a move may leave of its heap, as in a digit of an octal or hexadecimal code: bit k allows k heaps.
using Leaves = std::uint8_t;
inline constexpr Leaves leaves_nothing = 1;
inline constexpr Leaves leaves_one = 2;
inline constexpr Leaves leaves_two = 4;
inline constexpr Leaves leaves_three = 8;

class OwnRule;

struct HeapRule {
  enum class Family : std::uint8_t {
    nim,
    subtraction,  // Take one of `amounts`.
    all_but,      // Take anything except `amounts`.
    squares,
    primes,
    powers,  // Take a power of `base`, 1 included.
    code,    // Taking k counters may leave `digits[k]`.
    lasker,
    grundy,
    multiples,  // Take a multiple of `base`, which is 2 or more.
    odd,
    fibonacci,
    repeating,  // A code whose last `base` digits repeat for ever.
    own,        // Only `own` knows its moves.
  };

  static constexpr Heap largest_amount = 1'000'000;
  static constexpr Heap longest_code = 100;
  static constexpr std::size_t most_runs = 1000;

  static HeapRule subtraction(std::vector<Run> amounts);
  static HeapRule all_but(std::vector<Run> amounts);
  static HeapRule powers_of(Heap base);
  static HeapRule multiples_of(Heap base);
  static HeapRule odd_amounts();
  static HeapRule code(std::vector<Leaves> digits);
  // A rule by its canonical name, such as "nim" or "dawson_chess".
  static std::optional<HeapRule> named(std::string_view name);

  // What taking this many counters may leave. Grundy's game also wants its two heaps to differ.
  [[nodiscard]] Leaves leaves(Heap taken) const;
  // The least amount from `taken` on that a move may take, if any.
  [[nodiscard]] std::optional<Heap> next_amount(Heap taken) const;
  // The largest of `amounts`, or the last place of the code; 0 in the other families.
  [[nodiscard]] Heap reach() const;
  // The most heaps that a move can leave in place of one: 1, 2 or 3.
  [[nodiscard]] unsigned most_parts() const;
  [[nodiscard]] bool splits() const { return most_parts() > 1; }

  // Whether the moves are the same and are written in the same family. `kayles` equals `0.77`.
  bool operator==(const HeapRule& other) const;

  Family family = Family::nim;
  std::vector<Run> amounts;    // As `merged` gives them.
  std::vector<Leaves> digits;  // From the digit before the point, with no trailing zero after it.
  Heap base = 0;
  std::string_view name;  // The canonical name, if the rule was asked for by name.
  // The lines, if it was written as a game of one's own. They may have been recognised as of another family.
  std::shared_ptr<const OwnRule> own;
};

// The canonical spelling: "sub{1..6,9}", "0.77", or "kayles" if it was asked for by that name.
std::string to_string(const HeapRule& rule);

// "Kayles" for `kayles` and for `0.77`; empty if the game has no name.
Message title_of(const HeapRule& rule);

}  // namespace grundy
