// The ways in which a pattern such as (..., a, b, ...) fits a position's numbers.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "language/mover.hpp"

namespace grundy::language {

class NumberMatch {
 public:
  NumberMatch(const Rulebook& book, Chooser& chooser, Steps& steps)
      : book_(book), chooser_(chooser), steps_(steps) {}

  // Calls `visit()` for each way, with the chooser's letters and total set.
  template <class Visit>
  void each(const Line& line, State state, bool with_twins, const Visit& visit) {
    line_ = &line;
    state_ = state;
    with_twins_ = with_twins;
    Whole total = 0;
    for (const Whole number : state) total = std::min(total + number, 2 * largest_number);
    chooser_.total = total;
    book_.any_order ? pick(0, 0, 0, visit) : scan(0, 0, 0, 0, visit);
  }

  // Where the pattern's item was found.
  [[nodiscard]] std::size_t place_of(std::size_t item) const { return places_[item]; }

  // Appends the numbers that the pattern's `index`th dots stand for. In any order, the first have them all.
  void append_rest(std::size_t index, Words& out) const {
    if (!book_.any_order) {
      for (std::size_t at = rests_[index].from; at < rests_[index].to; ++at) out.push_back(state_[at]);
      return;
    }
    for (std::size_t at = 0; index == 0 && at < state_.size(); ++at) {
      if (!is_taken(at, line_->pattern.size())) out.push_back(state_[at]);
    }
  }

 private:
  static constexpr std::size_t nowhere = SIZE_MAX;

  bool binds(const Item& item, Whole number, Letters bound) {
    const Node& node = book_.pool[item.number];
    if (node.op == Op::constant) return node.value.top() == number;
    if ((node.letters & bound) != 0) return chooser_.letters[node.letter] == number;
    chooser_.letters[node.letter] = number;
    return true;
  }

  template <class Visit>
  void scan(std::size_t item, std::size_t at, std::size_t rest, Letters bound, const Visit& visit) {
    const Items& pattern = line_->pattern;
    steps_.take(pattern.size());
    for (; item < pattern.size() && pattern[item].kind == Item::Kind::number; ++item, ++at) {
      if (at == state_.size() || !binds(pattern[item], state_[at], bound)) return;
      bound |= book_.pool[pattern[item].number].letters;
    }
    if (item == pattern.size()) {
      if (at == state_.size()) visit();
      return;
    }
    for (std::size_t end = item + 1 == pattern.size() ? state_.size() : at; end <= state_.size(); ++end) {
      rests_[rest] = {at, end};
      scan(item + 1, end, rest + 1, bound, visit);
    }
  }

  [[nodiscard]] bool is_taken(std::size_t place, std::size_t items) const {
    for (std::size_t item = 0; item < items; ++item) {
      if (places_[item] == place) return true;
    }
    return false;
  }

  template <class Visit>
  void pick(std::size_t item, std::size_t picked, Letters bound, const Visit& visit) {
    const Items& pattern = line_->pattern;
    steps_.take(1 + state_.size());
    if (item == pattern.size()) {
      if (picked == state_.size() || picked < pattern.size()) visit();
      return;
    }
    places_[item] = nowhere;
    if (pattern[item].kind == Item::Kind::rest) return pick(item + 1, picked, bound, visit);
    Whole last = -1;
    for (std::size_t at = 0; at < state_.size(); ++at) {
      if (is_taken(at, item) || (state_[at] == last && !with_twins_)) continue;
      last = state_[at];
      if (!binds(pattern[item], last, bound)) continue;
      places_[item] = at;
      pick(item + 1, picked + 1, bound | book_.pool[pattern[item].number].letters, visit);
    }
  }

  struct Stretch {
    std::size_t from;
    std::size_t to;
  };

  const Rulebook& book_;
  Chooser& chooser_;
  Steps& steps_;
  const Line* line_ = nullptr;
  State state_;
  bool with_twins_ = false;
  std::array<std::size_t, longest_pattern> places_{};
  std::array<Stretch, longest_pattern> rests_{};
};

}  // namespace grundy::language
