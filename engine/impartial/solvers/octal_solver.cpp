// Games that split a heap in two. docs/performance.md describes the method.
//
// Cheap options are marked first: those that leave one heap, splits with a rare part, and splits with a small
// part. Then the unmarked values are taken in ascending order. A common one is the mex, since only a split
// with a rare part could have reached it. A rare one is the mex unless a search finds a split that reaches
// it.
#include <algorithm>
#include <vector>

#include "impartial/repeats.hpp"
#include "impartial/solvers/solver.hpp"
#include "impartial/solvers/sparse_space.hpp"
#include "impartial/solvers/split_kernels.hpp"

namespace grundy {
namespace {

// Marks are bytes of 0 or 1, read a word at a time.
using Word = std::uint64_t;
constexpr Word all_marked = 0x0101010101010101;

constexpr std::size_t heaps_per_tuning = 64;
constexpr Effort search_overhead = 30;
// A split whose smaller part is past this is worth trying again for later heaps.
constexpr std::size_t deep = 1024;
constexpr std::size_t hints_per_value = 8;

std::vector<std::uint32_t> amounts_that_leave(const HeapRule& rule, Leaves leaves) {
  std::vector<std::uint32_t> amounts;
  for (std::uint32_t taken = 0; taken <= rule.reach(); ++taken) {
    if ((rule.leaves(taken) & leaves) != 0) amounts.push_back(taken);
  }
  return amounts;
}

class OctalSolver final : public Solver {
 public:
  explicit OctalSolver(const HeapRule& rule)
      : wholes_(amounts_that_leave(rule, leaves_nothing)),
        takes_(amounts_that_leave(rule, leaves_one)),
        splits_(amounts_that_leave(rule, leaves_two)),
        reach_(rule.reach()),
        least_gap_(rule.family == HeapRule::Family::grundy ? 1 : 0),
        space_(splits_) {
    while (!splits_.empty() && rows_ <= splits_.back() - splits_.front()) rows_ *= 2;
  }

  Effort step(ValueRow& values) override {
    const std::size_t heap = values.size();
    if (cycle_ > 0) {
      for (std::size_t i = 0; i < heaps_per_tuning; ++i) values.push_back(values[heap + i - cycle_]);
      return 3 * heaps_per_tuning;
    }
    effort_ = 20 + takes_.size();
    if (row_words_ * sizeof(Word) <= values.bound()) mark_afresh(values);
    if (!splits_.empty() && heap >= splits_.front()) mark_total(values, heap - splits_.front());
    mark_takes(values);
    const std::uint32_t value = find_mex(values);
    values.push_back(value);
    space_.note(heap, value);
    if (values.size() % heaps_per_tuning == 0 && !splits_.empty()) tune(values);
    return effort_;
  }

  [[nodiscard]] std::size_t bytes() const override {
    return strip_.bytes() + space_.rare().size_bytes() + marks_.size() * sizeof(Word);
  }

 private:
  // The largest that the smaller part of a split can be.
  [[nodiscard]] std::size_t half(std::size_t total) const {
    return (total - std::min(total, least_gap_)) / 2;
  }

  // The splits of one total serve every heap that can leave that total, so they are kept in a ring of rows.
  // The row after the ring is for the other moves.
  Word* row_of(std::size_t total) { return &marks_[(total & (rows_ - 1)) * row_words_]; }
  Word* row_of_takes() { return &marks_[rows_ * row_words_]; }

  std::uint8_t* cleared(Word* row) const {
    // Volatile keeps this a loop. As a call of memset it would leave WebAssembly, twice for every heap.
    std::fill_n(static_cast<volatile Word*>(row), row_words_, 0);
    return reinterpret_cast<std::uint8_t*>(row);
  }

  void mark_total(const ValueRow& values, std::size_t total) {
    std::uint8_t* marks = cleared(row_of(total));
    std::span<const Part> rare = space_.rare();
    while (!rare.empty() && rare.back().heap >= total) rare = rare.first(rare.size() - 1);
    mark_splits(values, total, rare, marks);
    // In Grundy's game, a rare part may have marked 0 with an equal part, which is no move.
    if (least_gap_ > 0) marks[0] = 0;
    mark_splits(values, total, std::min(depth_, half(total)), marks);
    effort_ += (rare.size() + depth_) / 2 + row_words_ / 4;
  }

  // After the mask, the depth or the bound on values has changed.
  void mark_afresh(const ValueRow& values) {
    row_words_ = values.bound() / sizeof(Word) + 1;
    marks_.resize((rows_ + 1) * row_words_);
    hints_.resize(row_words_ * sizeof(Word) * hints_per_value);
    if (splits_.empty()) return;
    for (std::size_t taken = splits_.front() + 1;
         taken <= std::min<std::size_t>(splits_.back(), values.size()); ++taken) {
      mark_total(values, values.size() - taken);
    }
  }

  void mark_takes(const ValueRow& values) {
    const std::size_t heap = values.size();
    std::uint8_t* marks = cleared(row_of_takes());
    if (heap <= reach_ && std::binary_search(wholes_.begin(), wholes_.end(), heap)) marks[0] = 1;
    for (const std::size_t taken : takes_) {
      if (taken < heap) marks[values[heap - taken]] = 1;
    }
  }

