#include "language/plan.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/error.hpp"

namespace grundy::language {
namespace {

class Planner {
 public:
  Planner(Expressions& pool, Letters given) : pool_(pool), given_(given), signless_(given) {}

  Plan plan(Expr condition, std::vector<Expr> outputs) && {
    plan_.outputs = std::move(outputs);
    add_conjuncts(pool_, condition, plan_.conditions);
    order_choices();
    for (const Expr output : plan_.outputs) require_signless(output);
    for (const Expr output : plan_.outputs) require_whole(output);
    for (std::size_t i = 0; i < plan_.conditions.size();) i = solve(i) ? 0 : i + 1;
    const auto written = plan_.conditions;  // The list grows below.
    for (const Expr each : written) add_consequences(each);
    for (const Expr each : plan_.conditions) place(each);
    finish();
    return std::move(plan_);
  }

 private:
  void require(Op op, Expr a, Expr b = no_expr) { plan_.conditions.push_back(pool_.make(op, a, b)); }

  // This also rules out what is undefined.
  void require_signless(Expr expr) {
    const Node& node = pool_[expr];
    if (node.op > Op::letter || !is_never_negative(pool_, expr, signless_))
      require(Op::at_least, expr, pool_.constant(0));
  }

  void require_whole(Expr expr) {
    if (!is_always_whole(pool_, expr, signless_)) require(Op::whole, expr);
  }

  [[nodiscard]] Letters letters_in(const std::vector<Expr>& exprs) const {
    Letters letters = 0;
    for (const Expr expr : exprs) letters |= pool_[expr].letters;
    return letters;
  }

  [[nodiscard]] bool is_range_of(Expr condition, Letter letter) const {
    return pool_[condition].op == Op::within && is_letter(pool_, pool_[condition].a, letter);
  }

  // The letters that only the conditions use come first, so that equations are solved for those of the
  // result.
  void order_choices() {
    const Letters shown = letters_in(plan_.outputs);
    Letters waiting = (shown | letters_in(plan_.conditions)) & ~given_;
    if (static_cast<std::size_t>(std::popcount(waiting)) > most_choices) {
      fail_limit(fault("too-many-choices", "A move can have at most {most} choices.", {most_choices}));
    }
    while (waiting != 0) {
      if (!add_loop(waiting & ~shown, waiting) && !add_loop(waiting, waiting)) {
        fail_syntax(
            fault("circular-ranges", "These ranges depend on each other. Give one of them fixed ends."), {});
      }
      waiting &= ~only(plan_.loops.back().letter);
    }
  }

  // For the first of these letters whose range needs none that are waiting.
  bool add_loop(Letters among, Letters waiting) {
    for (; among != 0; among &= among - 1) {
      const auto letter = static_cast<Letter>(std::countr_zero(among));
      std::vector<Expr>& conditions = plan_.conditions;
      const auto has_range = [&](Expr each) { return is_range_of(each, letter); };
      const auto range = std::find_if(conditions.begin(), conditions.end(), [&](Expr each) {
        return has_range(each) && (pool_[pool_[each].b].letters & waiting) == 0;
      });
      const bool ranged = range != conditions.end();
      if (!ranged && std::any_of(conditions.begin(), conditions.end(), has_range)) continue;
      const Expr value = pool_.letter(letter);
      const Expr low = ranged ? pool_[pool_[*range].b].a : pool_.constant(1);
      if (ranged) {
        *range = pool_.make(Op::at_most, value, pool_[pool_[*range].b].b);
      } else {
        plan_.watched.push_back({letter, value});
      }
      require(Op::at_least, value, low);
      if (is_never_negative(pool_, low, signless_)) signless_ |= only(letter);
      Loop& loop = plan_.loops.emplace_back();
      loop.letter = letter;
      loop.has_range = ranged;
      return true;
    }
    return false;
  }

  Loop* last_loop_in(Expr expr) {
    for (std::size_t i = plan_.loops.size(); i-- > 0;) {
      if ((pool_[expr].letters & only(plan_.loops[i].letter)) != 0) return &plan_.loops[i];
    }
    return nullptr;
  }

  // An equation gives its last letter, if that has a constant factor.
  bool solve(std::size_t index) {
    const Node equation = pool_[plan_.conditions[index]];
    const Loop* loop = last_loop_in(plan_.conditions[index]);
    if (equation.op != Op::equal || loop == nullptr) return false;
    const Letter letter = loop->letter;
    const std::optional<Linear> gap =
        as_linear(pool_, pool_.make(Op::subtract, equation.a, equation.b), letter);
    const std::optional<Number> slope = gap ? as_constant(pool_, gap->slope) : std::nullopt;
    if (!gap || !slope || slope->top() == 0) return false;
    const Expr value = gap->offset == no_expr
                           ? pool_.constant(0)
                           : simplified(pool_, Op::divide, gap->offset, pool_.constant(-*slope));

    plan_.conditions.erase(plan_.conditions.begin() + static_cast<std::ptrdiff_t>(index));
    std::erase_if(plan_.loops, [&](const Loop& each) { return each.letter == letter; });
    for (Expr& each : plan_.conditions) each = substituted(pool_, each, letter, value);
    for (Expr& each : plan_.outputs) each = substituted(pool_, each, letter, value);
    for (Plan::Watched& each : plan_.watched) each.value = substituted(pool_, each.value, letter, value);
    require_whole(value);
    return true;
  }

