// What stands between a game's brackets, as a ruleset reads it. The notation layer supplies the text.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/nimber.hpp"

namespace grundy {

// Every failure is an error that points at the text at fault.
class Arguments {
 public:
  struct Size {
    Heap rows;
    Heap columns;
  };

  // From `fewest` to `most` whole numbers with commas between, none above `largest`. `what` is as "a heap".
  virtual std::vector<Heap> numbers(const Message& what, std::size_t fewest, std::size_t most,
                                    Heap largest) = 0;
  // Whether there is nothing, or nothing in quotes, which it then reads.
  virtual bool is_empty() { return false; }
  // As 2x4, with neither side above `largest`. Nothing if the text does not start with a digit.
  virtual std::optional<Size> size(Heap largest) = 0;
  // Text, in quotes or not, without its spaces. Each character is one of `alphabet`, and is given in the case
  // that it has there. `legend` tells a student what the characters mean.
  virtual std::string picture(std::string_view alphabet, const Message& legend) = 0;

  // An error in all the arguments, or in characters `from` to `to` of what `picture` gave.
  [[noreturn]] virtual void fail(ErrorCode code, const Fault& problem) = 0;
  [[noreturn]] virtual void fail_at(std::size_t from, std::size_t to, const Fault& problem) = 0;

 protected:
  ~Arguments() = default;
};

}  // namespace grundy
