#include "impartial/proof_steps.hpp"

#include <algorithm>
#include <cmath>

#include "impartial/heap_options.hpp"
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

Message few_blocks(const Pigeonhole& facts, Heap reach) {
  const Message power = as_value(std::to_string(facts.moves + 1) + '^' + std::to_string(reach));
  return paragraph(
      {say("The largest move is {reach, number}, so from heap {reach, number} on, a value depends only on "
           "the block of {reach, plural, one {# value} other {# values}} before it.",
           {reach}),
       facts.blocks.empty()
           ? say("There are at most {power}, a number of {digits, number} digits, such blocks, and the "
                 "sequence never ends.",
                 {power, facts.blocks_digits})
           : say("There are at most {power} = {blocks, number} such blocks, and the sequence never ends.",
                 {power, Message(Message::Kind::number, facts.blocks)}),
       say("So some block must come twice.")});
}

std::vector<ProofStep> pigeonhole_steps(const NimSequence& sequence, const Period& proof) {
  constexpr Heap forced_values = 4;
  const Pigeonhole facts = pigeonhole_of(sequence, proof);
  const Heap reach = sequence.rule().reach();
  return {
      {say("The values are bounded"),
       say("A heap has at most {moves, plural, one {# move} other {# moves}}, and the mex of "
           "{moves, plural, one {# number} other {# numbers}} is at most {moves, number}. So every value "
           "lies between 0 and {moves, number}. The largest that occurs here is {largest, number}.",
           {facts.moves, index_of(facts.largest_value)})},
      {say("There are only so many blocks"), few_blocks(facts, reach)},
      {say("Two equal blocks"),
       say("The first repeat: the block before q = {q, number} equals the block before r = {r, number}.",
           {facts.q, facts.r}),
       Stretches{facts.q - reach, facts.r - reach, reach, 0}},
      {say("Equal blocks have equal futures"),
       say("The same moves reach the same values, so G({q}) = G({r}). Slide both blocks on by one heap, and "
           "they are equal again. By induction, G({q} + t) = G({r} + t) for every t ≥ 0. The dashed values "
           "are the first of these.",
           {facts.q, facts.r}),
       Stretches{facts.q - reach, facts.r - reach, reach, forced_values}},
      {say("So the values repeat for ever"),
       say("The period is r − q = {period, number}, and it holds from heap {preperiod, number}, where the "
           "first block starts. Only the numbers depended on this game: the same steps work for every "
           "finite subtraction set.",
           {proof.period, proof.preperiod})}};
}

ProofStep window_step(const Message& title, const Period& proof) {
  const Heap length = proof.window_end - proof.window_start;
  const Message rows =
      length == 1 ? say("The upper row is heap {heap, number}, and the lower row is "
                        "{period, plural, one {# heap} other {# heaps}} further on.",
                        {proof.window_start, proof.period})
                  : say("The upper row is heaps {first, number} to {last, number}, and the lower row is "
                        "{period, plural, one {# heap} other {# heaps}} further on.",
                        {proof.window_start, proof.window_end - 1, proof.period});
  const Message agreement =
      proof.saltus == 0
          ? say("They agree.")
          : say("Each lower value is {saltus, number} more than the one above.", {proof.saltus});
  return {title, paragraph({rows, agreement}),
          Stretches{proof.window_start, proof.window_start + proof.period, length, 0}};
}

void add_splitting_steps(std::vector<ProofStep>& steps, unsigned most_parts, Heap period) {
  steps.push_back(
      {say("Why a window is enough"),
       say("Take any heap n past the window. A move from n + {period} leaves at most "
           "{parts, plural, =2 {two heaps} other {three heaps}}, with so many counters that the largest is "
           "still in the periodic part after losing {period}. Shrink it by {period}: its value is the same, "
           "and the result is a move from n. Every move from n grows into one from n + {period} in the same "
           "way.",
           {period, most_parts})});
  steps.push_back({say("So the values repeat for ever"),
                   say("Heaps n and n + {period} reach the same values, so they have the same mex. The "
                       "window is now one heap longer, and induction does the rest.",
                       {period})});
}

}  // namespace

Pigeonhole pigeonhole_of(const NimSequence& sequence, const Period& proof) {
  constexpr std::size_t longest_count = 60;
  const Heap block = sequence.rule().reach();
  Pigeonhole facts;
  facts.moves = count_options(sequence.rule(), block, UINT64_MAX);
  for (Heap heap = 0; heap < proof.preperiod + proof.period; ++heap) {
    facts.largest_value = std::max(facts.largest_value, sequence.known(heap));
  }
  const double magnitude = static_cast<double>(block) * std::log10(static_cast<double>(facts.moves + 1));
  if (magnitude < longest_count) facts.blocks = power_in_decimal(facts.moves + 1, block);
  facts.blocks_digits = static_cast<std::uint64_t>(magnitude) + 1;
  facts.q = proof.window_end;
  facts.r = proof.window_end + proof.period;
  return facts;
}

std::vector<ProofStep> proof_steps(const NimSequence& sequence, const Period& proof) {
  if (proof.theorem == Theorem::subtraction) return pigeonhole_steps(sequence, proof);
  const HeapRule& rule = sequence.rule();
  const Message statement = proof_in_words(rule, proof);
  // An induction on a formula checks no window, so its values only illustrate it.
  if (proof.theorem != Theorem::guy_smith && proof.theorem != Theorem::all_but) {
    return {{say("A formula"), statement}, window_step(say("One period, and the next"), proof)};
  }
  std::vector<ProofStep> steps{{say("The theorem"), statement}, window_step(say("The window"), proof)};
  if (proof.theorem == Theorem::guy_smith && rule.most_parts() > 1) {
    add_splitting_steps(steps, rule.most_parts(), proof.period);
  }
  return steps;
}

}  // namespace grundy
