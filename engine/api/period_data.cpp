#include "api/period_data.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "api/number_data.hpp"
#include "core/text.hpp"
#include "impartial/proof_words.hpp"

namespace grundy {
namespace {

// base^exponent in decimal digits, for a result of modest length.
std::string power_in_decimal(std::uint64_t base, Heap exponent) {
  std::string reversed = "1";
  for (; exponent > 0; --exponent) {
    std::uint64_t carry = 0;
    for (std::size_t i = 0; i < reversed.size() || carry > 0; ++i, carry /= 10) {
      if (i == reversed.size()) reversed += '0';
      carry += base * static_cast<std::uint64_t>(reversed[i] - '0');
      reversed[i] = static_cast<char>('0' + carry % 10);
    }
  }
  std::reverse(reversed.begin(), reversed.end());
  return reversed;
}

Data describe_pigeonhole(const NimSequence& sequence, const Period& proof) {
  constexpr std::size_t longest_count = 60;
  const Heap block = sequence.rule().reach();
  const std::uint64_t moves = count_options(sequence.rule(), block, UINT64_MAX);
  Nimber largest{};
  for (Heap heap = 0; heap < proof.preperiod + proof.period; ++heap) {
    largest = std::max(largest, sequence.known(heap));
  }
  const double magnitude = static_cast<double>(block) * std::log10(static_cast<double>(moves + 1));
  Data data = Data().set("moves", moves).set("largestValue", index_of(largest));
  if (magnitude < longest_count) data.set("blocks", power_in_decimal(moves + 1, block));
  return std::move(data)
      .set("blocksDigits", std::floor(magnitude) + 1)
      .set("q", proof.window_end)
      .set("r", proof.window_end + proof.period);
}

}  // namespace

Heap max_heap_of(const Data& args, Heap usual) {
  return within_limit(args.whole_or("maxHeap", usual), largest_computed_heap, "The last heap of a search");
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
                  .set("words", proof_in_words(rule, proof))
                  .set("window", Data().set("start", proof.window_start).set("end", proof.window_end));
  if (rule.family == HeapRule::Family::code || !rule.amounts.empty()) data.set("reach", rule.reach());
  if (proof.theorem == Theorem::guy_smith) data.set("mostParts", rule.most_parts());
  if (proof.theorem == Theorem::subtraction) data.set("pigeonhole", describe_pigeonhole(sequence, proof));
  return data;
}

}  // namespace grundy
