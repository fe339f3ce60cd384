#include "homework/arithmetic.hpp"

#include "core/error.hpp"

namespace grundy {
namespace {

constexpr unsigned deepest = 20;

}  // namespace

const NamedSlot* slot_named(const NamedSlots& slots, std::string_view name) {
  for (const NamedSlot& slot : slots) {
    if (slot.name == name) return &slot;
  }
  return nullptr;
}

Dyadic Arithmetic::expression() {
  Dyadic total = product();
  while (true) {
    if (in_.accept("+")) {
      total = total + product();
    } else if (in_.accept("-")) {
      total = total - product();
    } else {
      return total;
    }
  }
}

Dyadic Arithmetic::product() {
  const Scanner::Mark start = in_.mark();
  Dyadic total = factor();
  while (true) {
    const bool after_digit = is_digit(in_.folded()[in_.offset() - 1]);
    const bool adjoins = after_digit && (is_letter(in_.peek_raw()) || in_.peek_raw() == '(');
    if (in_.accept_word("mod")) {
      const std::int64_t modulus = factor().to_integer().value_or(0);
      const std::optional<std::int64_t> number = total.to_integer();
      if (!number || modulus <= 0)
        in_.fail_from(start, fault("bad-modulus", "“mod” needs a whole number and a positive modulus."));
      total = (*number % modulus + modulus) % modulus;
    } else if (adjoins || in_.accept("*")) {
      total = total * factor();
    } else if (in_.accept("/")) {
      const std::optional<Dyadic> quotient = total.divided_by(factor());
      if (!quotient)
        in_.fail_from(start, fault("not-dyadic", "Only a power of 2 can be left below the line."));
      total = *quotient;
    } else {
      return total;
    }
  }
}

Dyadic Arithmetic::factor() {
  if (++depth_ > deepest)
    in_.fail(fault("nested-too-deeply", "This has too many brackets inside one another."));
  Dyadic result;
  if (in_.accept("-")) {
    result = -factor();
  } else if (in_.accept("(")) {
    result = expression();
    in_.expect(")", fault("unclosed-bracket", "Expected a closing bracket here."));
  } else if (is_digit(in_.peek())) {
    result = static_cast<std::int64_t>(in_.whole(say("a number"), 1'000'000'000'000'000'000));
  } else if (const std::optional<Dyadic> named = name()) {
    result = *named;
  } else {
    const Scanner::Mark start = in_.mark();
    if (in_.word().empty())
      in_.fail(fault("number-expected", "Expected a number or the name of a slot here."));
    in_.fail_from(start, fault("unknown-slot", "{text} names no slot that comes before it.",
                               {in_.quote(start, in_.offset())}));
  }
  --depth_;
  return result;
}

std::optional<Dyadic> Arithmetic::name() {
  const Scanner::Mark start = in_.mark();
  const NamedSlot* slot = slot_named(slots_, in_.word());
  if (slot == nullptr) {
    in_.rewind(start);
    return std::nullopt;
  }
  if (slot->text.empty() || slot->text.find_first_not_of("-/0123456789") != std::string::npos) {
    in_.fail_from(
        start, fault("slot-not-a-number", "The slot {name} is not always a number.", {verbatim(slot->name)}));
  }
  Scanner text(slot->text);
  return Arithmetic(text, slots_).expression();
}

}  // namespace grundy
