#include "api/calls.hpp"

namespace grundy {

std::span<const Call> position_calls() { return {}; }

}  // namespace grundy
