// Games as they were written, before any option is removed: what is played, marked and simplified.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "partizan/game_store.hpp"
#include "partizan/uptimal.hpp"

namespace grundy {

struct Form {
  enum class Kind : std::uint8_t {
    compact,     // `value`. Never `negated`: the sign is in the value.
    braces,      // {left | right}.
    plus_minus,  // +-{left}.
    tiny,        // Tiny(left[0]).
    miny,        // Miny(left[0]).
    sum,         // Two or more terms in `left`, none of them a sum. Never `negated`: its terms are.
    guest,       // A heap or a board, which only the caller understands: `text` spells it.
    operation,   // Also the caller's: `text` names it, and `left` are its operands.
    uptimal,     // `value` plus the two or more `digits`. Never `negated`.
  };

  Form();
  explicit Form(Compact named);
  Form(const Form& other);
  Form(Form&& other) noexcept;
  Form& operator=(const Form& other);
  Form& operator=(Form&& other) noexcept;
  ~Form();

  Kind kind = Kind::compact;
  bool negated = false;
  bool lowest_terms = true;  // False for a number typed like 10/4.
  Compact value;
  std::vector<Form> left;
  std::vector<Form> right;
  std::string text;
  UpDigits digits;
  // Where a term was read, as marks of its scanner, without its sign.
  std::size_t from = 0;
  std::size_t to = 0;
};

Form negative_of(Form form);

// The terms of a sum, or the form alone.
std::vector<Form> terms_of(Form form);

// The player's moves as they are written, for a form of one of the first five kinds. An option may be of any.
std::vector<Form> options_of(const Form& form, Player player);

// Whether it holds a guest or an operation.
bool has_guest(const Form& form);

// The value of a guest or an operation, without its sign.
using GuestValue = std::function<Game(const Form& form)>;

Game value_of(const Form& form, GameStore& store, Work& work, const GuestValue& guest_value = {});

enum class Simplicity : std::uint8_t {
  simplest,      // As a textbook gives the value: 5/2, 1+*, {1|-1}, 3+-1, 2+Tiny(2), options in any order.
  canonical,     // The canonical form, but not by its usual name: {2|3}, {0|*}, 10/4.
  unsimplified,  // An option could go, a sum or a negative is still to be worked out, or there is a guest.
};

Simplicity simplicity_of(const Form& form, GameStore& store, Work& work);

}  // namespace grundy
