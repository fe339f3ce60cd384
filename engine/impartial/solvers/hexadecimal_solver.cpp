// Games that split a heap in three. A split in three is a least part and a split of the rest in two, so the
// values of the splits in two are kept for every total, as sets of bits.
#include <utility>
#include <vector>

#include "impartial/solvers/solver.hpp"

namespace grundy {
namespace {

using Word = std::uint64_t;
using ValueSet = std::vector<Word>;

void insert(ValueSet& set, std::uint32_t value) { set[value / 64] |= Word{1} << (value % 64); }

void unite(ValueSet& set, const ValueSet& other) {
  for (std::size_t i = 0; i < other.size(); ++i) set[i] |= other[i];
}

// Nim-adds a number below 64 to each member of a set that fits in one word.
Word nim_shifted(Word set, unsigned addend) {
  for (unsigned bit = 1; bit <= addend; bit *= 2) {
    // The members that lack this bit: 0101…, 0011…, and so on.
    const Word lower = UINT64_MAX / ((Word{1} << bit) + 1);
    if ((addend & bit) != 0) set = (set & lower) << bit | (set >> bit & lower);
  }
  return set;
}

class HexadecimalSolver final : public Solver {
 public:
  explicit HexadecimalSolver(std::vector<Leaves> digits)
      : digits_(std::move(digits)), triples_(digits_.size()) {}

  Effort step(ValueRow& values) override {
    const std::size_t heap = values.size();
    const std::size_t words = (values.bound() + 63) / 64;
    ValueSet& pairs = pairs_.emplace_back(words);
    for (std::size_t a = 1; 2 * a <= heap; ++a) insert(pairs, values[a] ^ values[heap - a]);
    triples_[heap % digits_.size()] = triples_of(values, words);
    bytes_ += words * sizeof(Word);

    ValueSet reached(words + 1);
    for (std::size_t taken = 0; taken < digits_.size() && taken <= heap; ++taken) {
      const std::size_t rest = heap - taken;
      const Leaves leaves = digits_[taken];
      if ((leaves & leaves_nothing) != 0 && rest == 0) insert(reached, 0);
      if ((leaves & leaves_one) != 0 && rest > 0) insert(reached, values[rest]);
      if ((leaves & leaves_two) != 0) unite(reached, pairs_[rest]);
      if ((leaves & leaves_three) != 0) unite(reached, triples_[rest % digits_.size()]);
    }
    std::size_t word = 0;
    while (reached[word] == UINT64_MAX) ++word;
    values.push_back(static_cast<std::uint32_t>(64 * word + __builtin_ctzll(~reached[word])));
    return 3 * heap + (heap / 3 + 500) * words;
  }

  [[nodiscard]] std::size_t bytes() const override { return bytes_; }

 private:
  // The high bits of the least part's value move whole words. The low six move bits within a word, which is
  // dearer, so that is done once for all the parts that agree in them.
  [[nodiscard]] ValueSet triples_of(const ValueRow& values, std::size_t words) const {
    const std::size_t total = values.size();
    ValueSet by_low_bits(64 * words);
    for (std::size_t a = 1; 3 * a <= total; ++a) {
      Word* gathered = &by_low_bits[values[a] % 64 * words];
      const std::size_t high_bits = values[a] / 64;
      std::size_t i = 0;
      for (const Word pairs : pairs_[total - a]) gathered[i++ ^ high_bits] |= pairs;
    }
    ValueSet triples(words);
    for (std::size_t i = 0; i < by_low_bits.size(); ++i) {
      if (by_low_bits[i] != 0) triples[i % words] |= nim_shifted(by_low_bits[i], i / words);
    }
    return triples;
  }

  std::vector<Leaves> digits_;
  std::vector<ValueSet> pairs_;    // For each total.
  std::vector<ValueSet> triples_;  // For the last few totals, in a ring.
  std::size_t bytes_ = 0;
};

}  // namespace

std::unique_ptr<Solver> hexadecimal_solver(const HeapRule& rule) {
  return std::make_unique<HexadecimalSolver>(rule.digits);
}

}  // namespace grundy
