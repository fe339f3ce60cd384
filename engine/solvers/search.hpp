// Solves a component from the bottom up: every component that play can reach is solved once, and remembered.
//
// The stack is explicit and is kept from slice to slice, so a game may be of any length.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "positions/evaluator.hpp"
#include "positions/ruleset.hpp"

namespace grundy {

// What a search works out for each component, such as its game value. It may be anything but
// `KeyTable::unset`.
class Valuation {
 public:
  // Options, one after another: each is the values of its components, and then `end_of_option`.
  using Options = std::span<const std::uint64_t>;
  static constexpr std::uint64_t end_of_option = KeyTable::unset;

  // Where it is known without looking at any move.
  virtual std::optional<std::uint64_t> directly(const Board& component) = 0;
  virtual std::uint64_t of_impartial(Options options) = 0;
  virtual std::uint64_t of_partizan(Options left, Options right) = 0;
  // The value of the same game with the players' roles exchanged.
  virtual std::uint64_t negative(std::uint64_t value) = 0;

 protected:
  ~Valuation() = default;
};

// The table must serve this ruleset and this valuation alone.
std::uint64_t search(const Ruleset& ruleset, const Board& component, Valuation& valuation, KeyTable& table,
                     Evaluator& evaluator);

}  // namespace grundy
