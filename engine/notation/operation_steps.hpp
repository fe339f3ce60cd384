// The working of an operation: its rule applied to each follower in turn, from the simplest up.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/message.hpp"
#include "notation/operations.hpp"
#include "partizan/atomic_weight.hpp"

namespace grundy {

// All the texts are notation, with "{…}" for a value that is too long to show.
struct OperationStep {
  std::string subject;  // "cool({4|1}, 1)".
  // What the rule gives, and then simpler forms of that: "{4 - 1|1 + 1}", "{3|2}". It may be empty.
  std::vector<std::string> forms;
  std::string value;
  // Whether the forms equal the value. If not, the reasons lead from the one to the other.
  bool is_equation = true;
  Messages reasons;
  std::optional<Weighing::Choice> choice;
};

// The rule in words.
Message rule_of(Operator op);

// The last step is about the operation itself. Where its followers are many, it is the only one.
std::vector<OperationStep> steps_of(const Operation& operation, Evaluator& evaluator);
OperationStep last_step_of(const Operation& operation, Evaluator& evaluator);

}  // namespace grundy
