// Repeats named slots, as [n] or [2n+1], in a later field or in the teacher's wording.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "homework/arithmetic.hpp"
#include "homework/question.hpp"

namespace grundy {

// What the inside of a bracket stands for. Any other bracket, such as a DOT attribute, gives nothing.
std::optional<std::string> repeated(std::string_view slot, const NamedSlots& names);

// The teacher's wording with the named slots filled in. Other brackets stay as they are.
std::string fill_wording(std::string_view wording, const NamedSlots& names);
// The same for a key, where a slot's name may also stand bare. A number comes in round brackets, so that 2[n]
// and [n]^2 mean what they seem to.
std::string fill_key(const Question& pattern, const NamedSlots& names);
// Fails at a bracket in the wording that looks like a slot, and that the names do not fill. Those of a link,
// of code and of TeX are passed over.
void check_slots(std::string_view wording, const NamedSlots& names, std::string_view field);

}  // namespace grundy
