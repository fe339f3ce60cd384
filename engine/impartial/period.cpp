#include "impartial/period.hpp"

#include <array>
#include <cstddef>

namespace grundy {

std::string_view name_of(PeriodStatus status) {
  static constexpr std::array names = {"proved", "observed", "none"};
  return names[static_cast<std::size_t>(status)];
}

std::string_view name_of(PeriodKind kind) {
  static constexpr std::array names = {"periodic", "arithmetic", "sapp"};
  return names[static_cast<std::size_t>(kind)];
}

std::string_view name_of(Theorem theorem) {
  static constexpr std::array names = {"none",   "subtraction", "guy-smith", "all-but", "nim",
                                       "lasker", "powers",      "multiples", "odd"};
  return names[static_cast<std::size_t>(theorem)];
}

}  // namespace grundy
