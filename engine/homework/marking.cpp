#include "homework/marking.hpp"

#include <array>

namespace grundy {
namespace {

struct Named {
  const char* id;
  Message (*title)();
};

// In the order of `Mistake`.
constexpr auto mistakes = std::to_array<Named>({
    {"", [] { return Message(); }},
    {"option-left-out", [] { return say("An option left out"); }},
    {"largest-plus-one", [] { return say("Mex taken as the largest value plus one"); }},
    {"counted-from-one", [] { return say("Mex counted from 1"); }},
    {"not-least", [] { return say("A missing value that is not the least"); }},
    {"ordinary-sum", [] { return say("Values added in the ordinary way"); }},
    {"sizes-for-values", [] { return say("Heap sizes used instead of their values"); }},
    {"shifted-row", [] { return say("The row started at heap 1"); }},
    {"p-n-swapped", [] { return say("P and N swapped"); }},
    {"n-plus-n", [] { return say("N + N taken to be P"); }},
    {"wild-as-tame", [] { return say("A wild game treated as Nim"); }},
    {"twos-not-moved", [] { return say("The moves in the added heaps of 2 left out"); }},
    {"cycle-as-draw", [] { return say("A cycle taken to mean endless play"); }},
    {"reply-unchecked", [] { return say("A mex taken without a reply to every other move"); }},
    {"ordinary-product", [] { return say("Nimbers multiplied in the ordinary way"); }},
    {"fermat-square", [] { return say("A Fermat power squared in the ordinary way"); }},
    {"players-swapped", [] { return say("Left and Right swapped"); }},
    {"misere-flip", [] { return say("Misère play taken to flip every outcome"); }},
    {"normal-for-misere", [] { return say("Normal play used for misère"); }},
    {"illegal-move", [] { return say("A move that the rules do not allow"); }},
    {"losing-move", [] { return say("A losing move"); }},
    {"move-left-out", [] { return say("A winning move overlooked"); }},
    {"must-lower", [] { return say("A winning move taken to lower a value"); }},
    {"preperiod-overlooked", [] { return say("A preperiod overlooked"); }},
    {"period-not-least", [] { return say("A period or preperiod that is not the least"); }},
    {"period-of-outcomes", [] { return say("The period of the outcomes, not of the values"); }},
    {"off-by-one", [] { return say("Heaps counted from 1"); }},
    {"smallest-number", [] { return say("The smallest number instead of the simplest"); }},
    {"middle-number", [] { return say("The middle number instead of the simplest"); }},
    {"not-simplest", [] { return say("A number that fits but is not the simplest"); }},
    {"not-between", [] { return say("A number that is not strictly between the options"); }},
    {"not-a-number", [] { return say("The simplicity rule used where it does not apply"); }},
    {"number-for-nimber", [] { return say("A number confused with a nimber"); }},
    {"not-canonical", [] { return say("A form that is equal but not simplified"); }},
    {"number-plus-up", [] { return say("A number plus up written for several ups"); }},
    {"list-of-cases", [] { return say("A list of cases instead of a rule"); }},
    {"transposed", [] { return say("Rows and columns swapped"); }},
    {"ends-of-range", [] { return say("An end of the range miscounted"); }},
    {"gap-not-halved", [] { return say("The whole gap between the stops taken as the temperature"); }},
    {"average-of-stops", [] { return say("A game treated as a simple switch between its stops"); }},
    {"other-measure", [] { return say("Another measure of the game than was asked for"); }},
    {"top-level-only", [] { return say("A rule applied to the game but not inside its options"); }},
    {"frozen-at-wrong-tax", [] { return say("A game frozen too soon or too late"); }},
    {"remote-star-ignored", [] { return say("An atomic weight found without the remote star"); }},
    {"same-example", [] { return say("The same example twice"); }},
});
static_assert(mistakes.size() == static_cast<std::size_t>(Mistake::same_example) + 1);

Marking marking_of(Verdict verdict, double credit, Mistake mistake, const Message& feedback) {
  Marking marking;
  marking.verdict = verdict;
  marking.credit = credit;
  marking.mistake = mistake;
  marking.feedback = feedback;
  return marking;
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array names{"correct", "incorrect", "unsimplified", "unreadable", "unmarked"};
  return names[static_cast<std::size_t>(verdict)];
}

std::string_view id_of(Mistake mistake) { return mistakes[static_cast<std::size_t>(mistake)].id; }

Message title_of(Mistake mistake) { return mistakes[static_cast<std::size_t>(mistake)].title(); }

Marking correct(const Message& remark) { return marking_of(Verdict::correct, 1, Mistake::none, remark); }

Marking incorrect(Mistake mistake, const Message& feedback) {
  return marking_of(Verdict::incorrect, 0, mistake, feedback);
}

Marking unsimplified(Mistake mistake, const Message& feedback) {
  return marking_of(Verdict::unsimplified, 0.5, mistake, feedback);
}

Marking unworked(Mistake mistake, const Message& feedback) {
  return marking_of(Verdict::unsimplified, 0, mistake, feedback);
}

Marking unreadable(const Message& cause, const Message& feedback) {
  Marking marking = marking_of(Verdict::unreadable, 0, Mistake::none, feedback);
  marking.cause = cause;
  return marking;
}

Marking unmarked(const Message& feedback) {
  return marking_of(Verdict::unmarked, 0, Mistake::none, feedback);
}

}  // namespace grundy
