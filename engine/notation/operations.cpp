#include "notation/operations.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.hpp"
#include "core/key_table.hpp"
#include "notation/position_notation.hpp"
#include "notation/value_writer.hpp"
#include "partizan/atomic_weight.hpp"
#include "partizan/ordinal_sum.hpp"
#include "partizan/reduction.hpp"
#include "partizan/temperature.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

// In the order of `Operator`.
constexpr auto signatures = std::to_array<Signature>({
    {Operator::cool, "cool", 2, "cool({4|1}, 1)"},
    {Operator::freeze, "freeze", 1, "freeze({4|1})"},
    {Operator::heat, "heat", 2, "heat(^, 2)"},
    {Operator::overheat, "overheat", 3, "overheat(1/2, 1, 1)"},
    {Operator::reduced, "reduced", 1, "reduced({1*|0})"},
    {Operator::atomic_weight, "atomic_weight", 1, "atomic_weight(^*)"},
    {Operator::nim_product, "nim_product", 2, "nim_product(*6, *21)"},
    {Operator::colon, ":", 2, "1 : -1"},
});

// A base is evaluated once for each of its options, so nested bases would otherwise cost exponential time.
struct EvaluatedOperations {
  KeyTable by_text;
};

Message quoted_value(Game game, Evaluator& evaluator) {
  return as_value(format_briefly(game, evaluator.games, evaluator.work));
}

void check_tax(Game tax, Evaluator& evaluator) {
  if (!evaluator.games.is_number(tax)) {
    fail_unsupported(fault("tax-not-a-number", "A game is cooled by a number, and {value} is not one.",
                           {quoted_value(tax, evaluator)}));
  }
  if (evaluator.games.stop(tax, Player::left).sign() < 0) {
    fail_unsupported(fault("negative-tax", "A game is cooled by 0 or more. To warm it, write {example}.",
                           {verbatim("heat(G, T)")}));
  }
}

void check_weighable(Game game, Evaluator& evaluator) {
  GameStore& store = evaluator.games;
  if (Weighing(store, evaluator.work).weight_of(game)) return;
  const Message value = quoted_value(game, evaluator);
  if (is_infinitesimal(game, store)) {
    fail_unsupported(fault("no-atomic-weight",
                           "{value} has no atomic weight. It is infinitesimal but not all-small, and no "
                           "multiple of ↑ plays as it does beside a remote star.",
                           {value}));
  }
  fail_unsupported(fault("no-atomic-weight",
                         "{value} has no atomic weight, because it is not infinitesimal. Its stops are "
                         "{left} and {right}, and both would have to be 0.",
                         {value, quoted_value(store.number(store.stop(game, Player::left)), evaluator),
                          quoted_value(store.number(store.stop(game, Player::right)), evaluator)}));
}

Nimber nim_factor(Game game, Evaluator& evaluator) {
  const std::optional<Nimber> nimber = evaluator.games.as_nimber(game);
  if (!nimber) {
    fail_unsupported(fault("not-a-nimber",
                           "The nim-product takes nimbers, such as *6, and {value} is not one.",
                           {quoted_value(game, evaluator)}));
  }
  return *nimber;
}

BothOptions written_options_of(const Form& form, Evaluator& evaluator) {
  const Position position = position_of(form);
  BothOptions values;
  for (const Player player : {Player::left, Player::right}) {
    Games& own = values[player];
    std::size_t moves = 0;
    for (const Place place : places_of(position)) {
      for_each_move(position, place, player, evaluator.work, [&](const Move& move) {
        check_option_count(++moves);
        const Game value = value_of(after(position, move), evaluator);
        if (std::find(own.begin(), own.end(), value) == own.end()) own.push_back(value);
        return true;
      });
    }
  }
  return values;
}

// The ordinal sum is associative, so a chain is folded from its top.
Operation ordinal_sum_of(const std::vector<Form>& chain, Evaluator& evaluator) {
  Game top = value_of(chain.back(), evaluator);
  for (std::size_t i = chain.size() - 2; i > 0; --i)
    top = OrdinalSum(written_options_of(chain[i], evaluator), evaluator.games, evaluator.work).of(top);
  return {Operator::colon,
          top,
          {},
          written_options_of(chain.front(), evaluator),
          format_as_one_term(chain.front())};
}

