// What an engine remembers from one request to the next. core/budget.hpp says why it never changes a result.
#pragma once

#include <memory>

#include "core/budget.hpp"
#include "core/cache.hpp"
#include "core/work.hpp"
#include "impartial/nim_sequence.hpp"
#include "positions/evaluator.hpp"

namespace grundy {

// Each cache is made on first use, so a binary holds only the theory that its calls need.
class Session {
 public:
  SequenceCache& sequences(Work& work) { return made<SequenceCache>(sequences_, work); }
  Evaluator evaluator(Work& work) { return {sequences(work), made<Solved>(solved_, work), work}; }

  // Whether it has done too much to speak for a request that had it to itself.
  [[nodiscard]] bool is_worn() const;
  // Whether it should be left to the requests that already use it.
  [[nodiscard]] bool is_full() const;

 private:
  template <class Kind>
  Kind& made(std::unique_ptr<Cache>& cache, Work& work) {
    work.charge_to(budget_);
    if (!cache) cache = std::make_unique<Kind>();
    return static_cast<Kind&>(*cache);
  }

  Budget budget_;
  std::unique_ptr<Cache> sequences_;
  std::unique_ptr<Cache> solved_;
};

}  // namespace grundy
