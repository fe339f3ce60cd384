// Sums of impartial games as bare game trees, and who wins them in misère play.
//
// Two exact identities keep the search small (Conway, On Numbers and Games, chapter 12). A game whose options
// are all Nim heaps, one of them of size 0 or 1, equals the heap whose size is their mex. And a heap of 1
// added to a heap of n is a heap of n xor 1. Both hold in every misère sum.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/key.hpp"
#include "positions/evaluator.hpp"
#include "positions/ruleset.hpp"

namespace grundy {

// The search of one position tries no more moves than this, in each part and again in their sum.
inline constexpr std::uint64_t most_misere_moves = 4'000'000;

// Twice the size of a Nim heap, or one more than twice the place of any other tree in the request's table.
using Tree = std::uint64_t;
using Trees = std::vector<Tree>;

constexpr Tree tree_of_heap(Heap size) { return size * 2; }
constexpr bool is_heap(Tree tree) { return tree % 2 == 0; }
constexpr Heap size_of_heap(Tree tree) { return tree / 2; }

// Sorts the sum, drops its empty heaps, and gathers the odd counters of the others on the largest.
void normalise(Trees& sum);
void add_sum(Key& key, const Trees& sum);
// Appends the sum at the front of a key's bytes, and leaves the rest.
void take_sum(std::string_view& key, Trees& out);

class MisereSums {
 public:
  // Within a request, all searches that name the same `account` share one limit.
  MisereSums(std::string_view account, const Evaluator& evaluator);

  // Appends the tree of each component.
  void add_trees(const Ruleset& ruleset, const Board& board, Trees& sum);
  bool first_player_wins(Trees sum);
  // Of a tree that is no Nim heap, end to end, for `take_sum`.
  [[nodiscard]] std::string_view options_of(Tree tree) const;

 private:
  struct Frame;

  KeyTable::Id id_of(Trees& sum);
  bool next_option(Frame& frame, Trees& option) const;
  bool next_in_part(Frame& frame, Trees& option) const;
  void spend(std::uint64_t moves);

  Evaluator evaluator_;
  KeyTable& trees_;     // The key of a tree is its options, and beside it is its Grundy value.
  KeyTable& outcomes_;  // 1 for a sum that the first player wins.
  KeyTable& accounts_;
  KeyTable::Id account_;
  Key key_;
};

[[noreturn]] void fail_partizan();
[[noreturn]] void fail_misere_limit();

}  // namespace grundy
