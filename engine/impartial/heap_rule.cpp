#include "impartial/heap_rule.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"
#include "impartial/amounts.hpp"
#include "impartial/endless_codes.hpp"
#include "impartial/own_rule.hpp"

namespace grundy {
namespace {

using Family = HeapRule::Family;

struct NamedRule {
  std::string_view name;
  Message (*title)();
  Family family;
  std::string_view octal_digits;
};

constexpr auto named_rules = std::to_array<NamedRule>({
    {"nim", [] { return say("Nim"); }, Family::nim, ""},
    {"lasker", [] { return say("Lasker’s Nim"); }, Family::lasker, ""},
    {"grundy", [] { return say("Grundy’s game"); }, Family::grundy, ""},
    {"kayles", [] { return say("Kayles"); }, Family::code, "077"},
    {"dawson_chess", [] { return say("Dawson’s Chess"); }, Family::code, "0137"},
    {"dawson_kayles", [] { return say("Dawson’s Kayles"); }, Family::code, "007"},
    {"officers", [] { return say("Officers"); }, Family::code, "06"},
    {"treblecross", [] { return say("Treblecross"); }, Family::code, "0007"},
});

// The first run that ends at this number or later.
const Run* run_from(const std::vector<Run>& runs, Heap number) {
  const auto found =
      std::partition_point(runs.begin(), runs.end(), [&](const Run& run) { return run.last < number; });
  return found == runs.end() ? nullptr : &*found;
}

std::string spell_runs(const std::vector<Run>& runs) {
  std::vector<std::string> items;
  for (const Run& run : as_listed(runs)) {
    items.push_back(run.first == run.last ? cat({run.first}) : cat({run.first, "..", run.last}));
  }
  return join(items, ",");
}

std::string code_of(const std::vector<Leaves>& digits) {
  std::string code;
  for (const Leaves digit : digits) code += std::string_view("0123456789ABCDEF")[digit];
  code.insert(1, digits.size() == 1 ? ".0" : ".");
  return code;
}

}  // namespace

std::vector<Run> merged(std::vector<Run> runs) {
  const auto earlier = [](const Run& a, const Run& b) { return a.first < b.first; };
  std::make_heap(runs.begin(), runs.end(), earlier);
  std::sort_heap(runs.begin(), runs.end(), earlier);
  std::vector<Run> apart;
  for (const Run& run : runs) {
    if (!apart.empty() && run.first <= apart.back().last + 1) {
      apart.back().last = std::max(apart.back().last, run.last);
    } else {
      apart.push_back(run);
    }
  }
  return apart;
}

std::vector<Run> as_listed(const std::vector<Run>& runs) {
  std::vector<Run> items;
  for (const Run& run : runs) {
    if (run.last - run.first >= 3) {
      items.push_back(run);
    } else {
      for (Heap amount = run.first; amount <= run.last; ++amount) items.push_back({amount, amount});
    }
  }
  return items;
}

HeapRule HeapRule::subtraction(std::vector<Run> amounts) {
  HeapRule rule;
  rule.family = Family::subtraction;
  rule.amounts = merged(std::move(amounts));
  return rule;
}

HeapRule HeapRule::all_but(std::vector<Run> amounts) {
  HeapRule rule = subtraction(std::move(amounts));
  rule.family = Family::all_but;
  return rule;
}

HeapRule HeapRule::powers_of(Heap base) {
  HeapRule rule;
  rule.family = Family::powers;
  rule.base = base;
  return rule;
}

HeapRule HeapRule::multiples_of(Heap base) {
  HeapRule rule;
  if (base == 1) return rule;
  rule.family = Family::multiples;
  rule.base = base;
  return rule;
}

HeapRule HeapRule::odd_amounts() {
  HeapRule rule;
  rule.family = Family::odd;
  return rule;
}

HeapRule HeapRule::code(std::vector<Leaves> digits) {
  while (digits.size() > 1 && digits.back() == 0) digits.pop_back();
  HeapRule rule;
  rule.family = Family::code;
  rule.digits = std::move(digits);
  return rule;
}

std::optional<HeapRule> HeapRule::named(std::string_view name) {
  for (const NamedRule& entry : named_rules) {
    if (entry.name != name) continue;
    HeapRule rule;
    rule.family = entry.family;
    rule.name = entry.name;
    for (const char digit : entry.octal_digits) rule.digits.push_back(static_cast<Leaves>(digit - '0'));
    return rule;
  }
  return std::nullopt;
}

Leaves HeapRule::leaves(Heap taken) const {
  if (family == Family::code) return taken < digits.size() ? digits[taken] : 0;
  if (family == Family::repeating)
    return digits[taken < digits.size() ? taken : digits.size() - base + (taken - digits.size()) % base];
  if (taken == 0) return family == Family::lasker || family == Family::grundy ? leaves_two : 0;
  const bool allowed = family == Family::primes ? is_prime(taken) : next_amount(taken) == taken;
  return allowed ? leaves_nothing | leaves_one : 0;
}

std::optional<Heap> HeapRule::next_amount(Heap taken) const {
  const Heap positive = std::max<Heap>(taken, 1);
  const Run* run = run_from(amounts, positive);
  switch (family) {
    case Family::nim:
      return positive;
    case Family::subtraction:
      if (run != nullptr) return std::max(positive, run->first);
      break;
    case Family::all_but:
      return run != nullptr && run->first <= positive ? run->last + 1 : positive;
    case Family::squares:
      return next_square(positive);
    case Family::primes:
      return next_prime(positive);
    case Family::powers:
      return next_power(base, positive);
    case Family::code:
      for (; taken < digits.size(); ++taken) {
        if (digits[taken] != 0) return taken;
      }
      break;
    case Family::multiples:
      return (positive + base - 1) / base * base;
    case Family::odd:
      return positive | 1U;
    case Family::fibonacci:
      return next_fibonacci(positive);
    case Family::repeating:
      while (leaves(taken) == 0) ++taken;
      return taken;
    case Family::own:
      break;
    case Family::lasker:
      return taken;
    case Family::grundy:
      if (taken == 0) return taken;
      break;
  }
  return std::nullopt;
}

Heap HeapRule::reach() const {
  if (family == Family::code) return digits.size() - 1;
  return amounts.empty() ? 0 : amounts.back().last;
}

unsigned HeapRule::most_parts() const {
  if (family == Family::own) return own->splits ? 2 : 1;
  Leaves any = leaves(0);
  for (const Leaves digit : digits) any |= digit;
  if ((any & leaves_three) != 0) return 3;
  return (any & leaves_two) != 0 ? 2 : 1;
}

bool HeapRule::operator==(const HeapRule& other) const {
  if (family == Family::own && other.family == Family::own) return own->text == other.own->text;
  return family == other.family && amounts == other.amounts && digits == other.digits && base == other.base;
}

std::string to_string(const HeapRule& rule) {
  if (rule.own) return rule.own->text;
  if (!rule.name.empty()) return std::string(rule.name);
  switch (rule.family) {
    case Family::nim:
      return "nim";
    case Family::subtraction:
      return cat({"sub{", spell_runs(rule.amounts), "}"});
    case Family::all_but:
      return cat({"allbut{", spell_runs(rule.amounts), "}"});
    case Family::squares:
      return "sub{squares}";
    case Family::primes:
      return "sub{primes}";
    case Family::powers:
      return cat({"sub{powers of ", rule.base, "}"});
    case Family::lasker:
      return "lasker";
    case Family::grundy:
      return "grundy";
    case Family::multiples:
      return rule.base == 2 ? "sub{even}" : cat({"sub{multiples of ", rule.base, "}"});
    case Family::odd:
      return "sub{odd}";
    case Family::fibonacci:
      return "sub{fibonacci}";
    case Family::repeating:
      return cat({code_of(digits_to_write(rule)), "..."});
    case Family::code:
    case Family::own:
      break;
  }
  return code_of(rule.digits);
}

Message title_of(const HeapRule& rule) {
  if (rule.own && !rule.own->title.empty()) return verbatim(rule.own->title);
  for (const NamedRule& entry : named_rules) {
    if (HeapRule::named(entry.name) == rule) return entry.title();
  }
  return {};
}

}  // namespace grundy