Game remembered_result_of(const Form& form, Evaluator& evaluator) {
  KeyTable& known = evaluator.work.kept<EvaluatedOperations>().by_text;
  Form plain = form;
  plain.negated = false;
  const KeyTable::Id id = known.id_of(format(plain));
  if (known.value(id) == KeyTable::unset) {
    known.set(id, static_cast<std::uint64_t>(result_of(operation_of(form, evaluator), evaluator)));
    evaluator.work.checkpoint({0, 0, "values"});
  }
  return Game{static_cast<std::uint32_t>(known.value(id))};
}

}  // namespace

const Signature& signature_of(Operator op) { return signatures[static_cast<std::size_t>(op)]; }

Fault usage_of(const Signature& signature) {
  return fault("operands-expected",
               "{name} takes {count, plural, one {# game} other {# games}} in brackets, as in {example}.",
               {verbatim(signature.name), signature.operands, verbatim(signature.example)});
}

const Signature* accept_function(Scanner& scanner) {
  if (!is_letter(scanner.peek())) return nullptr;
  for (const Signature& signature : signatures) {
    if (signature.op != Operator::colon && scanner.accept_name(signature.name)) return &signature;
  }
  return nullptr;
}

std::optional<Form> sole_operation_of(const Position& position) {
  if (position.terms.size() != 1 || !is_written_value(position.terms.front())) return std::nullopt;
  Form form = parse_position_form(to_string(position));
  if (form.kind != Form::Kind::operation || form.negated) return std::nullopt;
  return form;
}

Operation operation_of(const Form& form, Evaluator& evaluator) {
  if (is_ordinal_sum(form)) return ordinal_sum_of(form.left, evaluator);
  const auto is_named = [&](const Signature& signature) { return signature.name == form.text; };
  Games operands;
  for (const Form& operand : form.left) operands.push_back(value_of(operand, evaluator));
  return operation_on(std::find_if(signatures.begin(), signatures.end(), is_named)->op, operands.front(),
                      Games(operands.begin() + 1, operands.end()), evaluator);
}

Operation operation_on(Operator op, Game subject, Games parameters, Evaluator& evaluator) {
  if (op == Operator::cool) check_tax(parameters.front(), evaluator);
  if (op == Operator::atomic_weight) check_weighable(subject, evaluator);
  return {op, subject, std::move(parameters), {}, {}};
}

Dyadic tax_of(const Operation& operation, Evaluator& evaluator) {
  if (operation.op == Operator::cool) return evaluator.games.stop(operation.parameters.front(), Player::left);
  // A number is frozen already.
  return std::max(evaluator.games.thermograph(operation.subject, evaluator.work).temperature, Dyadic());
}

std::unique_ptr<Transform> transform_of(const Operation& operation, Evaluator& evaluator) {
  GameStore& store = evaluator.games;
  Work& work = evaluator.work;
  const Games& given = operation.parameters;
  switch (operation.op) {
    case Operator::cool:
    case Operator::freeze:
      return std::make_unique<Cooling>(tax_of(operation, evaluator), store, work);
    case Operator::heat:
      return std::make_unique<Heating>(given[0], std::nullopt, store, work);
    case Operator::overheat:
      return std::make_unique<Heating>(given[1], given[0], store, work);
    case Operator::reduced:
      return std::make_unique<Reduction>(store, work);
    case Operator::atomic_weight:
      return std::make_unique<Weighing>(store, work);
    case Operator::colon:
      return std::make_unique<OrdinalSum>(operation.base, store, work);
    default:
      return nullptr;
  }
}

Game result_of(const Operation& operation, Evaluator& evaluator) {
  if (const std::unique_ptr<Transform> transform = transform_of(operation, evaluator))
    return transform->of(operation.subject);
  const Nimber first = nim_factor(operation.subject, evaluator);
  return evaluator.games.nimber(nim_product(first, nim_factor(operation.parameters.front(), evaluator)));
}

Game value_of(const Form& form, Evaluator& evaluator) {
  return value_of(form, evaluator.games, evaluator.work, [&](const Form& guest) {
    return guest.kind == Form::Kind::guest ? value_of(parse_position(guest.text), evaluator)
                                           : remembered_result_of(guest, evaluator);
  });
}

}  // namespace grundy
