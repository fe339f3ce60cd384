// Taking a prime. A heap has very many options, but few values occur, and all but one prime is odd.
//
// So each value in turn is sought among the earlier heaps of the other parity that have it. If there are
// many, one of them is soon a prime away. The search that fails, and gives the mex, tends to have few to look
// at.
#include <vector>

#include "impartial/amounts.hpp"
#include "impartial/solvers/solver.hpp"

namespace grundy {
namespace {

class PrimeSolver final : public Solver {
 public:
  Effort step(ValueRow& values) override {
    const auto heap = static_cast<std::uint32_t>(values.size());
    if (heap >= is_prime_.size()) sieve(2 * heap + 2);
    Effort effort = 50;
    const auto reaches = [&](std::uint32_t value) {
      if (heap >= 2 && values[heap - 2] == value) return true;
      for (const std::uint32_t earlier : heaps_with(value, heap + 1)) {
        ++effort;
        if (is_prime_[heap - earlier] != 0) return true;
      }
      return false;
    };
    std::uint32_t value = 0;
    while (reaches(value)) ++value;
    heaps_with(value, heap).push_back(heap);
    values.push_back(value);
    return effort;
  }

  [[nodiscard]] std::size_t bytes() const override { return is_prime_.size() * (1 + sizeof(std::uint32_t)); }

 private:
  std::vector<std::uint32_t>& heaps_with(std::uint32_t value, std::uint32_t parity) {
    const std::size_t index = 2 * value + parity % 2;
    if (index >= heaps_.size()) heaps_.resize(index + 1);
    return heaps_[index];
  }

  void sieve(std::size_t count) {
    is_prime_ = std::vector<std::uint8_t>(count, 1);
    is_prime_[0] = is_prime_[1] = 0;
    for (std::size_t prime = 2; prime * prime < count; prime = next_prime(prime + 1)) {
      for (std::size_t multiple = prime * prime; multiple < count; multiple += prime) is_prime_[multiple] = 0;
    }
  }

  std::vector<std::uint8_t> is_prime_;
  std::vector<std::vector<std::uint32_t>> heaps_;
};

}  // namespace

std::unique_ptr<Solver> prime_solver() { return std::make_unique<PrimeSolver>(); }

}  // namespace grundy
