// Questions about every heap at once: the period, the preperiod, and the rule for P-positions.
#include <algorithm>

#include "core/text.hpp"
#include "homework/answers/heap_set_answer.hpp"
#include "homework/answers/number_answer.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/mex_mistakes.hpp"
#include "homework/proved.hpp"
#include "homework/wording.hpp"
#include "homework/working.hpp"
#include "impartial/proof_words.hpp"
#include "impartial/rule_words.hpp"
#include "notation/plain_text.hpp"
#include "notation/rule_notation.hpp"

namespace grundy {
namespace {

constexpr Heap longest_shown_row = 120;
constexpr Heap compared_heaps = 500;
// A student may see a few periods as one. A number with many factors is a period of most games.
constexpr Heap most_periods_in_one = 4;
// The key of a rule for P-positions must be short enough to type.
constexpr std::size_t most_numbers_in_rule = 500;
constexpr Heap longest_rule_period = 50'000;

Message row_step(NimSequence& sequence, const Period& period, Work& work) {
  Values row;
  for (Heap heap = 0; heap < std::clamp<Heap>(period.preperiod + 2 * period.period, 8, longest_shown_row);
       ++heap) {
    row.push_back(index_of(sequence.value(heap, work)));
  }
  return say("From heap 0 on, the values are {values}, …", {series(each(row, as_number))});
}

class PeriodExercise final : public Exercise {
 public:
  PeriodExercise(const Question& asked, const Evaluator& solver)
      : Exercise(asked, solver),
        part_(question.ask == "period" ? PeriodPart::period : PeriodPart::preperiod),
        rule_(question.read(Field::rule, parse_rule)),
        sequence_(evaluator.sequences.of(rule_)),
        period_(proved_period(rule_, question, evaluator)) {
    rule = rule_;
    const Message game = as_position(to_string(rule_));
    prompt = paragraph(
        {part_ == PeriodPart::period ? say("What is the least period of the Grundy values of {rule}?", {game})
                                     : say("What is the least preperiod of the Grundy values of {rule}: the "
                                           "first heap, counting from 0, from which they repeat?",
                                           {game}),
         period_.saltus == 0 ? Message() : say("They may repeat with a saltus."), rule_in_words(rule_)});
    wanted = say("Type one whole number.");
    control.kind = "number";
    control.whole = true;
  }

  Solution solve() override {
    Solution solution{cat({part_ == PeriodPart::period ? period_.period : period_.preperiod}), {}, {}};
    solution.hint({say("Write out the values from heap 0 until a long stretch of them comes round again."),
                   say("The first few values need not belong to the pattern.")});
    if (period_.theorem == Theorem::subtraction) {
      solution.hint({say("You can stop when a block as long as the largest move has come round again.")});
    }
    if (part_ == PeriodPart::preperiod) {
      solution.hint(
          {say("Follow the pattern backwards, a heap at a time, until it fails or the heaps run out.")});
    }
    solution.steps = {row_step(sequence_, period_, evaluator.work), proof_in_words(rule_, period_),
                      say("No shorter period works, and it starts no earlier. So the period is {period} and "
                          "the preperiod is {preperiod}.",
                          {period_.period, period_.preperiod})};
    return solution;
  }

 private:
  Reading read(std::string_view answer) override {
    answer_ = read_period_answer(answer, part_);
    return {cat({answer_}), as_number(answer_)};
  }

  Marking judge() override { return part_ == PeriodPart::period ? judge_period() : judge_preperiod(); }

  Marking judge_preperiod() {
    const Heap least = period_.preperiod;
    if (answer_ == least)
      return correct(say("The values repeat from there with period {period}.", {period_.period}));
    if (answer_ == least + 1) {
      return incorrect(
          Mistake::off_by_one,
          say("The values do repeat from there, but that is not the first such heap. Remember heap 0."));
    }
    if (answer_ > least) {
      return incorrect(Mistake::period_not_least,
                       say("The values do repeat from there, but the pattern starts earlier."));
    }
    return incorrect(
        answer_ == 0 ? Mistake::preperiod_overlooked : Mistake::none,
        say("From heap {heap} on, some value still breaks the pattern that they settle into.", {answer_}));
  }

