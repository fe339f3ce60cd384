// Periods: of one rule, of a typed sequence, and of a family of rules.
#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "api/calls.hpp"
#include "api/period_data.hpp"
#include "api/session.hpp"
#include "impartial/p_positions.hpp"
#include "notation/rule_notation.hpp"

namespace grundy {
namespace {

constexpr std::size_t most_exceptions = 100'000;

Period period_of(NimSequence& sequence, const Data& args, Work& work) {
  const Heap max_heap = args.whole_or("maxHeap", usual_max_heap(sequence.rule()));
  return sequence.period(at_most(max_heap, largest_computed_heap, "The last heap of a search"), work);
}

Data describe_with_proof(const NimSequence& sequence, const Period& period) {
  Data data = describe_period(period);
  if (period.status == PeriodStatus::proved) data.set("proof", describe_proof(sequence, period));
  return data;
}

Data period_call(const Data& args, Session& session, Work& work) {
  NimSequence& sequence = session.sequences.of(args.read("rule", parse_rule));
  return describe_with_proof(sequence, period_of(sequence, args, work));
}

Data describe_heaps(const std::vector<Heap>& heaps) { return describe_values({heaps.begin(), heaps.end()}); }

// The places in the preperiod where the values differ from the pattern carried backwards.
void set_exceptions(Data& data, const ValueRow& values, const Period& pattern) {
  const std::size_t start = pattern.preperiod;
  const std::size_t period = pattern.period;
  std::vector<std::uint32_t> places;
  std::size_t count = 0;
  std::size_t model = start;
  std::uint64_t fall = 0;
  for (std::size_t heap = start; heap-- > 0;) {
    if (model == start) {
      model += period;
      fall += pattern.saltus;
    }
    --model;
    const bool rises = pattern.kind != PeriodKind::sapp || values[model + period] != values[model];
    if (values[heap] + (rises ? fall : 0) != values[model] && ++count <= most_exceptions)
      places.push_back(heap);
  }
  std::reverse(places.begin(), places.end());
  data.set("exceptions", describe_values(std::move(places))).set("exceptionCount", count);
}

Data details_call(const Data& args, Session& session, Work& work) {
  NimSequence& sequence = session.sequences.of(args.read("rule", parse_rule));
  const Period period = period_of(sequence, args, work);
  Data data = describe_with_proof(sequence, period);
  if (period.status == PeriodStatus::none) return data;
  set_exceptions(data, sequence.computed(), period);
  const PPositions positions = p_positions(sequence, period);
  return std::move(data).set("pPositions", Data()
                                               .set("words", p_positions_in_words(positions))
                                               .set("period", positions.period)
                                               .set("preperiod", positions.preperiod)
                                               .set("residues", describe_heaps(positions.residues))
                                               .set("extra", describe_heaps(positions.extra))
                                               .set("missing", describe_heaps(positions.missing)));
}

}  // namespace

std::span<const Call> period_calls() {
  static constexpr auto calls =
      std::to_array<Call>({{"period", period_call}, {"periodDetails", details_call}});
  return calls;
}

}  // namespace grundy
