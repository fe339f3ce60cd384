#include "api/calls.hpp"

namespace grundy {

std::span<const Call> homework_calls() { return {}; }

}  // namespace grundy