  Marking judge_period() {
    if (answer_ == period_.period)
      return correct(say("The values repeat from heap {heap} on.", {period_.preperiod}));
    if (answer_ == 0) return incorrect(Mistake::none, say("A period is at least 1."));
    if (answer_ % period_.period == 0) {
      if (answer_ / period_.period > most_periods_in_one) {
        return unworked(
            Mistake::period_not_least,
            say("{number} is a period, but there is a much shorter one. Find the least.", {answer_}));
      }
      return unsimplified(Mistake::period_not_least,
                          say("{number} is a period, but there is a shorter one.", {answer_}));
    }
    if (period_.saltus != 0 || answer_ > largest_heap / 2) {
      return incorrect(Mistake::none,
                       say("The steps between the values do not repeat every {count} heaps.", {answer_}));
    }
    // Past the preperiod, two heaps that differ do so again in every period. The start is rounded up so as
    // not to give the preperiod away.
    Heap heap = (period_.preperiod / 10 + 1) * 10;
    while (sequence_.value(heap, evaluator.work) == sequence_.value(heap + answer_, evaluator.work)) ++heap;
    const Message evidence = say("Heaps {one} and {other} have different values, and such pairs never stop.",
                                 {heap, heap + answer_});
    if (repeats_at_first()) {
      return incorrect(Mistake::preperiod_overlooked,
                       paragraph({say("That fits the first values, but it does not last."), evidence}));
    }
    const PPositions outcomes = p_positions(sequence_, period_);
    if (outcomes.period > 1 && answer_ % outcomes.period == 0) {
      return incorrect(Mistake::period_of_outcomes,
                       paragraph({say("The P-positions repeat so, but the values do not."), evidence}));
    }
    return incorrect(Mistake::none, evidence);
  }

  bool repeats_at_first() {
    if (period_.preperiod == 0 || answer_ < 2 || answer_ > longest_shown_row) return false;
    for (Heap heap = 0; heap < answer_; ++heap) {
      if (sequence_.value(heap, evaluator.work) != sequence_.value(heap + answer_, evaluator.work))
        return false;
    }
    return true;
  }

  PeriodPart part_;
  HeapRule rule_;
  NimSequence& sequence_;
  Period period_;
  std::uint64_t answer_ = 0;
};

// In full, and as `read_heap_set_answer` reads it back.
std::string rule_text(const PPositions& set) {
  if (set.residues.empty()) return set.extra.empty() ? "none" : cat({"only ", numbers_text(set.extra)});
  std::string text = cat({numbers_text(set.residues), " mod ", set.period});
  if (!set.missing.empty()) text += cat({", except ", numbers_text(set.missing)});
  if (!set.extra.empty()) text += cat({", and also ", numbers_text(set.extra)});
  return text;
}

// With its least period, and with no list cut short, so that two sets read alike just when they are equal.
Reading reading_of_set(PPositions set) {
  constexpr std::size_t most_numbers_in_words = 16;
  if (set.residues.empty() && set.extra.empty()) return {"∅", say("no heap")};
  const auto repeats_after = [&](Heap step) {
    return std::all_of(set.residues.begin(), set.residues.end(), [&](Heap residue) {
      return std::binary_search(set.residues.begin(), set.residues.end(), (residue + step) % set.period);
    });
  };
  Heap least = 1;
  while (set.period % least != 0 || !repeats_after(least)) ++least;
  set.period = least;
  std::erase_if(set.residues, [&](Heap residue) { return residue >= least; });
  const std::size_t longest = std::max({set.residues.size(), set.extra.size(), set.missing.size()});
  return {cat({" ", rule_text(set), ","}),
          longest > most_numbers_in_words ? p_positions_in_full(set) : p_positions_in_words(set)};
}

class PPositionsExercise final : public Exercise {
 public:
  PPositionsExercise(const Question& asked, const Evaluator& solver)
      : Exercise(asked, solver),
        rule_(question.read(Field::rule, parse_rule)),
        truth_(proved_p_positions(rule_, question, evaluator)) {
    if (truth_.residues.size() + truth_.extra.size() + truth_.missing.size() > most_numbers_in_rule ||
        truth_.period + truth_.preperiod > longest_rule_period) {
      fail_field(ErrorCode::unsupported, "rule",
                 fault("answer-rule-too-long", "The rule for these P-positions is too long to type."));
    }
    rule = rule_;
    claims_ = Claims::several;
    const Message game = as_position(to_string(rule_));
    prompt = paragraph({question.convention == Convention::misere
                            ? say("Which single heaps are the P-positions of {rule} under misère play "
                                  "(whoever makes the last move loses)?",
                                  {game})
                            : say("Which single heaps are the P-positions of {rule}?", {game}),
                        rule_in_words(rule_)});
    wanted = say("Type a rule, such as “odd”, “1 or 5 mod 13”, or “3 mod 8, except 11, and also 2”.");
  }

