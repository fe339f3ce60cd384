// Runs one call of the engine natively, so that a benchmark can compare it with WebAssembly.
// The call's name is the argument. Standard input holds each field's name and text, each ended by a zero
// byte.
#include <cstdio>
#include <string>

#include "api/engine.hpp"

namespace {

std::string read_field() {
  std::string text;
  for (int byte = std::getchar(); byte > 0; byte = std::getchar()) text.push_back(static_cast<char>(byte));
  return text;
}

}  // namespace

int main(int count, char** words) {
  if (count != 2) return 2;
  grundy::Data args = grundy::Data::Record{};
  for (std::string name = read_field(); !name.empty(); name = read_field()) {
    const std::string text = read_field();
    args.set(name, text == "true" || text == "false" ? grundy::Data(text == "true") : grundy::Data(text));
  }
  try {
    grundy::Engine().call(words[1], args);
  } catch (const grundy::Error& error) {
    std::fprintf(stderr, "%s\n", error.message.c_str());
    return 1;
  }
}
