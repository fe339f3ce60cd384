#include "api/calls.hpp"

namespace grundy {

std::span<const Call> value_calls() { return {}; }

}  // namespace grundy
