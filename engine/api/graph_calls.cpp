#include "api/calls.hpp"

namespace grundy {

std::span<const Call> graph_calls() { return {}; }

}  // namespace grundy
