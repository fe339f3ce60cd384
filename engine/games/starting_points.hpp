// Classic games as lines of the rule language, for an author to start from.
#pragma once

#include <string_view>
#include <vector>

#include "core/message.hpp"

namespace grundy {

struct StartingPoint {
  std::string_view id;  // Links may store it.
  Message title;
  Message about;
  std::string_view lines;
  std::string_view sample;
};

std::vector<StartingPoint> starting_points();

}  // namespace grundy
