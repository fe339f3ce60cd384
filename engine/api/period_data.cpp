#include "api/period_data.hpp"

#include <utility>

#include "api/number_data.hpp"
#include "impartial/proof_steps.hpp"
#include "impartial/proof_words.hpp"

namespace grundy {
namespace {

Data describe_pigeonhole(const Pigeonhole& facts) {
  Data data = Data().set("moves", facts.moves).set("largestValue", index_of(facts.largest_value));
  if (!facts.blocks.empty()) data.set("blocks", facts.blocks);
  return std::move(data).set("blocksDigits", facts.blocks_digits).set("q", facts.q).set("r", facts.r);
}

}  // namespace

Heap max_heap_of(const Data& args, Heap usual) {
  return within_limit(args.whole_or("maxHeap", usual), largest_computed_heap,
                      say("The last heap of a search"));
}

Data describe_period(const Period& period) {
  Data data = Data().set("status", name_of(period.status));
  if (period.status != PeriodStatus::none) {
    data.set("kind", name_of(period.kind))
        .set("preperiod", period.preperiod)
        .set("period", period.period)
        .set("saltus", period.saltus);
  }
  return std::move(data).set("searched", period.searched);
}

Data describe_proof(const NimSequence& sequence, const Period& proof) {
  const HeapRule& rule = sequence.rule();
  Data data = Data()
                  .set("theorem", name_of(proof.theorem))
                  .tell("words", proof_in_words(rule, proof))
                  .set("window", Data().set("start", proof.window_start).set("end", proof.window_end));
  if (rule.family == HeapRule::Family::code || !rule.amounts.empty()) data.set("reach", rule.reach());
  if (proof.theorem == Theorem::guy_smith) data.set("mostParts", rule.most_parts());
  if (proof.theorem == Theorem::subtraction)
    data.set("pigeonhole", describe_pigeonhole(pigeonhole_of(sequence, proof)));
  return data;
}

}  // namespace grundy
