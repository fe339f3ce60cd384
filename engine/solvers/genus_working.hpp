// Why a position has its genus: the genera of its options and of its parts, and the reasons in words.
#pragma once

#include <vector>

#include "core/message.hpp"
#include "solvers/genera.hpp"

namespace grundy {

struct GenusLine {
  Position position;
  Species species;
};

struct GenusWorking {
  Species species;
  // Those that have a move, if there are several.
  std::vector<GenusLine> parts;
  // One for each species among them. There are none if they are too many to list, or if the parts are all
  // tame and so decide.
  std::vector<GenusLine> options;
  Message method;
  Message verdict;  // Tame or wild, and why.
};

GenusWorking work_out_genus(const Position& position, Evaluator& evaluator);

}  // namespace grundy
