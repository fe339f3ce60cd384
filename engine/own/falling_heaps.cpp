#include "own/falling_heaps.hpp"

namespace grundy {

using language::Line;
using language::Whole;

FallingHeaps::FallingHeaps(const language::Rulebook& book)
    : applies_(book.arity == 1 && !book.splits), chooser_(book.pool, steps_) {
  for (const Line& line : book.lines) {
    for (const language::Result& result : line.results) {
      applies_ = applies_ && line.kind == Line::Kind::move && !result.plan.ends_in_run;
      if (applies_)
        ways_.push_back({&result.plan, line.given == 0 ? book.pool[line.pattern[0].number].value.top() : -1});
    }
  }
}

bool FallingHeaps::step(ValueRow& values) {
  if (!applies_) return false;
  const auto heap = static_cast<Whole>(values.size());
  const auto turn = static_cast<std::uint32_t>(heap + 1);
  if (seen_.size() <= values.bound()) seen_.resize(values.bound() + 1);
  steps_.begin_position();
  chooser_.total = heap;
  try {
    for (const Way& way : ways_) {
      if (way.heap >= 0 && way.heap != heap) continue;
      chooser_.letters[0] = heap;
      chooser_.each(*way.plan, false, [&](Whole /*count*/) {
        language::Letter culprit = 0;
        chooser_.check_bounded(*way.plan, culprit);
        const Whole left = chooser_.value(way.plan->outputs[0]);
        applies_ = applies_ && left < heap;
        if (applies_) seen_[values[static_cast<std::size_t>(left)]] = turn;
      });
    }
  } catch (const language::Trouble&) {
    applies_ = false;
  }
  if (!applies_) return false;
  std::uint32_t value = 0;
  while (seen_[value] == turn) ++value;
  values.push_back(value);
  return true;
}

}  // namespace grundy
