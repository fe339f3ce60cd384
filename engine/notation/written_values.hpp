// Games that are written as values, such as *3 or {1|0}, as terms of a position. They are played as written:
// no option is removed, and a touch is the number of the option, from 0.
#pragma once

#include "partizan/form.hpp"
#include "positions/position.hpp"

namespace grundy {

Term value_term(const Form& form);

}  // namespace grundy