  std::uint32_t find_mex(const ValueRow& values) {
    const std::size_t heap = values.size();
    Word* marked = row_of_takes();
    for (const std::size_t taken : splits_) {
      if (taken > heap) break;
      const Word* row = row_of(heap - taken);
      for (std::size_t word = 0; word < row_words_; ++word) marked[word] |= row[word];
    }
    // The row ends past every nim-sum, so this returns.
    for (std::size_t word = 0;; ++word) {
      for (Word gaps = marked[word] ^ all_marked; gaps != 0; gaps &= gaps - 1) {
        const auto value = static_cast<std::uint32_t>(word * sizeof(Word) + __builtin_ctzll(gaps) / 8);
        if (value >= values.bound() || is_ruled_out(heap, value) || !some_split_reaches(values, value))
          return value;
      }
    }
  }

  // Whether a value that is not marked is sure to be no option.
  [[nodiscard]] bool is_ruled_out(std::size_t heap, std::uint32_t value) const {
    return space_.is_common(heap, value) && (value > 0 || least_gap_ == 0);
  }

  bool some_split_reaches(const ValueRow& values, std::uint32_t value) {
    const std::size_t heap = values.size();
    Part* hints = &hints_[value * hints_per_value];
    for (std::size_t i = 0; i < hints_per_value && hints[i].heap != 0; ++i) {
      if (values[heap - hints[i].heap] != hints[i].value) continue;
      if (i > 0) std::swap(hints[i], hints[i - 1]);
      return true;
    }
    // The amounts take turns, so that one which never reaches the value does not hold up the others.
    Effort cost = search_overhead;
    for (std::size_t first = depth_ + 1, last = depth_ + deep; first <= heap / 2;
         first = last + 1, last *= 4) {
      for (const std::size_t taken : splits_) {
        if (taken > heap) break;
        const std::size_t end = std::min(last, half(heap - taken));
        const std::size_t part = strip_.find_split(values, heap - taken, first, end, value);
        cost += (std::max(first, part > 0 ? part : end) - first) * values.width() / 32;
        if (part == 0) continue;
        memory_ = std::max(memory_, part);
        if (part > deep) remember(hints, {static_cast<std::uint32_t>(part + taken), value ^ values[part]});
        effort_ += cost;
        searching_ += std::min<Effort>(cost, search_overhead + depth_ / 16);
        return true;
      }
    }
    effort_ += cost;
    return false;
  }

  // A hint says that the value is reached if the heap so far back has such a value. The split that it stands
  // for is legal for every later heap, because the larger part only grows.
  static void remember(Part* hints, Part hint) {
    std::copy_backward(hints, hints + hints_per_value - 1, hints + hints_per_value);
    hints[0] = hint;
  }

  void tune(const ValueRow& values) {
    // Marking more small parts pays for as long as the searches that it would spare cost more than it does.
    const bool deepen = searching_ > heaps_per_tuning * depth_ / 2;
    searching_ = 0;
    depth_ = deepen ? depth_ + depth_ / 8 + 1 : depth_ - depth_ / 8;
    memory_ = std::max(memory_, depth_);
    bool stale = deepen;
    if (values.size() >= next_review_) {
      next_review_ = values.size() + values.size() / 8;
      // Past this many rare heaps, a search through every split is quicker than marking them.
      const std::size_t most_rare =
          values.size() / 32 * values.width() * std::min<std::size_t>(splits_.size(), 4);
      if (!space_.rare().empty()) memory_ = std::max<std::size_t>(memory_, space_.rare().back().heap);
      if (space_.choose_mask(values, most_rare)) {
        stale = true;
      } else if (space_.has_mask() && least_gap_ == 0) {
        seek_cycle(values);
      }
    }
    if (stale) mark_afresh(values);
  }

  // Every rare heap, and one part of every split that was relied on, is at most `memory_`. So each value was
  // settled by the first `memory_` values and by a block just before it. If that block has come round again,
  // the same splits settle the same values for ever: see "Copying a cycle" in docs/periods.md.
  void seek_cycle(const ValueRow& values) {
    const std::size_t block = memory_ + reach_ + 1;
    if (block >= values.size()) return;
    const Period repeat = nearest_repeat(values, values.size() - block, values.size(), PeriodKind::periodic);
    if (repeat.period + block < values.size()) cycle_ = repeat.period;
  }

  std::vector<std::uint32_t> wholes_;
  std::vector<std::uint32_t> takes_;
  std::vector<std::uint32_t> splits_;
  std::size_t reach_;
  std::size_t least_gap_;

  SparseSpace space_;
  ReversedStrip strip_;
  std::vector<Word> marks_;
  std::vector<Part> hints_;
  std::size_t rows_ = 1;
  std::size_t row_words_ = 0;
  std::size_t depth_ = 16;  // Splits with a part up to this are marked.
  std::size_t memory_ = depth_;
  std::size_t next_review_ = 0;
  std::size_t cycle_ = 0;
  Effort effort_ = 0;     // Of this step.
  Effort searching_ = 0;  // Since the last tuning.
};

}  // namespace

std::unique_ptr<Solver> octal_solver(const HeapRule& rule) { return std::make_unique<OctalSolver>(rule); }

}  // namespace grundy
