// The Grundy scale: the cells that a heap's moves reach, the reversed strips, and what a student writes.
#include <array>
#include <vector>

#include "api/calls.hpp"
#include "api/number_data.hpp"
#include "api/session.hpp"
#include "core/error.hpp"
#include "homework/answers/number_answer.hpp"
#include "homework/mex_mistakes.hpp"
#include "impartial/heap_options.hpp"
#include "impartial/nim_sequence.hpp"
#include "impartial/options_by_value.hpp"
#include "impartial/own_rule.hpp"
#include "notation/rule_notation.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

constexpr Heap last_heap = 1'000'000;
constexpr Heap widest_window = 1000;
constexpr std::size_t most_reversed_strips = 3;

// The heaps that are in view.
struct Window {
  Heap from = 0;
  Heap count = 0;
};

bool at_group_of_digits(const Scanner& in) {
  return (in.peek_raw() == ',' || in.peek_raw() == ' ') && is_digit(in.peek_raw(1)) &&
         is_digit(in.peek_raw(2)) && is_digit(in.peek_raw(3)) && !is_digit(in.peek_raw(4));
}

// The field holds one number, so a comma in it can only group thousands.
Heap parse_heap(std::string_view text) {
  Scanner in(text);
  Heap heap = in.whole(say("a heap on the scale"), last_heap);
  while (at_group_of_digits(in)) {
    in.advance();
    heap = heap * 1000 + in.whole(say("three digits"), 999);
    if (heap > last_heap) {
      fail_limit(fault("past-the-scale", "The scale ends at heap {last, number}.", {last_heap}),
                 in.span_from(0));
    }
  }
  in.expect_end();
  return heap;
}

Data heap_call(const Data& args, Session& /*session*/, Work& /*work*/) {
  return args.read("heap", parse_heap);
}

std::vector<std::uint8_t> marks(const HeapRule& rule, Heap heap, Window window) {
  std::vector<std::uint8_t> marked;
  for (Heap left = window.from; left < window.from + window.count; ++left) {
    marked.push_back(left < heap && is_option(rule, heap, std::array{left}) ? 1 : 0);
  }
  return marked;
}

Data reversed_strip(const NimSequence& sequence, Heap heap, Heap taken, Window window) {
  std::vector<std::uint32_t> partners(window.count);
  std::vector<std::uint32_t> values(window.count);
  std::vector<std::uint32_t> sums(window.count);
  for (std::size_t i = 0; i < window.count && window.from + i + taken < heap; ++i) {
    const Heap part = window.from + i;
    const Heap partner = heap - taken - part;
    if (part == 0 || !is_option(sequence.rule(), heap, std::array{part, partner})) continue;
    partners[i] = static_cast<std::uint32_t>(partner);
    values[i] = static_cast<std::uint32_t>(sequence.known(partner));
    sums[i] = static_cast<std::uint32_t>(nim_sum(sequence.known(part), sequence.known(partner)));
  }
  return Data().set("take", taken).set("partners", partners).set("values", values).set("sums", sums);
}

// A game of one's own has no reversed strips, so only the moves to one smaller heap are on the scale.
Data own_strips(const OwnRule& rule, Heap heap, Window window, Work& work) {
  std::vector<std::uint8_t> marked(window.count);
  bool complete = true;
  for (const OwnOption& option : rule.options(heap, nullptr, work)) {
    const bool shown = !rule.hides_numbers && option.parts.size() == 1 && option.parts[0] < heap;
    complete = complete && shown;
    if (shown && option.parts[0] - window.from < window.count) marked[option.parts[0] - window.from] = 1;
  }
  return Data().set("marks", marked).set("reversed", Data::List{}).set("complete", complete);
}

Data strips_call(const Data& args, Session& session, Work& work) {
  const HeapRule rule = args.read("rule", parse_rule);
  const Heap heap = args.whole("heap");
  const Window window{args.whole("from"), args.whole("count")};
  if (heap > last_heap || window.from > last_heap || window.count > widest_window) {
    fail_limit(fault("past-the-scale", "The scale ends at heap {last, number}, and shows {width} at a time.",
                     {last_heap, widest_window}));
  }
  if (rule.family == HeapRule::Family::own) return own_strips(*rule.own, heap, window, work);
  // Nim-sums say nothing about misère play.
  const std::size_t most_strips = args.flag("misere") ? 0 : most_reversed_strips;
  NimSequence& sequence = session.sequences(work).of(rule);
  if (most_strips > 0) sequence.reach(heap, work);

  Data::List reversed;
  bool complete = true;
  // A rule that splits after taking counters is a code, so `reach` bounds the amounts unless it repeats.
  const Heap reach = rule.family == HeapRule::Family::repeating ? std::min<Heap>(heap, 5 * rule.digits.size())
                                                                : rule.reach();
  for (Heap taken = 0; rule.splits() && taken <= reach; ++taken) {
    if ((rule.leaves(taken) & leaves_three) != 0 && taken + 3 <= heap) complete = false;
    if ((rule.leaves(taken) & leaves_two) == 0) continue;
    if (reversed.size() < most_strips) {
      reversed.push_back(reversed_strip(sequence, heap, taken, window));
    } else if (taken + 2 <= heap) {
      complete = false;
    }
  }
  return Data().set("marks", marks(rule, heap, window)).set("reversed", reversed).set("complete", complete);
}

std::uint64_t parse_entry(std::string_view text) {
  const NimberAnswer answer = read_nimber_answer(text);
  if (answer.terms.size() > 1) fail_syntax(fault("one-number-expected", "Work that out to one number."), {});
  return answer.index;
}

Data answer_call(const Data& args, Session& session, Work& work) {
  NimSequence& sequence = session.sequences(work).of(args.read("rule", parse_rule));
  const Heap heap = within_limit(args.whole("heap"), last_heap, say("A heap on the scale"));
  const std::uint64_t entry = args.read("answer", parse_entry);
  const bool correct = entry == index_of(sequence.value(heap, work));
  Data data = Data().set("value", Data::decimal(entry)).set("correct", correct);
  if (correct) return data;
  Values reached;
  for (const Run& run : values_of_options(sequence, heap, work)) {
    for (std::uint64_t value = run.first; value <= run.last; ++value) reached.push_back(value);
  }
  const Mistake mistake = mex_mistake(reached, entry);
  return data.set("reached", mistake == Mistake::option_left_out).tell("advice", advice_on(mistake));
}

}  // namespace

std::span<const Call> scale_calls() {
  static constexpr auto calls = std::to_array<Call>({{"scaleHeap", heap_call}, {"scaleStrips", strips_call}});
  return calls;
}

std::span<const Call> scale_answer_calls() {
  static constexpr auto calls = std::to_array<Call>({{"scaleAnswer", answer_call}});
  return calls;
}

}  // namespace grundy
