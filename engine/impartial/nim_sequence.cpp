#include "impartial/nim_sequence.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.hpp"
#include "impartial/own_rule.hpp"
#include "impartial/period_proofs.hpp"

namespace grundy {
namespace {

using Family = HeapRule::Family;

// The heaps that a request has been through in its own search for a rule's period.
struct Searched {
  Heap count = 0;
};

// Heaps up to this one may take the request's whole allowance.
constexpr Heap always_computed = 1'000'000;
// For a larger heap, a period is sought for about a second. After that it must promise to take under a
// minute or so.
constexpr Effort first_try = 400'000'000;
constexpr Effort longest_wait = 30'000'000'000;

// A request alone tests for a period at other lengths, and so may spend up to 1.5³ times as much on a proof.
constexpr Effort margin = 4;

constexpr std::size_t first_test = 32;

Effort allowed_for(Heap heap, Work& work) {
  const Effort whole = work.budget().allowed.heap_steps;
  return heap > always_computed ? std::min(whole, longest_wait) : whole;
}

}  // namespace

Heap largest_max_heap(const HeapRule& rule) {
  if (rule.family == Family::own) return 1'000'000;
  if (rule.family == Family::repeating) return 20 * usual_max_heap(rule);
  if (rule.most_parts() == 3) return 20'000;
  if (rule.family == Family::squares || rule.family == Family::primes) return 2'000'000;
  return largest_computed_heap;
}

Heap usual_max_heap(const HeapRule& rule) {
  // These try every move, and a heap may have as many as its size, or a power of that.
  if (rule.family == Family::own) return rule.own->splits || rule.own->hides_numbers ? 500 : 5'000;
  if (rule.family == Family::repeating) return std::array<Heap, 3>{5'000, 500, 100}[rule.most_parts() - 1];
  if (rule.most_parts() == 3) return 2'000;
  if (rule.family == Family::code || !has_theorem(rule)) return 100'000;
  return std::max<Heap>(1'000'000, 8 * std::max(rule.reach(), rule.base));
}

NimSequence::NimSequence(HeapRule rule) : rule_(std::move(rule)), solver_(tuned_solver(rule_)) {}

NimSequence::~NimSequence() = default;

Nimber NimSequence::value(Heap heap, Work& work) {
  reach(heap, work);
  return known(heap);
}

Nimber NimSequence::value(const HeapOption& option, Work& work) {
  if (option.count > 0) reach(option.parts().back(), work);
  return known(option);
}

void NimSequence::reach(Heap heap, Work& work) {
  while (heap >= known_count()) {
    const Heap last = std::min(heap, largest_max_heap(rule_));
    if (values_.size() > last) seek_proof(last + 1);
    if (proof_) break;
    if (values_.size() > last || is_out_of_reach(heap, work)) {
      work.budget().doubt(true);
      const Heap usual = std::min(always_computed, largest_max_heap(rule_));
      const Message problem =
          say("A heap of {heap, number} is too large for {rule}: no period has been proved, and its value "
              "would take too long to compute.",
              {heap, as_position(to_string(rule_))});
      const Message advice =
          heap > usual ? say("Try a heap of up to {most, number}.", {usual}) : say("Try a smaller heap.");
      fail_limit({"heap-out-of-reach", paragraph({problem, advice})});
    }
    advance(last + 1, work);
  }
  if (steepest_ > 0) work.budget().doubt(might_be_refused(heap, work));
}

// Whether a request that had to compute all this itself might have given up on the way.
bool NimSequence::might_be_refused(Heap heap, Work& work) const {
  if (heap <= largest_max_heap(rule_) && heap * steepest_ <= allowed_for(heap, work) / margin) return false;
  return heap >= work.kept<Searched>(to_string(rule_)).count;
}

bool NimSequence::is_out_of_reach(Heap heap, Work& work) const {
  const bool past_limit = heap > largest_max_heap(rule_);
  if (past_limit && !has_theorem(rule_)) return true;
  if (effort_ < first_try || values_.size() == 0) return false;
  return past_limit || (heap - values_.size()) * (effort_ / values_.size()) > allowed_for(heap, work);
}

// One stride towards `count` values. Proofs are sought at lengths that grow geometrically, so that all the
// attempts together take linear time.
void NimSequence::advance(std::size_t count, Work& work) {
  const std::size_t next_test = std::max(first_test, tested_ + tested_ / 2);
  Budget& budget = work.budget();
  const Effort most_effort = budget.allowed.heap_steps;
  if (budget.exceeds(budget.spent.heap_steps, most_effort)) {
    fail_limit(fault("heaps-too-slow",
                     "This takes too long: the work on heaps stops after {most, number} steps, and {rule} "
                     "had reached heap {heap, number}.",
                     {most_effort, as_position(to_string(rule_)), values_.size()}));
  }
  const Effort effort = solver_->advance(values_, std::min(count, next_test));
  effort_ += effort;
  budget.spent.heap_steps += effort;
  if (effort_ >= first_try / margin)
    steepest_ = std::max(steepest_, 1 + effort_ / std::max<std::size_t>(values_.size(), 1));
  if (values_.size() >= next_test) seek_proof(values_.size());
  work.checkpoint({std::min(values_.size(), count), count, "heaps"});
}

void NimSequence::seek_proof(std::size_t count) {
  if (proof_ || count <= tested_) return;
  proof_ = prove_period(rule_, values_, count);
  tested_ = count;
  if (proof_) solver_.reset();
}

Nimber NimSequence::known(Heap heap) const {
  if (heap < values_.size() || !proof_) return Nimber{values_[heap]};
  const Heap periods = (heap - proof_->preperiod) / proof_->period;
  return Nimber{values_[heap - periods * proof_->period] + periods * proof_->saltus};
}

Nimber NimSequence::known(const HeapOption& option) const {
  Nimber sum{};
  for (const Heap part : option.parts()) sum = nim_sum(sum, known(part));
  return sum;
}

Heap NimSequence::known_count() const { return proof_ ? UINT64_MAX : values_.size(); }

void NimSequence::read(Heap from, std::span<std::uint32_t> out) const {
  for (std::size_t done = 0; done < out.size();) {
    Heap source = from + done;
    std::uint64_t rise = 0;
    if (proof_ && source >= values_.size()) {
      const Heap periods = (source - proof_->preperiod) / proof_->period;
      source -= periods * proof_->period;
      rise = periods * proof_->saltus;
    }
    const std::size_t length = std::min<Heap>(out.size() - done, values_.size() - source);
    for (std::size_t i = 0; i < length; ++i) {
      const std::uint64_t value = values_[source + i] + rise;
      if (value > UINT32_MAX)
        fail_limit(
            fault("values-too-large", "These values are too large for a row: ask for one heap at a time."));
      out[done + i] = static_cast<std::uint32_t>(value);
    }
    done += length;
  }
}

Run NimSequence::extremes(Heap from, Heap to) const {
  std::uint64_t least = UINT64_MAX;
  std::uint64_t greatest = 0;
  const auto scan = [&](Heap start, Heap end) {
    std::array<std::uint32_t, 256> chunk;
    for (; start < end; start += chunk.size()) {
      const std::span<std::uint32_t> part(chunk.data(), std::min<Heap>(chunk.size(), end - start));
      read(start, part);
      for (const std::uint64_t value : part) {
        least = std::min(least, value);
        greatest = std::max(greatest, value);
      }
    }
  };
  // Within the pattern, the least value is in the first period and the greatest in the last.
  const Heap head = proof_ ? std::min(to, std::max(from, proof_->preperiod) + proof_->period) : to;
  scan(from, head);
  if (proof_ && head < to) scan(std::max(head, to - proof_->period), to);
  return {least, greatest};
}

Period NimSequence::period(Heap max_heap, Work& work) {
  const std::size_t count = std::min(max_heap, largest_max_heap(rule_)) + 1;
  while (!proof_ && values_.size() < count) advance(count, work);
  seek_proof(count);
  const bool proved = proof_ && proof_->searched <= count;
  if (steepest_ > 0) {
    Heap& searched = work.kept<Searched>(to_string(rule_)).count;
    searched = proved ? UINT64_MAX : std::max<Heap>(searched, count);
  }
  if (proved) return *proof_;
  if (unproved_.searched != count) unproved_ = observe_period(rule_, values_, count);
  return unproved_;
}

Period NimSequence::period(Work& work) { return period(usual_max_heap(rule_), work); }

std::size_t NimSequence::bytes() const {
  return sizeof(*this) + values_.bytes() + (solver_ ? solver_->bytes() : 0);
}

NimSequence& SequenceCache::of(const HeapRule& rule) {
  for (const auto& sequence : sequences_) {
    if (sequence->rule() == rule) return *sequence;
  }
  // Others will ask for a recognised rule by its own name.
  HeapRule plain = rule;
  if (rule.family != Family::own) plain.own.reset();
  return *sequences_.emplace_back(std::make_unique<NimSequence>(std::move(plain)));
}

std::size_t SequenceCache::bytes() const {
  // Lookup is linear, so each rule weighs enough to end a session after some thousands of them.
  constexpr std::size_t least_weight = 50'000;
  std::size_t total = 0;
  for (const auto& sequence : sequences_) total += std::max(least_weight, sequence->bytes());
  return total;
}

}  // namespace grundy
