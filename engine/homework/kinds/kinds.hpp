// The kinds of question. A new kind is one file here, and one row of the table in exercise.cpp.
#pragma once

#include <memory>

#include "homework/exercise.hpp"
#include "partizan/form.hpp"

namespace grundy {

using MakeExercise = std::unique_ptr<Exercise>(const Question& question, const Evaluator& evaluator);

MakeExercise ask_mex;
MakeExercise ask_grundy;  // And `nim-sum`.
MakeExercise ask_values;
MakeExercise ask_labels;
MakeExercise ask_smith;
MakeExercise ask_tokens;
MakeExercise ask_genus;
MakeExercise ask_tame;
MakeExercise ask_nim_product;
MakeExercise ask_period;  // And `preperiod`.
MakeExercise ask_p_positions;
MakeExercise ask_outcome;
MakeExercise ask_compare;
MakeExercise ask_move;  // And `moves`.
MakeExercise ask_play;
MakeExercise ask_value;    // And `canonical-form`.
MakeExercise ask_example;  // And `examples`.
MakeExercise ask_find;
MakeExercise ask_formula;
MakeExercise ask_condition;
MakeExercise ask_table;
MakeExercise ask_count;
MakeExercise ask_measure;    // A stop, the mean, the temperature or the birthday.
MakeExercise ask_operation;  // Cooling, heating, the reduced form, the atomic weight or an ordinal sum.
// The same, for an operation that a `value` question has for its position.
std::unique_ptr<Exercise> ask_result_of(const Question& question, const Evaluator& evaluator, Form operation);
MakeExercise ask_number;
MakeExercise ask_choice;  // And `choices`.
MakeExercise ask_true_or_false;
MakeExercise ask_written;

}  // namespace grundy
