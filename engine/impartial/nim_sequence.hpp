// The Grundy values of all heaps under one rule: computed on demand, and past a proved period for nothing.
//
// Every method that takes a `Work` may pause, keeps what it has found, and is quick when called again.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/cache.hpp"
#include "core/work.hpp"
#include "impartial/heap_options.hpp"
#include "impartial/heap_rule.hpp"
#include "impartial/period.hpp"
#include "impartial/solvers/solver.hpp"
#include "impartial/value_row.hpp"

namespace grundy {

// No rule is computed past this heap.
inline constexpr Heap largest_computed_heap = 50'000'000;

// How far a rule is computed at most, and how far its period is sought unless the caller says.
Heap largest_max_heap(const HeapRule& rule);
Heap usual_max_heap(const HeapRule& rule);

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
  // The known values from this heap on. One that needs more than 32 bits is a `limit` error.
  void read(Heap from, std::span<std::uint32_t> out) const;
  // The least and the greatest of the known values at from ≤ n < to.
  [[nodiscard]] Run extremes(Heap from, Heap to) const;
  // The values that were not inferred: at least as many as any answer of `period` has searched.
  [[nodiscard]] const ValueRow& computed() const { return values_; }
  // The proof that has been found so far, if any.
  [[nodiscard]] const std::optional<Period>& proof() const { return proof_; }

  // What heaps 0 to `max_heap` show, or to `largest_max_heap` if that is less. The answer does not depend
  // on what was computed before.
  Period period(Heap max_heap, Work& work);
  // The same, as far as is usual for the rule.
  Period period(Work& work);

  [[nodiscard]] std::size_t bytes() const;

 private:
  void advance(std::size_t count, Work& work);
  void seek_proof(std::size_t count);
  [[nodiscard]] bool is_out_of_reach(Heap heap, Work& work) const;
  [[nodiscard]] bool might_be_refused(Heap heap, Work& work) const;

  HeapRule rule_;
  ValueRow values_;
  std::unique_ptr<Solver> solver_;
  Effort effort_ = 0;
  Effort steepest_ = 0;  // The most effort to a heap that it has averaged, since it came near to any refusal.
  std::optional<Period> proof_;
  std::size_t tested_ = 0;  // No proof lies within this many values.
  Period unproved_;         // The last answer of `period` that was no proof.
};

// The sequences that a session has met.
class SequenceCache final : public Cache {
 public:
  // The reference is good for as long as the cache. Its `rule()` may go by another name.
  NimSequence& of(const HeapRule& rule);
  [[nodiscard]] std::size_t bytes() const override;

 private:
  std::vector<std::unique_ptr<NimSequence>> sequences_;
};

}  // namespace grundy
