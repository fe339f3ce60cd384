// The operations that a position may hold: cool(G, t), atomic_weight(G), G : H and the like.
//
// Each is a `Form` of the kind `operation`, whose `text` is its name and whose `left` are its operands.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "notation/scanner.hpp"
#include "partizan/form.hpp"
#include "partizan/transform.hpp"
#include "positions/evaluator.hpp"
#include "positions/position.hpp"

namespace grundy {

enum class Operator : std::uint8_t {
  cool,
  freeze,
  heat,
  overheat,
  reduced,
  atomic_weight,
  nim_product,
  colon
};

struct Signature {
  Operator op;
  std::string_view name;
  std::size_t operands;
  std::string_view example;
};

const Signature& signature_of(Operator op);
Fault usage_of(const Signature& signature);
// Reads the name of a function, or nothing.
const Signature* accept_function(Scanner& scanner);

inline bool is_ordinal_sum(const Form& form) {
  return form.kind == Form::Kind::operation && form.text == ":";
}
// The form of a position that is one operation and no more.
std::optional<Form> sole_operation_of(const Position& position);

// An operation whose operands have been evaluated.
struct Operation {
  Operator op;
  // The game that it works on, which for an ordinal sum is what stands after the first colon.
  Game subject{};
  Games parameters;
  // Of an ordinal sum: the values of the base's options, and how it is written.
  BothOptions base;
  std::string base_text;
};

// An `unsupported` error says why, if the operation is not defined for its operands.
Operation operation_of(const Form& form, Evaluator& evaluator);
Operation operation_on(Operator op, Game subject, Games parameters, Evaluator& evaluator);

// The tax of `cool` or `freeze`.
Dyadic tax_of(const Operation& operation, Evaluator& evaluator);
// Null for the nim-product, which is not worked out from options.
std::unique_ptr<Transform> transform_of(const Operation& operation, Evaluator& evaluator);
Game result_of(const Operation& operation, Evaluator& evaluator);

// The value of any form, with its heaps, boards and operations.
Game value_of(const Form& form, Evaluator& evaluator);

}  // namespace grundy
