// Finds the answer in what a student typed, among its markup, its working and its reasons.
#pragma once

#include <string>
#include <string_view>

namespace grundy {

// The text in ASCII, without the reason that follows it ("because …"), its quotes or its full stop.
std::string gist_of(std::string_view typed);

// What follows the last "=" or "is": "5/2" in "G = {2|3} = 5/2". The whole text if there is none.
std::string conclusion_of(std::string_view gist);

// A syntax error that is about the whole answer.
[[noreturn]] void fail_reading(std::string_view message);

}  // namespace grundy
