#include "api/calls.hpp"

namespace grundy {

std::span<const Call> heap_calls() { return {}; }

}  // namespace grundy
