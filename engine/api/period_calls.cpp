// Periods: of one rule, of a typed sequence, and of a family of rules.
#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "api/calls.hpp"
#include "api/number_data.hpp"
#include "api/period_data.hpp"
#include "api/session.hpp"
#include "core/text.hpp"
#include "impartial/p_positions.hpp"
#include "impartial/pattern_search.hpp"
#include "impartial/proof_steps.hpp"
#include "notation/rule_family.hpp"
#include "notation/rule_notation.hpp"
#include "notation/sequence_notation.hpp"

namespace grundy {
namespace {

constexpr std::size_t most_exceptions = 100'000;
constexpr std::uint64_t most_family_members = 10'000;
constexpr Heap usual_family_max_heap = 20'000;

Period period_of(NimSequence& sequence, const Data& args, Work& work) {
  return sequence.period(max_heap_of(args, usual_max_heap(sequence.rule())), work);
}

Data describe_with_proof(const NimSequence& sequence, const Period& period) {
  Data data = describe_period(period);
  if (period.status == PeriodStatus::proved) data.set("proof", describe_proof(sequence, period));
  return data;
}

Data period_call(const Data& args, Session& session, Work& work) {
  NimSequence& sequence = session.sequences(work).of(args.read("rule", parse_rule));
  return describe_with_proof(sequence, period_of(sequence, args, work));
}

Data describe_step(const ProofStep& step) {
  Data data = Data().tell("title", step.title).tell("words", step.words);
  if (!step.stretches) return data;
  const auto& [upper, lower, length, extra] = *step.stretches;
  return std::move(data).set(
      "stretches", Data().set("upper", upper).set("lower", lower).set("length", length).set("extra", extra));
}

Data proof_steps_call(const Data& args, Session& session, Work& work) {
  NimSequence& sequence = session.sequences(work).of(args.read("rule", parse_rule));
  const Period period = period_of(sequence, args, work);
  if (period.status != PeriodStatus::proved) return Data::List{};
  return Data::list_of(proof_steps(sequence, period), describe_step);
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
  NimSequence& sequence = session.sequences(work).of(args.read("rule", parse_rule));
  const Period period = period_of(sequence, args, work);
  Data data = describe_with_proof(sequence, period);
  if (period.status == PeriodStatus::none) return data;
  set_exceptions(data, sequence.computed(), period);
  const PPositions positions = p_positions(sequence, period);
  return std::move(data).set("pPositions", Data()
                                               .tell("words", p_positions_in_words(positions))
                                               .set("period", positions.period)
                                               .set("preperiod", positions.preperiod)
                                               .set("residues", describe_heaps(positions.residues))
                                               .set("extra", describe_heaps(positions.extra))
                                               .set("missing", describe_heaps(positions.missing)));
}

struct Classification {
  ValueRow values;
  std::optional<PatternSearch> search;
};

Data classify_call(const Data& args, Session& /*session*/, Work& work) {
  auto& [values, search] = work.kept<Classification>();
  if (!search) {
    values = args.read("text", parse_sequence);
    search.emplace(values.size(), 1);
  }
  while (search->step(values)) work.tick({search->periods_tried(), values.size() / 2, "periods"});
  Data data = describe_period(search->best()).set("values", describe_row(values));
  if (search->best().status != PeriodStatus::none) set_exceptions(data, values, search->best());
  return data;
}

Run range_of(const Data::List& ranges, std::size_t index, char letter) {
  const auto* ends = index < ranges.size() ? std::get_if<Data::List>(&ranges[index].content()) : nullptr;
  if (ends == nullptr || ends->size() != 2)
    fail_syntax(fault("range-expected", "Give a first and a last value for {letter}.",
                      {verbatim(std::string(1, letter))}),
                {});
  const Run range{ends->front().as_whole("ranges"), ends->back().as_whole("ranges")};
  if (range.last < range.first)
    fail_syntax(fault("backward-range", "The last value of {letter} is less than its first.",
                      {verbatim(std::string(1, letter))}),
                {});
  within_limit(range.last, HeapRule::largest_amount, say("The value of a letter"));
  return range;
}

// The games of a family stay out of the session, which ten thousand of them would fill.
struct Survey {
  std::size_t done = 0;
  std::optional<NimSequence> current;
  Data::List rows;
};

Data family_call(const Data& args, Session& /*session*/, Work& work) {
  const RuleFamily family = args.read("family", [](std::string_view text) { return RuleFamily(text); });
  std::array<Run, 2> ranges;
  for (std::size_t i = 0; i < family.letters().size(); ++i) {
    ranges[i] = range_of(args.list("ranges"), i, family.letters()[i]);
  }
  const Heap columns = ranges[1].last - ranges[1].first + 1;
  const Heap total = (ranges[0].last - ranges[0].first + 1) * columns;
  within_limit(total, most_family_members, say("The number of games in a family"));
  const Heap max_heap = max_heap_of(args, usual_family_max_heap);

  auto& [done, current, rows] = work.kept<Survey>();
  while (done < total) {
    Data cell;
    try {
      if (!current)
        current.emplace(family.member({ranges[0].first + done / columns, ranges[1].first + done % columns}));
      cell = describe_period(current->period(max_heap, work)).set("rule", to_string(current->rule()));
    } catch (const Error& error) {
      cell.tell("error", error.said).set("id", error.id);
    } catch (Paused& paused) {
      paused.progress = {done, total, "games"};
      throw;
    }
    current.reset();
    if (done++ % columns == 0) rows.emplace_back();
    rows.back().push(std::move(cell));
  }
  return Data()
      .set("variables", Data::list_of(family.letters(), [](char letter) { return cat({letter}); }))
      .set("cells", std::move(rows));
}

}  // namespace

std::span<const Call> period_calls() {
  static constexpr auto calls = std::to_array<Call>({{"period", period_call},
                                                     {"periodDetails", details_call},
                                                     {"proofSteps", proof_steps_call},
                                                     {"classify", classify_call},
                                                     {"family", family_call}});
  return calls;
}

}  // namespace grundy
