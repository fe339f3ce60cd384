// The text between a game's brackets, read for its ruleset.
#pragma once

#include <algorithm>
#include <vector>

#include "core/error.hpp"
#include "notation/scanner.hpp"
#include "positions/arguments.hpp"

namespace grundy {

class TypedArguments final : public Arguments {
 public:
  // The scanner has just read the opening bracket.
  explicit TypedArguments(Scanner& scanner)
      : in_(scanner), open_(std::max<Scanner::Mark>(scanner.offset(), 1) - 1) {}

  std::vector<Heap> numbers(const Message& what, std::size_t fewest, std::size_t most, Heap largest) override;
  bool is_empty() override { return in_.accept("\"\"") || in_.peek() == ')'; }
  std::optional<Size> size(Heap largest) override;
  std::string picture(std::string_view alphabet, const Message& legend) override;
  [[noreturn]] void fail(ErrorCode code, const Fault& problem) override;
  [[noreturn]] void fail_at(std::size_t from, std::size_t to, const Fault& problem) override;

  // Reads the closing bracket.
  void close();

 private:
  std::string with_bars(std::string_view cells, std::string_view gaps);

  Scanner& in_;
  Scanner::Mark open_;
  std::vector<Scanner::Mark> marks_;  // Of each character of the picture, and then of its end.
};

}  // namespace grundy
