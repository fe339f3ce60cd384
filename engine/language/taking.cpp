#include "language/taking.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace grundy::language {
namespace {

constexpr Whole largest_factor = 1'000'000;
constexpr Letter heap_letter = 0;

// A whole multiple of each letter, and last a constant.
using Form = std::array<Whole, most_letters + 1>;

std::optional<Whole> small_constant(const Expressions& pool, Expr expr) {
  const std::optional<Number> value = as_constant(pool, expr);
  if (!value || !value->is_whole() || std::abs(value->top()) > largest_factor) return std::nullopt;
  return value->top();
}

std::optional<Form> form_of(Expressions& pool, Expr expr) {
  Form form{};
  while (expr != no_expr && pool[expr].letters != 0) {
    const auto letter = static_cast<Letter>(std::countr_zero(pool[expr].letters));
    const std::optional<Linear> line = as_linear(pool, expr, letter);
    const std::optional<Whole> slope = line ? small_constant(pool, line->slope) : std::nullopt;
    if (!line || !slope) return std::nullopt;
    form[letter] = *slope;
    expr = line->offset;
  }
  const std::optional<Whole> constant = small_constant(pool, expr);
  if (!constant) return std::nullopt;
  form.back() = *constant;
  return form;
}

Form minus(Form a, const Form& b, Whole times = 1) {
  for (std::size_t i = 0; i < a.size(); ++i) a[i] -= times * b[i];
  return a;
}

Letters letters_of(const Form& form) {
  Letters letters = 0;
  for (Letter letter = 0; letter < most_letters; ++letter) letters |= form[letter] != 0 ? only(letter) : 0;
  return letters;
}

bool holds_at(Op relation, Whole gap) {
  if (relation == Op::equal || relation == Op::unequal) return (gap == 0) == (relation == Op::equal);
  if (gap == 0) return relation == Op::at_most || relation == Op::at_least;
  return (gap < 0) == (relation == Op::less || relation == Op::at_most);
}

class Inspector {
 public:
  Inspector(Expressions& pool, const Plan& plan) : pool_(pool), plan_(plan) { heap_[heap_letter] = 1; }

  std::optional<Taking> inspect() {
    if (!find_parts()) return std::nullopt;
    taking_.is_plain = parts_.size() == 1;
    for (const Expr condition : plan_.conditions) {
      if ((pool_[condition].letters & sizes_) == 0) {
        taking_.conditions.push_back(condition);
      } else if (!is_blind_to_size(pool_[condition])) {
        return std::nullopt;
      }
    }
    const auto is_safe = [&](const Plan::Watched& choice) { return is_within_heap(choice.value); };
    if (!std::all_of(plan_.watched.begin(), plan_.watched.end(), is_safe) || !find_reach())
      return std::nullopt;
    return taking_;
  }

 private:
  // All the parts but one are choices, each its own, and the amount taken holds none of those nor the heap.
  bool find_parts() {
    taken_ = heap_;
    for (const Expr output : plan_.outputs) {
      const std::optional<Form> part = form_of(pool_, output);
      if (!part) return false;
      if (pool_[output].op == Op::letter) sizes_ |= pool_[output].letters;
      parts_.push_back(*part);
      taken_ = minus(taken_, *part);
    }
    return static_cast<std::size_t>(std::popcount(sizes_)) == parts_.size() &&
           (letters_of(taken_) & sizes_) == 0;
  }

  bool is_blind_to_size(Node condition) {
    const Op op = condition.op;
    const std::optional<Form> gap = op <= Op::at_least
                                        ? form_of(pool_, pool_.make(Op::subtract, condition.a, condition.b))
                                        : std::nullopt;
    if (!gap) return false;
    for (const Form& part : parts_) {
      // No part is larger than the heap.
      if (op == Op::at_most && *gap == minus(part, heap_)) return true;
      const Letters own = letters_of(part) & sizes_;
      if (own == 0) continue;
      const auto letter = static_cast<Letter>(std::countr_zero(own));
      const Whole slope = (*gap)[letter] / part[letter];
      const Form rest = minus(*gap, part, slope);
      if (slope == 0 || letters_of(rest) != 0) continue;
      // The gap is slope × part + rest. From a part of 1 on, it only moves further the way of the slope.
      const Whole at_one = slope + rest.back();
      if (at_one * slope < 0 || holds_at(op, at_one) != holds_at(op, slope)) return false;
      taking_.is_plain = taking_.is_plain && holds_at(op, rest.back()) && holds_at(op, at_one);
      return true;
    }
    return false;
  }

  // A choice with no range stops at the heap, which must make no difference.
  bool is_within_heap(Expr choice) {
    const std::optional<Form> form = form_of(pool_, choice);
    if (!form) return false;
    if (std::find(parts_.begin(), parts_.end(), *form) != parts_.end()) return true;
    const Form spare = minus(taken_, *form);
    return (letters_of(*form) & sizes_) == 0 && *std::min_element(spare.begin(), spare.end()) >= 0;
  }

  bool find_reach() {
    taking_.reach = taken_.back();
    for (const Loop& loop : plan_.loops) {
      if ((only(loop.letter) & sizes_) != 0) continue;
      std::optional<Whole> most;
      bool signless = false;
      for (const Expr condition : taking_.conditions) {
        const Node node = pool_[condition];
        signless = signless || (node.op == Op::at_least && is_letter(pool_, node.a, loop.letter) &&
                                small_constant(pool_, node.b).value_or(-1) >= 0);
        const std::optional<Whole> ceiling = constant_ceiling(pool_, condition, loop.letter);
        if (ceiling && *ceiling <= largest_factor)
          most = std::max<Whole>(0, std::min(*ceiling, most.value_or(*ceiling)));
      }
      if (!signless || taken_[loop.letter] < 0) return false;
      taking_.reach =
          most && taking_.reach ? std::optional(*taking_.reach + *most * taken_[loop.letter]) : std::nullopt;
      if (plan_.loops.size() == 1 && taken_.back() == 0) taking_.factor = taken_[loop.letter];
    }
    return true;
  }

  Expressions& pool_;
  const Plan& plan_;
  Form heap_{};
  Form taken_{};
  std::vector<Form> parts_;
  Letters sizes_ = only(heap_letter);  // The heap, and the choices that are parts.
  Taking taking_;
};

// A move that takes the whole of a small heap, on whatever condition.
std::optional<Taking> as_clearing(Expressions& pool, const Line& line, const Plan& plan) {
  const auto is_zero = [&](Expr output) { return small_constant(pool, output) == 0; };
  if (!std::all_of(plan.outputs.begin(), plan.outputs.end(), is_zero)) return std::nullopt;
  Taking taking;
  if (line.given == 0) taking.reach = small_constant(pool, line.pattern[0].number);
  for (const Expr condition : plan.conditions) {
    if (!taking.reach && line.given != 0) taking.reach = constant_ceiling(pool, condition, heap_letter);
  }
  return taking.reach ? std::optional(taking) : std::nullopt;
}

}  // namespace

std::optional<Taking> as_taking(Expressions& pool, const Line& line, const Result& result) {
  const auto has_copies = [](const Part& part) { return part.copies != no_expr; };
  if (result.parts.size() > 3 || std::any_of(result.parts.begin(), result.parts.end(), has_copies))
    return std::nullopt;
  if (std::optional<Taking> clearing = as_clearing(pool, line, result.plan)) return clearing;
  return line.given == only(heap_letter) ? Inspector(pool, result.plan).inspect() : std::nullopt;
}

}  // namespace grundy::language
