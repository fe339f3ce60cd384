#include "homework/kinds/asked_region.hpp"

#include <algorithm>
#include <numeric>

#include "core/text.hpp"
#include "homework/wording.hpp"
#include "homework/working.hpp"
#include "notation/plain_text.hpp"
#include "notation/scanner.hpp"

namespace grundy {

AskedRegion::AskedRegion(const Question& question, std::size_t preferred)
    : game(question.read(Field::rule, [](std::string_view rule) { return TabledGame(rule); })) {
  const bool whole_tuple = game.start_letters.empty() || game.all_letters.size() == preferred;
  letters = whole_tuple ? game.all_letters : game.start_letters;
  region.from = question.has(Field::from) ? numbers_in(question, Field::from, largest_heap / 2)
                                          : std::vector<Heap>(letters.size());
  if (question.convention == Convention::misere && !is_impartial()) {
    fail_field(ErrorCode::unsupported, "misere",
               fault("impartial-needed", "Misère play is for impartial games only."));
  }
}

std::vector<Heap> AskedRegion::numbers_in(const Question& question, Field field, Heap most) const {
  return question.read(field, [&](std::string_view text) {
    Scanner in(text);
    std::vector<Heap> numbers;
    do {
      numbers.push_back(in.whole(say("a number"), most));
    } while (in.accept(",") || in.accept("x"));
    in.expect_end();
    if (numbers.size() == 1) numbers.resize(letters.size(), Heap{numbers[0]});
    if (numbers.size() != letters.size()) {
      in.fail_from(0, fault("wrong-count-of-letters", "Give one number, or one for each of {letters}.",
                            {all_of(each(letters, verbatim))}));
    }
    return numbers;
  });
}

std::optional<HeapRule> AskedRegion::heap_rule() const {
  const HeapRule* rule = game.rules->heap_rule();
  return rule == nullptr ? std::nullopt : std::optional(*rule);
}

Message AskedRegion::name() const {
  return as_position(cat({game.shown->name(), "(", join(letters, ", "), ")"}));
}

Message AskedRegion::range() const {
  Messages ranges;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    ranges.push_back(say("{letter} from {low, number} to {high, number}",
                         {verbatim(letters[i]), region.from[i], region.from[i] + region.size[i] - 1}));
  }
  return all_of(ranges);
}

language::Words AskedRegion::at(std::size_t cell) const {
  language::Words numbers;
  region.locate(cell, numbers);
  return numbers;
}

std::string AskedRegion::name_of(std::size_t cell) const {
  const language::Words numbers = at(cell);
  const std::string text = numbers_text({numbers.begin(), numbers.end()});
  return numbers.size() == 1 ? text : cat({"(", text, ")"});
}

std::vector<std::size_t> AskedRegion::smallest_first() const {
  std::vector<Heap> totals;
  for (language::Words numbers; totals.size() < region.cells();) {
    region.locate(totals.size(), numbers);
    Heap& total = totals.emplace_back();
    for (const language::Whole number : numbers) total += static_cast<Heap>(number);
  }
  std::vector<std::size_t> cells(totals.size());
  std::iota(cells.begin(), cells.end(), 0);
  std::sort(cells.begin(), cells.end(), [&](std::size_t a, std::size_t b) {
    return totals[a] == totals[b] ? a < b : totals[a] < totals[b];
  });
  return cells;
}

std::string AskedRegion::value_text(const RegionValues& truth, std::size_t cell, Evaluator& evaluator) const {
  if (truth.outcomes[cell] == RegionValues::none) return "_";
  return is_impartial() ? cat({truth.values[cell]})
                        : without_spaces(grundy::value_text(Game{truth.values[cell]}, evaluator));
}

Message AskedRegion::first_p_positions(const RegionValues& truth) const {
  Messages found;
  for (const std::size_t cell : smallest_first()) {
    if (Outcome{truth.outcomes[cell]} == Outcome::previous && found.size() < most_shown)
      found.push_back(verbatim(name_of(cell)));
  }
  if (found.empty()) return say("The second player wins none of these positions.");
  return say("The first P-positions are {positions}.", {series(found)});
}

Message misere_note(const Question& question) {
  return question.convention == Convention::misere ? say("Play is misère: whoever makes the last move loses.")
                                                   : Message();
}

Message backwards_hint(const Question& question) {
  return question.convention == Convention::misere
             ? say("Under misère play a position is N if it has no move, or a move to a P-position.")
             : say("A position is N if some move leads to a P-position, and P if every move leads to an "
                   "N-position.");
}

void require_values(const RegionValues& truth) {
  if (truth.has_values()) return;
  fail_field(ErrorCode::unsupported, "rule",
             fault("formula-with-cycle",
                   "Play can go round for ever ({cycle}), so there are no values. Ask who wins instead.",
                   {verbatim(join(truth.cycle, " → "))}));
}

}  // namespace grundy
