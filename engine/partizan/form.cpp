#include "partizan/form.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "core/error.hpp"

namespace grundy {
namespace {

using Kind = Form::Kind;

Games values_of(const std::vector<Form>& forms, GameStore& store, Work& work, const GuestValue& guest_value) {
  Games values;
  for (const Form& form : forms) values.push_back(value_of(form, store, work, guest_value));
  return values;
}

Game total_of(const Games& terms, GameStore& store, Work& work) {
  // Compact terms go in last and together: they cancel for nothing, and would make every other sum dearer.
  Game total{};
  Compact rest;
  for (const Game term : terms) {
    if (const std::optional<Compact> value = store.as_compact(term)) {
      rest = rest + *value;
    } else {
      total = store.sum(total, term, work);
    }
  }
  return store.sum(total, store.compact(rest), work);
}

Game value_before_sign(const Form& form, GameStore& store, Work& work, const GuestValue& guest_value) {
  if (form.kind == Kind::compact) return store.compact(form.value);
  if (form.kind == Kind::uptimal) return value_of(Uptimal{form.value, form.digits}, store, work);
  if (form.kind == Kind::guest || form.kind == Kind::operation) {
    if (!guest_value)
      fail_unsupported(fault("value-needed", "“{position}” is a position, and a value is needed here.",
                             {as_position(form.text)}));
    return guest_value(form);
  }
  const Games left = values_of(form.left, store, work, guest_value);
  if (form.kind == Kind::sum) return total_of(left, store, work);
  if (form.kind == Kind::braces)
    return store.make(left, values_of(form.right, store, work, guest_value), work);
  Games negatives = left;
  for (Game& option : negatives) option = store.negative(option, work);
  if (form.kind == Kind::plus_minus) return store.make(left, negatives, work);
  const Games zero(1);
  const Game tiny = store.make(zero, Games(1, store.make(zero, negatives, work)), work);
  return form.kind == Kind::tiny ? tiny : store.negative(tiny, work);
}

std::vector<Form> negatives_of(std::vector<Form> forms) {
  for (Form& form : forms) form = negative_of(std::move(form));
  return forms;
}

std::vector<Form> options_before_sign(const Form& form, Player player) {
  const bool is_left = player == Player::left;
  if (form.kind == Kind::braces) return is_left ? form.left : form.right;
  if (form.kind == Kind::plus_minus) return is_left ? form.left : negatives_of(form.left);
  std::vector<Form> options;
  if (form.kind == Kind::compact) {
    for (const Compact& option : options_of(form.value, player)) options.emplace_back(option);
    return options;
  }
  // Tiny(G) = {0 | {0|−G}} and Miny(G) = {{G|0} | 0}.
  Form& option = options.emplace_back();
  if (is_left == (form.kind == Kind::miny)) {
    option.kind = Kind::braces;
    option.left = is_left ? form.left : std::vector<Form>(1);
    option.right = is_left ? std::vector<Form>(1) : negatives_of(form.left);
  }
  return options;
}

// 1 + ↑ + *, ⇑ + ↑², 3 ± 1 and 2 + Tiny(2) are names, though they are written as sums.
bool is_named_sum(const std::vector<Form>& terms) {
  int numbers = 0;
  int ups = 0;
  int stars = 0;
  int others = 0;
  std::bitset<highest_up_power> powers;
  for (const Form& term : terms) {
    if (term.kind == Kind::braces || (term.kind == Kind::compact && term.value == Compact{})) return false;
    numbers += static_cast<int>(term.value.number.sign() != 0);
    ups += static_cast<int>(term.value.ups != 0 || (term.kind == Kind::uptimal && term.digits.front() != 0));
    for (std::size_t i = 1; i < term.digits.size(); ++i) {
      if (term.digits[i] == 0) continue;
      if (powers[i]) return false;
      powers.set(i);
    }
    stars += static_cast<int>(term.value.star != Nimber{});
    others += static_cast<int>(term.kind != Kind::compact && term.kind != Kind::uptimal);
  }
  return numbers <= 1 && ups + others <= 1 && stars + others <= 1 && (others == 0 || powers.none());
}

}  // namespace

Form::Form() = default;
Form::Form(Compact named) : value(std::move(named)) {}
Form::Form(const Form& other) = default;
Form::Form(Form&& other) noexcept = default;
Form& Form::operator=(const Form& other) = default;
Form& Form::operator=(Form&& other) noexcept = default;
Form::~Form() = default;

Form negative_of(Form form) {
  if (form.kind == Kind::compact || form.kind == Kind::uptimal) {
    form.value = -form.value;
    for (std::int64_t& digit : form.digits) digit = -digit;
  } else if (form.kind == Kind::sum) {
    form.left = negatives_of(std::move(form.left));
  } else if (form.kind != Kind::plus_minus) {
    form.negated = !form.negated;
  }
  return form;
}

std::vector<Form> terms_of(Form form) {
  if (form.kind == Kind::sum) return std::move(form.left);
  std::vector<Form> terms;
  terms.push_back(std::move(form));
  return terms;
}

std::vector<Form> options_of(const Form& form, Player player) {
  if (form.negated) return negatives_of(options_before_sign(form, opponent(player)));
  return options_before_sign(form, player);
}

bool has_guest(const Form& form) {
  return form.kind == Kind::guest || form.kind == Kind::operation ||
         std::any_of(form.left.begin(), form.left.end(), has_guest) ||
         std::any_of(form.right.begin(), form.right.end(), has_guest);
}

Game value_of(const Form& form, GameStore& store, Work& work, const GuestValue& guest_value) {
  const Game value = value_before_sign(form, store, work, guest_value);
  return form.negated ? store.negative(value, work) : value;
}

Simplicity simplicity_of(const Form& form, GameStore& store, Work& work) {
  if (form.kind == Kind::guest || form.kind == Kind::operation || form.negated)
    return Simplicity::unsimplified;
  Simplicity worst = form.lowest_terms ? Simplicity::simplest : Simplicity::canonical;
  for (const std::vector<Form>* side : {&form.left, &form.right}) {
    for (const Form& part : *side) worst = std::max(worst, simplicity_of(part, store, work));
  }
  if (form.kind == Kind::compact || form.kind == Kind::uptimal || worst == Simplicity::unsimplified)
    return worst;
  if (form.kind == Kind::sum) {
    return worst == Simplicity::simplest && is_named_sum(form.left) ? worst : Simplicity::unsimplified;
  }
  const Game value = value_of(form, store, work);
  for (const Player player : {Player::left, Player::right}) {
    const Games written = values_of(options_of(form, player), store, work, {});
    const Games canonical = store.options(value, player);
    if (written.size() != canonical.size()) return Simplicity::unsimplified;
    for (const Game option : canonical) {
      if (std::find(written.begin(), written.end(), option) == written.end()) return Simplicity::unsimplified;
    }
  }
  return store.as_compact(value) ? Simplicity::canonical : worst;
}

}  // namespace grundy
