// Takes the place of the rule language in the smallest binaries. A page sends them no game of one's own.
#include "notation/own_notation.hpp"

namespace grundy {

std::optional<HeapRule> accept_own_rule(Scanner& /*scanner*/) { return std::nullopt; }

}  // namespace grundy
