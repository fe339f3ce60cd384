// What a student typed, without the markup and the reasons that no reader of answers should see.
#pragma once

#include <string>
#include <string_view>

namespace grundy {

// The text in ASCII, without its reason ("because …"), its markup, its quotes or its full stop.
std::string gist_of(std::string_view typed);

// In lower case, with _ for each character inside brackets.
std::string outline_of(std::string_view text);

// A syntax error that is about the whole answer.
[[noreturn]] void fail_reading(std::string_view message);

}  // namespace grundy
