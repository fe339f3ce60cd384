// Games that only take counters. A heap costs one step for each amount, or for each range of amounts.
#include <array>
#include <utility>
#include <vector>

#include "impartial/heap_options.hpp"
#include "impartial/solvers/solver.hpp"

namespace grundy {
namespace {

// Looks at every amount.
class AmountSolver final : public Solver {
 public:
  explicit AmountSolver(HeapRule rule) : rule_(std::move(rule)), next_amount_(rule_.next_amount(1)) {}

  Effort step(ValueRow& values) override {
    const auto heap = static_cast<std::uint32_t>(values.size());
    if (next_amount_ == heap) {
      amounts_.push_back(heap);
      reached_by_.push_back(none);
      next_amount_ = rule_.next_amount(heap + 1);
    }
    std::uint32_t* reached_by = reached_by_.data();
    values.visit([&](const auto* cells) {
      for (const std::uint32_t amount : amounts_) reached_by[cells[heap - amount]] = heap;
    });
    std::uint32_t value = 0;
    while (reached_by[value] == heap) ++value;
    values.push_back(value);
    return 10 + amounts_.size();
  }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;

  HeapRule rule_;
  std::optional<Heap> next_amount_;
  std::vector<std::uint32_t> amounts_;
  // For each value, the last heap that reached it. With k amounts no value exceeds k.
  std::vector<std::uint32_t> reached_by_{none};
};

// A multiset of values that knows its mex.
class Tally {
 public:
  void add(std::uint32_t value) {
    if (value >= counts_.size()) counts_.resize(value + 1);
    if (counts_[value]++ > 0) return;
    for (std::vector<std::uint64_t>& level : levels_) {
      if (value / 64 >= level.size()) level.resize(value / 64 + 1);
      level[value / 64] |= std::uint64_t{1} << (value % 64);
      value /= 64;
      if (level[value] != UINT64_MAX) break;
    }
  }

  void remove(std::uint32_t value) {
    if (--counts_[value] > 0) return;
    for (std::vector<std::uint64_t>& level : levels_) {
      const bool was_full = level[value / 64] == UINT64_MAX;
      level[value / 64] &= ~(std::uint64_t{1} << (value % 64));
      if (!was_full) break;
      value /= 64;
    }
  }

  [[nodiscard]] std::uint32_t mex() const {
    std::uint32_t index = 0;
    for (std::size_t depth = levels_.size(); depth-- > 0;) {
      const std::vector<std::uint64_t>& level = levels_[depth];
      index = 64 * index + (index < level.size() ? __builtin_ctzll(~level[index]) : 0);
    }
    return index;
  }

  [[nodiscard]] std::size_t bytes() const { return counts_.capacity() * sizeof(std::uint32_t); }

 private:
  std::vector<std::uint32_t> counts_;
  // The first has a bit for each value that is present, and each other a bit for each full word before it.
  std::array<std::vector<std::uint64_t>, 5> levels_;
};

// From one heap to the next, a range of amounts gains one option and loses one.
class RangeSolver final : public Solver {
 public:
  explicit RangeSolver(std::vector<Run> ranges) : ranges_(std::move(ranges)) {}

  Effort step(ValueRow& values) override {
    const std::size_t heap = values.size();
    for (const Run& range : ranges_) {
      if (range.first > heap) break;
      options_.add(values[heap - range.first]);
      if (range.last < heap) options_.remove(values[heap - range.last - 1]);
    }
    values.push_back(options_.mex());
    return 20 + 10 * ranges_.size();
  }

  [[nodiscard]] std::size_t bytes() const override { return options_.bytes(); }

 private:
  std::vector<Run> ranges_;
  Tally options_;
};

std::vector<Run> all_except(const std::vector<Run>& runs) {
  std::vector<Run> rest;
  Heap first = 1;
  for (const Run& run : runs) {
    if (first < run.first) rest.push_back({first, run.first - 1});
    first = run.last + 1;
  }
  rest.push_back({first, largest_heap});
  return rest;
}

}  // namespace

std::unique_ptr<Solver> subtraction_solver(const HeapRule& rule) {
  if (rule.family == HeapRule::Family::all_but)
    return std::make_unique<RangeSolver>(all_except(rule.amounts));
  // A range costs about as much as this many amounts.
  constexpr std::uint64_t long_range = 16;
  if (count_options(rule, rule.reach(), UINT64_MAX) > long_range * rule.amounts.size()) {
    return std::make_unique<RangeSolver>(rule.amounts);
  }
  return std::make_unique<AmountSolver>(rule);
}

}  // namespace grundy
