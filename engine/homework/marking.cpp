#include "homework/marking.hpp"

#include <array>

namespace grundy {
namespace {

struct Named {
  const char* id;
  const char* title;
};

// In the order of `Mistake`.
constexpr auto mistakes = std::to_array<Named>({
    {"", ""},
    {"option-left-out", "An option left out"},
    {"largest-plus-one", "Mex taken as the largest value plus one"},
    {"counted-from-one", "Mex counted from 1"},
    {"not-least", "A missing value that is not the least"},
    {"ordinary-sum", "Values added in the ordinary way"},
    {"sizes-for-values", "Heap sizes used instead of their values"},
    {"shifted-row", "The row started at heap 1"},
    {"p-n-swapped", "P and N swapped"},
    {"n-plus-n", "N + N taken to be P"},
    {"players-swapped", "Left and Right swapped"},
    {"misere-flip", "Misère play taken to flip every outcome"},
    {"normal-for-misere", "Normal play used for misère"},
    {"illegal-move", "A move that the rules do not allow"},
    {"losing-move", "A losing move"},
    {"move-left-out", "A winning move overlooked"},
    {"must-lower", "A winning move taken to lower a value"},
    {"preperiod-overlooked", "A preperiod overlooked"},
    {"period-not-least", "A period or preperiod that is not the least"},
    {"period-of-outcomes", "The period of the outcomes, not of the values"},
    {"off-by-one", "Heaps counted from 1"},
    {"smallest-number", "The smallest number instead of the simplest"},
    {"middle-number", "The middle number instead of the simplest"},
    {"not-simplest", "A number that fits but is not the simplest"},
    {"not-between", "A number that is not strictly between the options"},
    {"not-a-number", "The simplicity rule used where it does not apply"},
    {"number-for-nimber", "A number confused with a nimber"},
    {"not-canonical", "A form that is equal but not simplified"},
});
static_assert(mistakes.size() == static_cast<std::size_t>(Mistake::not_canonical) + 1);

Marking marking_of(Verdict verdict, double credit, Mistake mistake, std::string_view feedback) {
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

std::string_view title_of(Mistake mistake) { return mistakes[static_cast<std::size_t>(mistake)].title; }

Marking correct(std::string_view remark) { return marking_of(Verdict::correct, 1, Mistake::none, remark); }

Marking incorrect(Mistake mistake, std::string_view feedback) {
  return marking_of(Verdict::incorrect, 0, mistake, feedback);
}

Marking unsimplified(Mistake mistake, std::string_view feedback) {
  return marking_of(Verdict::unsimplified, 0.5, mistake, feedback);
}

Marking unworked(Mistake mistake, std::string_view feedback) {
  return marking_of(Verdict::unsimplified, 0, mistake, feedback);
}

Marking unreadable(std::string_view feedback) {
  return marking_of(Verdict::unreadable, 0, Mistake::none, feedback);
}

Marking unmarked(std::string_view feedback) {
  return marking_of(Verdict::unmarked, 0, Mistake::none, feedback);
}

}  // namespace grundy
