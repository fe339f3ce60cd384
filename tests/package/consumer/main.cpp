// Prints the value of the position that is its argument.
#include <cstdio>

#include "api/engine.hpp"
#include "core/error.hpp"

int main(int count, char** words) {
  if (count != 2) return 2;
  grundy::Engine engine;
  try {
    const grundy::Data result = engine.call("evaluate", grundy::Data::Record{{"position", words[1]}});
    std::puts(result.text("value").c_str());
  } catch (const grundy::Error& error) {
    std::fprintf(stderr, "%s\n", error.message.c_str());
    return 1;
  }
}
