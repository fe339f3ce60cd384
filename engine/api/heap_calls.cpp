// Heap rules: what they say, the values of their heaps, and the moves behind a value.
#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "api/calls.hpp"
#include "api/number_data.hpp"
#include "api/period_data.hpp"
#include "api/session.hpp"
#include "core/error.hpp"
#include "impartial/options_by_value.hpp"
#include "impartial/own_rule.hpp"
#include "impartial/rule_words.hpp"
#include "notation/rule_notation.hpp"

namespace grundy {
namespace {

using Family = HeapRule::Family;

constexpr std::uint64_t most_values = 10'000'000;
constexpr Heap largest_explained_heap = 10'000'000;
constexpr std::uint64_t most_explained_moves = 10'000;
constexpr std::uint64_t most_buckets = 100'000;

// The boxes of one amount, in the order of the bits of a digit.
constexpr std::array box_names = {"nothing", "one", "two", "three"};

// With `maxHeap`, every heap that a search for the period so far would reach is in reach too.
NimSequence& sequence_of(const Data& args, Session& session, Work& work) {
  NimSequence& sequence = session.sequences(work).of(args.read("rule", parse_rule));
  if (args.has("maxHeap")) sequence.period(max_heap_of(args, 0), work);
  return sequence;
}

Data values_call(const Data& args, Session& session, Work& work) {
  NimSequence& sequence = sequence_of(args, session, work);
  const std::uint64_t count = within_limit(args.whole("count"), most_values, say("The number of values"));
  const Heap from = within_limit(args.whole_or("from", 0), largest_heap, say("A heap"));
  if (count > 0) sequence.reach(from + count - 1, work);
  std::vector<std::uint32_t> values(count);
  sequence.read(from, values);
  return describe_values(std::move(values));
}

Data heap_value_call(const Data& args, Session& session, Work& work) {
  NimSequence& sequence = sequence_of(args, session, work);
  return Data::decimal(
      index_of(sequence.value(within_limit(args.whole("heap"), largest_heap, say("A heap")), work)));
}

Data describe_runs(const std::vector<Run>& runs) {
  return Data::list_of(runs, [](const Run& run) { return Data::list_of(std::array{run.first, run.last}); });
}

Data describe_move(const NimSequence& sequence, const HeapOption& option) {
  return Data()
      .set("taken", option.taken)
      .set("parts", Data::list_of(option.parts()))
      .set("values", Data::list_of(option.parts(), [&](Heap part) { return index_of(sequence.known(part)); }))
      .set("value", index_of(sequence.known(option)));
}

// The first `most` of the moves of a game of one's own, or of those that reach the value that is asked for.
void set_own_moves(Data& data, const Data& args, const NimSequence& sequence, Heap heap, std::size_t most,
                   Work& work) {
  std::vector<OwnOption> moves = sequence.rule().own->options(heap, &sequence, work);
  data.set("count", moves.size());
  if (args.has("value"))
    std::erase_if(moves,
                  [&](const OwnOption& move) { return nim_sum(move.values) != Nimber{args.whole("value")}; });
  data.set("more", moves.size() > most);
  moves.resize(std::min(most, moves.size()));
  data.set("moves", Data::list_of(moves, [&](const OwnOption& move) {
             Heap taken = heap;
             for (const Heap part : move.parts) taken -= std::min(taken, part);
             return Data()
                 .set("taken", taken)
                 .set("text", move.text)
                 .set("parts", Data::list_of(move.parts))
                 .set("values", Data::list_of(move.values, index_of))
                 .set("value", index_of(nim_sum(move.values)));
           }));
}

Data options_call(const Data& args, Session& session, Work& work) {
  NimSequence& sequence = sequence_of(args, session, work);
  const Heap heap =
      within_limit(args.whole("heap"), largest_explained_heap, say("A heap whose moves are shown"));
  const std::uint64_t most =
      within_limit(args.whole_or("most", 200), most_explained_moves, say("The number of moves"));
  const Nimber value = sequence.value(heap, work);
  Data data = Data()
                  .set("mex", index_of(value))
                  .set("reached", describe_runs(values_of_options(sequence, heap, work)));
  if (sequence.rule().family == Family::own) {
    set_own_moves(data, args, sequence, heap, most, work);
    return data;
  }
  std::vector<HeapOption> moves;
  if (args.has("value")) {
    moves = first_options_with_value(sequence, heap, Nimber{args.whole("value")}, most + 1, work);
  } else {
    for_each_option(sequence.rule(), heap, [&](const HeapOption& option) {
      moves.push_back(option);
      return moves.size() <= most;
    });
  }
  const bool more = moves.size() > most;
  if (more) moves.pop_back();
  return std::move(data)
      .set("count", count_options(sequence.rule(), heap, UINT64_MAX))
      .set("moves",
           Data::list_of(moves, [&](const HeapOption& move) { return describe_move(sequence, move); }))
      .set("more", more);
}

HeapRule rule_of_boxes(const Data::List& boxes) {
  std::vector<Leaves> digits(HeapRule::longest_code + 1);
  for (const Data& row : boxes) {
    const Heap taken = within_limit(row.whole("take"), HeapRule::longest_code, say("An amount in a code"));
    for (unsigned parts = 0; parts < box_names.size(); ++parts) {
      if (row.flag(box_names[parts])) digits[taken] |= 1U << parts;
    }
  }
  if ((digits[0] & (leaves_nothing | leaves_one)) != 0) {
    fail_syntax(fault("empty-move", "A move that takes nothing must split the heap."), {});
  }
  return HeapRule::code(std::move(digits));
}

Data describe_boxes(const std::vector<Leaves>& digits) {
  Data boxes;
  for (std::size_t taken = 0; taken < digits.size(); ++taken) {
    Data row = Data().set("take", taken);
    for (unsigned parts = 0; parts < box_names.size(); ++parts) {
      row.set(box_names[parts], (digits[taken] >> parts & 1U) != 0);
    }
    boxes.push(std::move(row));
  }
  return boxes;
}

Data rule_call(const Data& args, Session& /*session*/, Work& /*work*/) {
  static constexpr std::array families = {"nim",    "subtraction", "all-but",   "squares", "primes",
                                          "powers", "code",        "lasker",    "grundy",  "multiples",
                                          "odd",    "fibonacci",   "repeating", "own"};
  const HeapRule rule = args.has("boxes") ? rule_of_boxes(args.list("boxes")) : args.read("rule", parse_rule);
  Data data = Data()
                  .set("text", to_string(rule))
                  .tell("words", rule_in_words(rule))
                  .set("family", families[static_cast<std::size_t>(rule.family)])
                  .set("splits", rule.splits())
                  .set("mostParts", rule.most_parts())
                  .set("usualMaxHeap", usual_max_heap(rule))
                  .set("largestMaxHeap", largest_max_heap(rule));
  if (const Message title = title_of(rule); !title.empty()) data.tell("title", title);
  if (!rule.amounts.empty()) data.set("amounts", describe_runs(rule.amounts));
  const bool finite = rule.family == Family::code || rule.family == Family::subtraction;
  if (finite && rule.reach() <= HeapRule::longest_code) {
    std::vector<Leaves> digits;
    for (Heap taken = 0; taken <= rule.reach(); ++taken) digits.push_back(rule.leaves(taken));
    data.set("code", to_string(HeapRule::code(digits))).set("boxes", describe_boxes(digits));
  }
  return data;
}

Data plot_call(const Data& args, Session& session, Work& work) {
  const NimSequence& sequence = sequence_of(args, session, work);
  const Heap wanted = within_limit(args.whole("to"), largest_computed_heap + 1, say("The end of a plot"));
  const Heap from = std::min(args.whole("from"), wanted);
  const Heap buckets =
      std::max<Heap>(1, within_limit(args.whole("buckets"), most_buckets, say("The number of buckets")));
  const Heap width = std::max<Heap>(1, (wanted - from + buckets - 1) / buckets);
  const Heap to = std::max(from, std::min(wanted, sequence.known_count()));
  std::vector<std::uint32_t> least;
  std::vector<std::uint32_t> greatest;
  for (Heap start = from; start < to; start += width) {
    const Run extremes = sequence.extremes(start, std::min(to, start + width));
    least.push_back(static_cast<std::uint32_t>(extremes.first));
    greatest.push_back(static_cast<std::uint32_t>(extremes.last));
  }
  return Data()
      .set("from", from)
      .set("width", width)
      .set("to", to)
      .set("min", describe_values(std::move(least)))
      .set("max", describe_values(std::move(greatest)));
}

}  // namespace

std::span<const Call> heap_calls() {
  static constexpr auto calls = std::to_array<Call>({{"values", values_call},
                                                     {"plainValues", values_call},  // A released name.

                                                     {"heapValue", heap_value_call},
                                                     {"heapOptions", options_call},
                                                     {"rule", rule_call},
                                                     {"plot", plot_call}});
  return calls;
}

}  // namespace grundy
