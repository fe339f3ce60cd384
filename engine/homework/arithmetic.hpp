// The sums that a template may do with its named slots: "n + 1", "2(a - b)", "n mod 3".
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/dyadic.hpp"
#include "notation/scanner.hpp"

namespace grundy {

struct NamedSlot {
  std::string name;  // In lower case.
  std::string text;
};
using NamedSlots = std::vector<NamedSlot>;

const NamedSlot* slot_named(const NamedSlots& slots, std::string_view name);

class Arithmetic {
 public:
  // The scanner and the slots must outlive it.
  Arithmetic(Scanner& in, const NamedSlots& slots) : in_(in), slots_(slots) {}
  Arithmetic(const Arithmetic&) = delete;
  Arithmetic& operator=(const Arithmetic&) = delete;
  virtual ~Arithmetic() = default;

  // Reads as far as the expression goes.
  Dyadic expression();

 protected:
  // Reads a name that stands for a number, or else nothing.
  virtual std::optional<Dyadic> name();

  Scanner& in_;
  const NamedSlots& slots_;

 private:
  Dyadic product();
  Dyadic factor();

  unsigned depth_ = 0;
};

}  // namespace grundy