  // Conditions that follow from this one, and that narrow a loop where it does not.
  void add_consequences(Expr condition) {
    const Node node = pool_[condition];
    if (node.op == Op::whole && pool_[node.a].op == Op::divide) {
      add_divisor(pool_[node.a].b, pool_[node.a].a);
    } else if (node.op == Op::within) {
      require(Op::at_least, node.a, pool_[node.b].a);
      require(Op::at_most, node.a, pool_[node.b].b);
    } else if (node.op == Op::equal) {
      for (const auto& [product, other] : {std::pair(node.a, node.b), std::pair(node.b, node.a)}) {
        if (pool_[product].op != Op::multiply || !is_always_whole(pool_, product, signless_)) continue;
        add_divisor(pool_[product].a, other);
        add_divisor(pool_[product].b, other);
      }
    } else if (node.op == Op::either || node.op == Op::divides) {
      for (const Loop& loop : plan_.loops) {
        const std::optional<Whole> most = constant_ceiling(pool_, condition, loop.letter);
        if (most) require(Op::at_most, pool_.letter(loop.letter), pool_.constant(*most));
      }
    }
  }

  void add_divisor(Expr factor, Expr multiple) {
    const Loop* loop = last_loop_in(factor);
    if (loop != nullptr && pool_[factor].op == Op::letter && last_loop_in(multiple) == nullptr)
      require(Op::divides, factor, multiple);
  }

  void place(Expr condition) {
    Loop* loop = last_loop_in(condition);
    const Node node = pool_[condition];
    if (loop == nullptr) return plan_.tests.push_back(condition);
    if (node.op <= Op::at_least && node.op != Op::unequal) return place_comparison(condition, *loop);
    if (loop->over == Loop::Over::steps && loop->stride == 1) {
      if (set_stride(node, *loop)) return;
      set_candidates(node, *loop);
    }
    loop->tests.push_back(condition);
  }

  void place_comparison(Expr condition, Loop& loop) {
    const Node node = pool_[condition];
    const bool reversed = node.op == Op::less || node.op == Op::at_most;
    const Expr gap =
        reversed ? pool_.make(Op::subtract, node.b, node.a) : pool_.make(Op::subtract, node.a, node.b);
    if (const std::optional<Linear> line = as_linear(pool_, gap, loop.letter)) {
      const Op turned = node.op == Op::less ? Op::greater : Op::at_least;
      loop.limits.push_back({*line, reversed ? turned : node.op});
      return;
    }
    if (node.op == Op::equal && loop.over == Loop::Over::steps && loop.stride == 1 && set_stride(node, loop))
      return;
    const std::optional<int> direction = trend(pool_, gap, loop.letter, signless_);
    if (node.op != Op::equal && direction == -1) return loop.stops.push_back(condition);
    if (node.op == Op::equal && direction)
      loop.stops.push_back(pool_.make(direction == 1 ? Op::at_most : Op::at_least, node.a, node.b));
    loop.tests.push_back(condition);
  }

  // For `k is odd`, `3 divides k` and `k mod 3 = 1`.
  bool set_stride(const Node& node, Loop& loop) {
    Expr subject = node.a;
    std::optional<Number> stride = 2;
    std::optional<Number> residue = node.op == Op::odd ? 1 : 0;
    if (node.op == Op::divides) {
      subject = node.b;
      stride = as_constant(pool_, node.a);
    } else if (node.op == Op::equal && pool_[node.a].op == Op::mod) {
      subject = pool_[node.a].a;
      stride = as_constant(pool_, pool_[node.a].b);
      residue = as_constant(pool_, node.b);
    } else if (node.op != Op::even && node.op != Op::odd) {
      return false;
    }
    if (!is_letter(pool_, subject, loop.letter) || !stride || !residue) return false;
    if (!stride->is_whole() || !residue->is_whole() || stride->top() > INT32_MAX) return false;
    if (residue->top() < 0 || residue->top() >= stride->top()) return false;
    loop.stride = stride->top();
    loop.residue = residue->top();
    return true;
  }

  void set_candidates(const Node& node, Loop& loop) {
    if (!is_letter(pool_, node.a, loop.letter)) return;
    if (node.op == Op::square) loop.over = Loop::Over::squares;
    if (node.op != Op::divides && node.op != Op::power_of) return;
    if ((pool_[node.b].letters & only(loop.letter)) != 0) return;
    loop.over = node.op == Op::divides ? Loop::Over::divisors : Loop::Over::powers;
    loop.of = node.b;
  }

  [[nodiscard]] std::uint32_t cost_of(const std::vector<Expr>& exprs) const {
    std::uint32_t cost = 0;
    for (const Expr expr : exprs) cost += pool_[expr].size;
    return cost;
  }

  void finish() {
    plan_.cost += cost_of(plan_.tests) + cost_of(plan_.outputs);
    for (Loop& loop : plan_.loops) loop.cost += cost_of(loop.stops) + cost_of(loop.tests);
    if (plan_.loops.empty()) return;
    const Loop& last = plan_.loops.back();
    const auto is_linear = [&](Expr expr) { return as_linear(pool_, expr, last.letter).has_value(); };
    plan_.ends_in_run = last.stops.empty() && last.tests.empty() &&
                        std::all_of(plan_.outputs.begin(), plan_.outputs.end(), is_linear) &&
                        std::all_of(plan_.watched.begin(), plan_.watched.end(),
                                    [&](const Plan::Watched& each) { return is_linear(each.value); });
  }

  Expressions& pool_;
  Letters given_;
  Letters signless_;
  Plan plan_;
};

}  // namespace

Plan make_plan(Expressions& pool, Expr condition, std::vector<Expr> outputs, Letters given) {
  return Planner(pool, given).plan(condition, std::move(outputs));
}

}  // namespace grundy::language
