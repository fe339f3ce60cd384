#include "impartial/solvers/solver.hpp"

#include <utility>
#include <vector>

#include "impartial/heap_options.hpp"
#include "impartial/own_rule.hpp"
#include "impartial/solvers/formulas.hpp"

namespace grundy {
namespace {

class PlainSolver final : public Solver {
 public:
  explicit PlainSolver(HeapRule rule) : rule_(std::move(rule)) {}

  Effort step(ValueRow& values) override {
    std::vector<std::uint8_t> reached(values.bound() + 1);
    Effort effort = 50;
    for_each_option(rule_, values.size(), [&](const HeapOption& option) {
      std::uint32_t sum = 0;
      for (const Heap part : option.parts()) sum ^= values[part];
      reached[sum] = 1;
      effort += 5;
      return true;
    });
    std::uint32_t least_missing = 0;
    while (reached[least_missing] != 0) ++least_missing;
    values.push_back(least_missing);
    return effort;
  }

 private:
  HeapRule rule_;
};

class FormulaSolver final : public Solver {
 public:
  explicit FormulaSolver(HeapRule rule) : rule_(std::move(rule)) {}

  Effort step(ValueRow& values) override {
    values.push_back(static_cast<std::uint32_t>(formula_value(rule_, values.size())));
    return 10;
  }

 private:
  HeapRule rule_;
};

}  // namespace

Effort Solver::advance(ValueRow& values, std::size_t count) {
  Effort effort = 0;
  while (values.size() < count && effort < stride) effort += step(values);
  return effort;
}

std::unique_ptr<Solver> plain_solver(const HeapRule& rule) {
  if (rule.family == HeapRule::Family::own) return rule.own->solver();
  return std::make_unique<PlainSolver>(rule);
}

std::unique_ptr<Solver> tuned_solver(const HeapRule& rule) {
  if (rule.family == HeapRule::Family::own || rule.family == HeapRule::Family::repeating)
    return plain_solver(rule);
  if (formula_period(rule)) return std::make_unique<FormulaSolver>(rule);
  if (rule.family == HeapRule::Family::primes) return prime_solver();
  if (rule.most_parts() == 3) return hexadecimal_solver(rule);
  if (rule.family == HeapRule::Family::code || rule.splits()) return octal_solver(rule);
  return subtraction_solver(rule);
}

}  // namespace grundy
