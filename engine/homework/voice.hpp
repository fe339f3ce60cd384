// What a student is shown, in the teacher's voice: their letters, their hints and solution, and with nothing
// that gives a hidden position away.
#pragma once

#include <vector>

#include "homework/exercise.hpp"

namespace grundy {

// With W for N and L for P, if the question asks for that.
Message in_letters(const Question& question, const Message& message);

Marking shown_marking(Exercise& exercise, std::string_view answer);
Solution shown_solution(Exercise& exercise);
// The rules of each of the question's games, once.
std::vector<About> shown_rules(const Exercise& exercise);

}  // namespace grundy
