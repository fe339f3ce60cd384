// Games as bare trees, judged only by playing them out. It knows no theorem but the definitions.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <utility>
#include <vector>

namespace grundy::oracle {

class PlainGames {
 public:
  using Tree = std::size_t;
  using Trees = std::vector<Tree>;
  static constexpr std::size_t left = 0;
  static constexpr std::size_t right = 1;

  Tree make(const Trees& lefts, const Trees& rights) {
    const auto [found, added] = ids_.try_emplace({lefts, rights}, trees_.size());
    if (added) trees_.push_back({lefts, rights});
    return found->second;
  }

  [[nodiscard]] Trees options(Tree tree, std::size_t side) const { return trees_[tree][side]; }

  Tree negative(Tree tree) {
    if (const auto found = negatives_.find(tree); found != negatives_.end()) return found->second;
    std::array<Trees, 2> sides = trees_[tree];
    for (Trees& side : sides) {
      for (Tree& option : side) option = negative(option);
    }
    return negatives_[tree] = make(sides[right], sides[left]);
  }

  // Whether this side wins the sum of the trees, moving first.
  bool wins_first(Trees sum, std::size_t side) {
    std::sort(sum.begin(), sum.end());
    if (const auto found = wins_[side].find(sum); found != wins_[side].end()) return found->second;
    bool wins = false;
    for (std::size_t i = 0; i < sum.size() && !wins; ++i) {
      Trees after = sum;
      for (const Tree option : options(sum[i], side)) {
        after[i] = option;
        wins = wins || !wins_first(after, 1 - side);
      }
    }
    return wins_[side][sum] = wins;
  }

  bool is_zero(const Trees& sum) { return !wins_first(sum, left) && !wins_first(sum, right); }
  bool at_most(Tree a, Tree b) { return !wins_first({b, negative(a)}, right); }

  // Whether no option, at any depth, is dominated or reversible.
  bool is_canonical(Tree tree) {
    for (const std::size_t side : {left, right}) {
      const auto no_worse = [&](Tree a, Tree b) { return side == left ? at_most(b, a) : at_most(a, b); };
      const Trees all = options(tree, side);
      for (const Tree option : all) {
        const auto beats = [&](Tree other) { return no_worse(other, option); };
        if (std::count_if(all.begin(), all.end(), beats) > 1 || !is_canonical(option)) return false;
        for (const Tree reply : options(option, 1 - side)) {
          if (no_worse(tree, reply)) return false;
        }
      }
    }
    return true;
  }

  [[nodiscard]] int height(Tree tree) const {
    int tallest = 0;
    for (const Trees& side : trees_[tree]) {
      for (const Tree option : side) tallest = std::max(tallest, height(option) + 1);
    }
    return tallest;
  }

 private:
  std::vector<std::array<Trees, 2>> trees_;
  std::map<std::array<Trees, 2>, Tree> ids_;
  std::map<Tree, Tree> negatives_;
  std::array<std::map<Trees, bool>, 2> wins_;
};

}  // namespace grundy::oracle
