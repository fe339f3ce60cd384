#include "api/calls.hpp"

namespace grundy {

std::span<const Call> nimber_calls() { return {}; }

}  // namespace grundy
