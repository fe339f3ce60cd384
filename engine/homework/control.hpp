// How a question is answered by pointing. web/src/engine/calls/controls.ts says what each control sends.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"

namespace grundy {

struct Control {
  struct Choice {
    std::string send;
    Message label;
  };

  // "choice", "number", "value", "cells", "move", "play", "formula", "condition", "positions", "text" or
  // "written". The fields that a kind does not use stay empty.
  std::string_view kind = "text";
  std::vector<Choice> choices;
  bool several = false;
  bool whole = false;   // Of a number.
  bool values = false;  // Whether cells hold the values of games, and not whole numbers.
  std::vector<std::string> rows;
  std::vector<std::string> columns;
  std::vector<std::string> letters;
  std::vector<std::string> names;
};

}  // namespace grundy
