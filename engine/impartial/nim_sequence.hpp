// The Grundy values of all heaps under one rule: computed on demand, and past a proved period for nothing.
//
// Every method that takes a `Work` may pause, keeps what it has found, and is quick when called again.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "core/work.hpp"
#include "impartial/heap_options.hpp"
#include "impartial/heap_rule.hpp"
#include "impartial/period.hpp"
#include "impartial/value_row.hpp"

namespace grundy {

class Solver;

class NimSequence {
 public:
  explicit NimSequence(HeapRule rule);
  NimSequence(const NimSequence&) = delete;
  NimSequence& operator=(const NimSequence&) = delete;
  ~NimSequence();

  [[nodiscard]] const HeapRule& rule() const { return rule_; }

  // Through a proved period, or else by computing. A heap too large for both is a `limit` error.
  Nimber value(Heap heap, Work& work);
  // The nim-sum of the parts' values.
  Nimber value(const HeapOption& option, Work& work);

  // Makes `known` good for every heap up to this one, or fails as `value` does.
  void reach(Heap heap, Work& work);
  [[nodiscard]] Nimber known(Heap heap) const;
  [[nodiscard]] Nimber known(const HeapOption& option) const;
  // `known` is good for the heaps below this, with no more work.
  [[nodiscard]] Heap known_count() const;

  // What heaps 0 to `max_heap` show. The answer does not depend on what was computed before.
  Period period(Heap max_heap, Work& work);
  // The same, as far as is usual for the rule.
  Period period(Work& work);

  [[nodiscard]] std::size_t bytes() const;

 private:
  void search(Heap count, Work& work);

  HeapRule rule_;
  ValueRow values_;
  std::unique_ptr<Solver> solver_;
  std::optional<Period> proof_;
  std::size_t tested_ = 0;  // No proof lies within this many values.
  Period unproved_;         // The last answer of `period` that was no proof.
};

// The sequences that a session has met.
class SequenceCache {
 public:
  // The reference is good for as long as the cache. Its `rule()` may go by another name.
  NimSequence& of(const HeapRule& rule);
  [[nodiscard]] std::size_t bytes() const;

 private:
  std::vector<std::unique_ptr<NimSequence>> sequences_;
};

}  // namespace grundy
