#include "homework/working.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "homework/position_facts.hpp"
#include "homework/wording.hpp"
#include "impartial/nim_sequence.hpp"
#include "impartial/rule_words.hpp"
#include "notation/plain_text.hpp"
#include "solvers/misere.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

// A worked solution looks no further than this for a period to quote.
constexpr Heap quoted_period_search = 1'000;

bool is_nim(const Term& term) {
  const HeapRule* rule = heap_rule_of(term);
  return rule != nullptr && rule->family == HeapRule::Family::nim;
}

void work_heaps(const Term& term, const HeapRule& rule, Evaluator& evaluator, Messages& steps) {
  NimSequence& sequence = evaluator.sequences.of(rule);
  Heap largest = 0;
  for (const Board& heap : term.parts) largest = std::max(largest, heap.numbers[0]);
  Heap shown = std::min<Heap>(largest + 1, most_shown);
  Message repetition;
  if (largest >= most_shown) {
    const Period period = sequence.period(quoted_period_search, evaluator.work);
    if (period.status == PeriodStatus::proved && period.preperiod + period.period <= largest) {
      shown = std::min<Heap>(std::max(shown, period.preperiod + period.period), 5 * most_shown);
      repetition = period.saltus == 0
                       ? say("From heap {heap} on they repeat with period {period}.",
                             {period.preperiod, period.period})
                       : say("From heap {heap} on they repeat with period {period} and saltus {saltus}.",
                             {period.preperiod, period.period, period.saltus});
    }
  }
  Values row;
  for (Heap heap = 0; heap < shown; ++heap) row.push_back(index_of(sequence.value(heap, evaluator.work)));
  const Message game = as_position(to_string(rule));
  const Message values = series(each(row, as_number));
  steps.push_back(paragraph({shown <= largest
                                 ? say("In {rule}, the values from heap 0 on are {values}, …", {game, values})
                                 : say("In {rule}, the values from heap 0 on are {values}.", {game, values}),
                             repetition}));
}

void work_nimber(const Position& position, Evaluator& evaluator, Messages& steps) {
  const std::vector<Place> places = places_of(position);
  const Values values = part_values(position, evaluator);
  const std::uint64_t total = index_of(nimber_of(position, evaluator));
  if (places.size() == 1) {
    if (const std::optional<Values> options = option_values(position, most_shown, evaluator)) {
      steps.push_back(say("The options of {position} have the values {set}. Their mex is {mex}.",
                          {as_position(to_string(position)), as_set(*options), total}));
      return;
    }
  }
  Messages parts;
  std::vector<std::string> columns;
  std::uint64_t widest = 0;
  for (const std::uint64_t value : values) widest |= value;
  for (std::size_t i = 0; i < places.size() && places.size() <= most_shown; ++i) {
    if (!is_nim(position.terms[places[i].term]) || places.size() == 1) {
      parts.push_back(
          say("{part} has value {value}", {as_position(to_string(part_at(position, places[i]))), values[i]}));
    }
    columns.push_back(in_binary(values[i], widest));
  }
  if (!parts.empty()) steps.push_back(say("So {facts}.", {all_of(parts)}));
  if (places.size() == 1) return;
  if (!columns.empty() && widest > 1) {
    steps.push_back(say("In binary, with no carries, {sum} is {binary} = {total}.",
                        {verbatim(numbers_text(values, " ⊕ ")), verbatim(join(columns, " ⊕ ")),
                         verbatim(in_binary(total, widest))}));
  }
  steps.push_back(say("The nim-sum is {total}.", {total}));
}

Games undominated(const Games& options, Player player, Evaluator& evaluator) {
  const Order worse = player == Player::left ? Order::less : Order::greater;
  Games kept;
  for (const Game option : options) {
    const auto beats = [&](Game other) {
      return evaluator.games.compare(option, other, evaluator.work) == worse;
    };
    if (std::none_of(options.begin(), options.end(), beats)) kept.push_back(option);
  }
  return kept;
}

Message in_braces(const std::array<std::string, 2>& sides) {
  return as_value(cat({"{", sides[0], " | ", sides[1], "}"}));
}

void work_options(const Position& position, Game value, Evaluator& evaluator, Messages& steps) {
  std::array<std::string, 2> all;
  std::array<std::string, 2> best;
  bool reversible = false;
  const bool number = evaluator.games.is_number(value);
  for (const Player player : {Player::left, Player::right}) {
    const auto moves = few_moves(position, player, most_shown, evaluator.work);
    if (!moves) return;
    Games options;
    for (const Move& move : *moves) {
      const Game option = value_of(after(position, move), evaluator);
      if (std::find(options.begin(), options.end(), option) == options.end()) options.push_back(option);
    }
    const Games kept = undominated(options, player, evaluator);
    all[static_cast<std::size_t>(player)] = values_text(options, evaluator);
    best[static_cast<std::size_t>(player)] = values_text(kept, evaluator);
    if (number) continue;
    const Games canonical = evaluator.games.options(value, player);
    reversible =
        reversible || !std::is_permutation(kept.begin(), kept.end(), canonical.begin(), canonical.end());
  }
  steps.push_back(say("By the values of its options, the game is {form}.", {in_braces(all)}));
  if (best != all) steps.push_back(say("Without the dominated options it is {form}.", {in_braces(best)}));
  if (number) {
    steps.emplace_back(
        say("Some number is neither ≤ any of Left’s options nor ≥ any of Right’s. The game equals the "
            "simplest such number: the integer nearest 0 if there is one, and else the fraction with the "
            "least denominator."));
  } else if (reversible) {
    steps.emplace_back(
        say("An option is reversible: the opponent has an answer to it that is at least as good for them as "
            "the game was. It is replaced by the options of that answer, and the rest is simplified again."));
  } else {
    steps.emplace_back(say("No option is reversible, so this is the canonical form."));
  }
}

