// An engine that gives up on long work, and that aborts when a reply breaks a promise of the interface.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "api/engine.hpp"

namespace grundy::fuzz {

void require(bool holds, std::string_view promise, std::string_view evidence);

class Probe {
 public:
  // The result, or nothing if the call is refused or takes too long.
  std::optional<Data> ask(std::string_view call, const Data& args);
  // The same for text that the engine itself wrote, which must never be a syntax error.
  std::optional<Data> read_back(std::string_view call, const Data& args);

 private:
  Data reply_to(std::string_view call, const Data& args);

  Engine engine_;
};

// Every field and item, for comparing and for reports.
std::string spelt(const Data& data);

}  // namespace grundy::fuzz
