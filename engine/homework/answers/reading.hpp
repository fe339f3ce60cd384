// How an answer was read: as the engine tells answers apart, and as the student is told.
#pragma once

#include <string>
#include <string_view>

#include "core/message.hpp"

namespace grundy {

struct Reading {
  // Notation alone, so that no mark hangs on a wording. The key of a list holds that of each of its items.
  std::string key;
  Message said;
};

// For an answer that is read back as a formula.
inline Reading formula_reading(std::string_view text) { return {std::string(text), verbatim(text)}; }

}  // namespace grundy
