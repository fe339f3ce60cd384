// The moves of a game on one number, on tuples or on lists.
#include <algorithm>

#include "language/number_match.hpp"

namespace grundy::language {
namespace {

// Whether each number of the result can take the place of one of the pattern's.
bool keeps_places(const Line& line, const Result& result) {
  const Items& items = result.parts[0].items;
  return result.parts.size() == 1 &&
         std::equal(items.begin(), items.end(), line.pattern.begin(), line.pattern.end(),
                    [](const Item& a, const Item& b) { return a.kind == b.kind; });
}

class NumberMover final : public Mover {
 public:
  explicit NumberMover(const Rulebook& book)
      : Mover(book), match_(book, chooser_, steps_), judge_(book.pool, steps_), ban_(book, judge_, steps_) {
    for (const Line& line : book.lines) {
      if (line.kind == Line::Kind::never) bans_.push_back(&line);
    }
  }

  bool split(State state, Words& out) override {
    if (!book_.any_order || std::is_sorted(state.begin(), state.end())) return false;
    const auto size = static_cast<Whole>(state.size());
    out.insert(out.end(), {1, size + 2, 1, size});
    out.insert(out.end(), state.begin(), state.end());
    std::sort(out.end() - static_cast<std::ptrdiff_t>(size), out.end());
    return true;
  }

 private:
  void add_moves(State state, Player player, Words& out) override {
    for (const Line& line : book_.lines) {
      if (!gives_moves(line, player)) continue;
      line_ = &line;
      match_.each(line, state, lists_twins, [&] {
        for (const Result& result : line.results) {
          chooser_.each(result.plan, bans_.empty(),
                        [&](Whole count) { add_run(result, state, count, player, out); });
        }
      });
    }
  }

  bool forbids(State state, Player player) override {
    const Line* moving = line_;
    bool found = false;
    for (const Line* ban : bans_) {
      if (found || !ban->binds(player)) continue;
      line_ = ban;
      const Plan& plan = ban->results[0].plan;
      ban_.each(*ban, state, false, [&] {
        if (!found) judge_.each(plan, true, [&](Whole /*count*/) { found = true; });
      });
    }
    line_ = moving;
    return found;
  }

  void add_run(const Result& result, State state, Whole count, Player player, Words& out) {
    const std::size_t start = out.size();
    out.push_back(count);
    out.push_back(0);
    add_body(result, state, out);
    const std::size_t width = out.size() - start - 2;
    out[start + 1] = static_cast<Whole>(width);
    steps_.take(4 * width);
    if (!bans_.empty()) {
      bool banned = false;
      for_each_part({&out[start + 2], width},
                    [&](Whole /*copies*/, State part) { banned = banned || forbids(part, player); });
      if (banned) return out.resize(start);
    }
    chooser_.check_bounded(result.plan, culprit_);
    if (count == 1) return;

    // Whatever moves by equal steps is within bounds all along if it is at both ends.
    const Loop& loop = result.plan.loops.back();
    chooser_.letters[loop.letter] += (count - 1) * loop.stride;
    chooser_.check_bounded(result.plan, culprit_);
    add_body(result, state, out);
    for (std::size_t at = start + 2; at < start + 2 + width; ++at) {
      const Whole rise = out[at + width] - out[at];
      out[at + width] = rise == 0 ? 0 : rise / (count - 1);
    }
  }

  Whole output(Expr expr) const {
    const Whole number = chooser_.value(expr);
    if (number > largest_number) throw Trouble{Trouble::overflow};
    return number;
  }

  void add_body(const Result& result, State state, Words& out) const {
    const Expr* next = result.plan.outputs.data();
    for (const Part& part : result.parts) {
      out.push_back(part.copies == no_expr ? 1 : output(*next++));
      out.push_back(0);
      const std::size_t start = out.size();
      if (book_.any_order && keeps_places(*line_, result)) {
        for (const Whole number : state) out.push_back(number);
        for (std::size_t i = 0; i < part.items.size(); ++i) {
          if (part.items[i].kind == Item::Kind::number) out[start + match_.place_of(i)] = output(*next++);
        }
      } else {
        for (const Item& item : part.items) {
          item.kind == Item::Kind::rest ? match_.append_rest(item.index, out)
                                        : out.push_back(output(*next++));
        }
      }
      if (out.size() - start > longest_state) throw Trouble{Trouble::too_long};
      out[start - 1] = static_cast<Whole>(out.size() - start);
    }
  }

  NumberMatch match_;
  // A `never` line is tried in the middle of a move, and so has letters of its own.
  Chooser judge_;
  NumberMatch ban_;
  std::vector<const Line*> bans_;
};

}  // namespace

std::unique_ptr<Mover> number_mover(const Rulebook& book) { return std::make_unique<NumberMover>(book); }

}  // namespace grundy::language
