// The working of a nim-sum, as `NimSum` in web/src/engine/calls/nimbers.ts.
#pragma once

#include <span>

#include "api/data.hpp"
#include "core/nimber.hpp"

namespace grundy {

Data describe_nim_sum(std::span<const Nimber> terms);

}  // namespace grundy