// Whether Bouton's rule decides the position under misère play, as it does for subtraction games.
bool is_like_misere_nim(const Position& position, Evaluator& evaluator) {
  for (const Place place : places_of(position)) {
    if (!position.terms[place.term].ruleset->misere_heap(board_at(position, place), evaluator)) return false;
  }
  return true;
}

void explain_misere(const Position& position, Evaluator& evaluator, Solution& solution) {
  const Outcome outcome = outcome_of(position, Convention::misere, evaluator);
  solution.hint(
      {say("Misère play does not just flip the outcome, and the nim-sum alone does not decide it.")});
  if (is_like_misere_nim(position, evaluator)) {
    solution.hint(
        {say("Each heap acts as a Nim heap of its Grundy value. Bouton’s rule: play as in normal Nim, unless "
             "that leaves no value larger than 1.")});
    work_value(position, evaluator, solution.steps);
    solution.steps.push_back(misere_reason(position, outcome, evaluator));
    return;
  }
  solution.hint(
      {say("Work backwards. A position with no move is N, one with a move to a P-position is N, and any "
           "other is P.")});
  solution.steps.push_back(misere_reason(position, outcome, evaluator));
  for (const Move& move : first_winning_moves(position, Player::left, Convention::misere, 1, evaluator)) {
    solution.steps.push_back(
        say("One such option is {position}.", {as_position(to_string(after(position, move)))}));
  }
}

}  // namespace

void work_value(const Position& position, Evaluator& evaluator, Messages& steps) {
  const std::vector<Place> places = places_of(position);
  for (const Term& term : position.terms) {
    if (position.terms.size() > most_shown || is_nim(term)) continue;
    if (const HeapRule* rule = heap_rule_of(term)) {
      work_heaps(term, *rule, evaluator, steps);
    } else if (places.size() == 1) {
      for (const ExplanationStep& step : term.ruleset->explain(term.parts[0], evaluator))
        steps.push_back(step.text);
    }
  }
  const std::optional<Game> value = value_in_reach(position, evaluator);
  if (!value) return;
  if (is_impartial(position)) {
    work_nimber(position, evaluator, steps);
    return;
  }
  if (places.size() == 1) {
    work_options(position, *value, evaluator, steps);
  } else if (places.size() <= most_shown) {
    Games parts;
    for (const Place place : places) parts.push_back(value_of(part_at(position, place), evaluator));
    const Message values = series(each(parts, [&](Game part) { return brief_value(part, evaluator); }));
    steps.push_back(say("The parts have the values {values}. Add them.", {values}));
  }
  steps.push_back(say("The value is {value}.", {brief_value(*value, evaluator)}));
}

void explain_position(Exercise& exercise, Solution& solution) {
  const Position& position = exercise.position;
  const bool sum = places_of(position).size() > 1;
  const bool nim = std::all_of(position.terms.begin(), position.terms.end(), is_nim);
  if (exercise.question.convention == Convention::misere) {
    explain_misere(position, exercise.evaluator, solution);
    return;
  }
  if (!is_impartial(position)) {
    solution.hint({sum ? say("Find the value of each part by itself, and then add.")
                       : say("List Left’s options and Right’s, and find the value of each."),
                   say("Left keeps only the greatest options, and Right only the least."),
                   say("If a number fits strictly between the two sides, the game is the simplest one that "
                       "does. If none does, bypass any reversible option.")});
  } else if (nim) {
    solution.hint({say("In Nim a heap’s value is its size. Write each size in binary."),
                   say("Add each binary column by itself, with no carries: an odd number of ones gives 1.")});
  } else {
    solution.hint({say(
        "The value of a position is the mex of its options’ values. Work up from the end of the game.")});
    const HeapRule* rule = heap_rule_of(position.terms[0]);
    if (rule != nullptr) {
      solution.hint(
          {say("Make a row of values for each rule, from heap 0 up, and see whether it repeats. In {rule}: "
               "{words}",
               {as_position(to_string(*rule)), rule_in_words(*rule)})});
    }
    if (sum) solution.hint({say("Nim-add the values of the parts: in binary, with no carries.")});
  }
  work_value(position, exercise.evaluator, solution.steps);
}

}  // namespace grundy