  Solution solve() override {
    Solution solution{rule_text(truth_), {}, {}};
    solution.hint(
        {question.convention == Convention::misere
             ? say("A heap with no move is N under misère play. Any other is P if every move leads to an N.")
             : say("A heap is a P-position if no move leads from it to a P-position. Work up from heap 0."),
         say("Mark each heap P or N until the pattern comes round again, and take its length as the "
             "modulus."),
         say("Check the rule against the smallest heaps too, as they may be exceptions.")});
    Values first_few;
    for (Heap heap = 0; heap < truth_.preperiod + 3 * truth_.period && first_few.size() < most_shown;
         ++heap) {
      if (truth_.contains(heap)) first_few.push_back(heap);
    }
    solution.steps = {say("Working up from heap 0, the first P-positions are {set}.", {as_set(first_few)}),
                      say("From heap {heap} on, the outcomes repeat with period {period}.",
                          {truth_.preperiod, truth_.period}),
                      truth_.residues.empty() && truth_.extra.empty()
                          ? say("So the P-positions are: none.")
                          : say("So the P-positions are: {heaps}.", {p_positions_in_full(truth_)})};
    return solution;
  }

 private:
  Reading read(std::string_view answer) override {
    answer_ = read_heap_set_answer(answer);
    return reading_of_set(answer_);
  }

  [[nodiscard]] bool answer_is_complement() const {
    const Heap end = std::max(truth_.preperiod, answer_.preperiod) + truth_.period + answer_.period;
    for (Heap heap = 0; heap < end; ++heap) {
      if (truth_.contains(heap) == answer_.contains(heap)) return false;
    }
    return true;
  }

  Marking judge() override {
    const std::optional<Heap> wrong = first_difference(truth_, answer_, 0);
    if (!wrong) {
      return correct(answer_.period > truth_.period
                         ? say("More briefly: {heaps}.", {p_positions_in_words(truth_)})
                         : say("From these heaps every move loses, and from any other some move wins."));
    }
    const Message place = say("The first heap that your rule gets wrong is {heap}.", {*wrong});
    if (answer_is_complement()) {
      return incorrect(Mistake::p_n_swapped,
                       paragraph({place, say("In a P-position, the player to move loses.")}));
    }
    if (question.convention == Convention::misere) {
      // To name a mistake needs no proof.
      std::size_t agreements = 0;
      for (Heap heap = 0; heap < compared_heaps; ++heap) {
        const bool previous = evaluator.sequences.of(rule_).value(heap, evaluator.work) == Nimber{};
        agreements += previous == answer_.contains(heap) ? 1 : 0;
      }
      if (agreements == compared_heaps) {
        return incorrect(Mistake::normal_for_misere,
                         paragraph({say("That is the rule for normal play."), place}));
      }
      if (agreements == 0) {
        return incorrect(Mistake::misere_flip,
                         paragraph({say("Misère play does not just flip each outcome."), place}));
      }
    }
    if (!first_difference(truth_, answer_, std::max(truth_.preperiod, answer_.preperiod))) {
      return incorrect(truth_.preperiod > 0 ? Mistake::preperiod_overlooked : Mistake::none,
                       paragraph({say("Your rule is right for all large heaps."), place}));
    }
    return incorrect(Mistake::none, paragraph({place, say("Look at the heaps that it can move to.")}));
  }

  HeapRule rule_;
  PPositions truth_;
  PPositions answer_;
};

}  // namespace

std::unique_ptr<Exercise> ask_period(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<PeriodExercise>(question, evaluator);
}

std::unique_ptr<Exercise> ask_p_positions(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<PPositionsExercise>(question, evaluator);
}

}  // namespace grundy
