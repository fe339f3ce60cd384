#include "language/recognition.hpp"

#include <algorithm>
#include <utility>

#include "language/mover.hpp"
#include "language/taking.hpp"

namespace grundy::language {
namespace {

using Family = HeapRule::Family;

// Calls `visit(taken, parts)` for each move, with the number of parts that are not empty.
template <class Visit>
void for_each_taking(Mover& mover, Whole heap, const Visit& visit) {
  Words moves;
  Words scratch;
  mover.list({&heap, 1}, Player::left, moves);
  for (std::size_t at = 0; at < moves.size(); at += MoveRun(&moves[at]).length()) {
    const MoveRun run(&moves[at]);
    for (Whole i = 0; i < run.count; ++i) {
      Whole taken = heap;
      unsigned parts = 0;
      for_each_part(run.move(i, scratch), [&](Whole /*copies*/, State part) {
        taken -= part[0];
        parts += part[0] > 0 ? 1 : 0;
      });
      visit(taken, parts);
    }
  }
}

std::optional<HeapRule> subtraction_of(std::vector<Run> amounts) {
  HeapRule rule = HeapRule::subtraction(std::move(amounts));
  if (rule.amounts.empty() || rule.amounts.size() > HeapRule::most_runs) return std::nullopt;
  return rule;
}

// Every kind of move does the same at every size, so heaps up to three past the reach show them all.
std::optional<HeapRule> read_code(Mover& mover, Whole reach) {
  std::vector<Leaves> digits(static_cast<std::size_t>(reach) + 1);
  bool sound = true;
  for (Whole heap = 0; heap <= reach + 3; ++heap) {
    for_each_taking(mover, heap, [&](Whole taken, unsigned parts) {
      sound = sound && taken <= reach && (taken > 0 || (taken == 0 && parts > 1));
      if (sound) digits[static_cast<std::size_t>(taken)] |= 1U << parts;
    });
  }
  if (!sound) return std::nullopt;
  std::vector<Run> amounts;
  for (Heap taken = 0; taken < digits.size(); ++taken) {
    if (digits[taken] == 0) continue;
    if (digits[taken] != (leaves_nothing | leaves_one)) return HeapRule::code(std::move(digits));
    amounts.push_back({taken, taken});
  }
  return subtraction_of(std::move(amounts));
}

std::optional<HeapRule> read_amounts(Mover& mover, Whole reach) {
  std::vector<Run> amounts;
  bool sound = true;
  for_each_taking(mover, reach, [&](Whole taken, unsigned /*parts*/) {
    sound = sound && taken > 0;
    const auto amount = static_cast<Heap>(taken);
    if (amounts.empty() || amounts.back().last + 1 != amount) amounts.push_back({amount, amount});
    amounts.back().last = amount;
  });
  return sound ? subtraction_of(std::move(amounts)) : std::nullopt;
}

std::optional<Heap> base_in(const Expressions& pool, Expr expr) {
  const std::optional<Number> base = as_constant(pool, expr);
  if (!base || !base->is_whole() || base->top() < 2 || base->top() > Whole{HeapRule::largest_amount})
    return std::nullopt;
  return static_cast<Heap>(base->top());
}

// One choice from 1 on, with at most one other condition.
std::optional<HeapRule> endless_set(const Expressions& pool, const Taking& taking) {
  std::vector<Expr> others = taking.conditions;
  const auto is_from_one = [&](Expr condition) {
    const Node& node = pool[condition];
    if (node.op != Op::at_least || pool[node.a].op != Op::letter) return false;
    const std::optional<Number> least = as_constant(pool, node.b);
    return least && compare(*least, 1) == 0;
  };
  if (!taking.is_plain || taking.factor < 1 || std::erase_if(others, is_from_one) == 0) return std::nullopt;
  if (others.empty()) return HeapRule::multiples_of(static_cast<Heap>(taking.factor));
  const Node& node = pool[others[0]];
  if (others.size() > 1 || taking.factor > 1) return std::nullopt;
  if (node.op == Op::divides) {
    const std::optional<Heap> base = base_in(pool, node.a);
    return base && pool[node.b].op == Op::letter ? std::optional(HeapRule::multiples_of(*base))
                                                 : std::nullopt;
  }
  if (pool[node.a].op != Op::letter) return std::nullopt;
  if (node.op == Op::even) return HeapRule::multiples_of(2);
  if (node.op == Op::power_of) {
    const std::optional<Heap> base = base_in(pool, node.b);
    return base ? std::optional(HeapRule::powers_of(*base)) : std::nullopt;
  }
  HeapRule rule;
  for (const auto& [op, family] :
       {std::pair(Op::odd, Family::odd), {Op::prime, Family::primes}, {Op::square, Family::squares}}) {
    rule.family = family;
    if (node.op == op) return rule;
  }
  return std::nullopt;
}

std::optional<HeapRule> rule_of(const Rulebook& book) {
  Expressions pool = book.pool;
  std::vector<Taking> takings;
  for (const Line& line : book.lines) {
    if (line.kind == Line::Kind::never) return std::nullopt;
    for (const Result& result : line.results) {
      std::optional<Taking> taking = as_taking(pool, line, result);
      if (!taking) return std::nullopt;
      takings.push_back(std::move(*taking));
    }
  }
  Whole reach = 0;
  bool plain = true;
  for (const Taking& taking : takings) {
    if (!taking.reach) return takings.size() == 1 ? endless_set(pool, taking) : std::nullopt;
    reach = std::max(reach, *taking.reach);
    plain = plain && taking.is_plain;
  }
  const std::unique_ptr<Mover> mover = number_mover(book);
  if (plain && reach <= Whole{HeapRule::largest_amount}) return read_amounts(*mover, reach);
  return reach <= Whole{HeapRule::longest_code} ? read_code(*mover, reach) : std::nullopt;
}

}  // namespace

std::optional<HeapRule> recognise(const Rulebook& book) {
  if (book.shape != Shape::number || !book.impartial) return std::nullopt;
  // Lines that go wrong are no known rule, and say what is wrong when they are played.
  try {
    return rule_of(book);
  } catch (const Error&) {
    return std::nullopt;
  } catch (const Trouble&) {
    return std::nullopt;
  }
}

}  // namespace grundy::language
