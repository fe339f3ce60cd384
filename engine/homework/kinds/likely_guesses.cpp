#include "homework/kinds/likely_guesses.hpp"

#include <map>
#include <optional>

#include "core/text.hpp"
#include "notation/plain_text.hpp"

namespace grundy {
namespace {

constexpr std::size_t longest_period = 40;
constexpr std::size_t largest_modulus = 12;
// Exceptions lie among the first so many cells.
constexpr std::size_t latest_start = 80;

// In these, # is each modulus in turn, $ is the first letter, and @ the second.
constexpr std::string_view formulas_of_one =
    "$;$ mod #;floor($/#);ceil($/#);$ - 1;$ + 1;($ - 1) mod #;floor($/2) mod #;floor($/3) mod #";
constexpr std::string_view formulas_of_two =
    "$ xor @;$ + @;$ - @;@ - $;min($, @);abs($ - @);($ + @) mod #;($ mod #) xor (@ mod #);($ - 1) xor (@ - "
    "1);$ mod #;@ mod #";
constexpr std::string_view conditions_of_one =
    "$ + 1 is a power of #;$ is a power of #;$ = 0 or $ is a power of #;$ + 2 is a power of #;$ is prime;$ "
    "is square;5*$^2 + 4 is square or 5*$^2 - 4 is square";
constexpr std::string_view conditions_of_two =
    "$ = @;$ = @ + 1;abs($ - @) <= 1;$ is even, @ is even;$ is odd, @ is odd;($ + @) mod # = 0;($ - @) mod # "
    "= 0;$ mod # = 0, @ mod # = 0;"
    "min($, @) = floor((abs($ - @) + floor(sqrt(5*($ - @)^2)))/2)";

std::vector<std::string> filled(std::string_view patterns, const std::vector<std::string>& letters) {
  std::vector<std::string> texts;
  for (const std::string_view pattern : split(patterns, ";")) {
    const std::string lettered = replaced(replaced(pattern, "$", letters.front()), "@", letters.back());
    for (std::size_t modulus = 2; modulus <= (contains(pattern, "#") ? largest_modulus : 2); ++modulus)
      texts.push_back(replaced(lettered, "#", cat({modulus})));
  }
  return texts;
}

// The least period with which a row repeats from `latest_start` on, perhaps rising by a step each time.
template <class Entry>
std::optional<std::size_t> period_of(std::size_t count, Entry entry) {
  for (std::size_t period = 1; period <= longest_period && latest_start + 3 * period <= count; ++period) {
    const std::int64_t step = entry(latest_start + period) - entry(latest_start);
    std::size_t cell = latest_start;
    while (cell + period < count && entry(cell + period) - entry(cell) == step) ++cell;
    if (cell + period == count) return period;
  }
  return std::nullopt;
}

std::string periodic_formula(const AskedRegion& asked, const RegionValues& truth) {
  const auto value = [&](std::size_t cell) { return std::int64_t{truth.values[cell]}; };
  const std::size_t period = period_of(truth.values.size(), value).value_or(0);
  if (period == 0) return "";
  const std::string& n = asked.letters[0];
  const Heap from = asked.region.from[0];
  const std::int64_t step = value(latest_start + period) - value(latest_start);
  const auto base = [&](std::size_t cell) {
    return value(cell) - step * static_cast<std::int64_t>((from + cell) / period);
  };
  std::map<std::int64_t, std::vector<std::string>> exceptions;
  std::map<std::int64_t, std::vector<std::string>> residues;
  for (std::size_t cell = 0; cell < latest_start + period; ++cell) {
    if (cell >= latest_start) {
      residues[base(cell)].push_back(cat({n, " mod ", period, " = ", (from + cell) % period}));
    } else if (base(cell) != base(latest_start + (cell + period - latest_start % period) % period)) {
      exceptions[value(cell)].push_back(cat({n, " = ", from + cell}));
    }
  }
  std::string formula;
  for (const auto& [number, cases] : exceptions)
    formula += cat({number, " where ", join(cases, " or "), "; "});
  const std::string rise =
      cat({step == 1 ? "" : cat({step, "*"}), period == 1 ? n : cat({"floor(", n, "/", period, ")"})});
  for (const auto& [number, cases] : residues) {
    const std::string added =
        number == 0 ? "" : cat({number < 0 ? " - " : " + ", number < 0 ? -number : number});
    formula += step == 0 ? cat({number}) : cat({rise, added});
    if (number != residues.rbegin()->first) formula += cat({" where ", join(cases, " or "), "; "});
  }
  return formula;
}

std::string periodic_condition(const AskedRegion& asked, const RegionValues& truth) {
  const auto is_p = [&](std::size_t cell) -> std::int64_t {
    return Outcome{truth.outcomes[cell]} == Outcome::previous ? 1 : 0;
  };
  const std::size_t period = period_of(truth.outcomes.size(), is_p).value_or(0);
  if (period == 0) return "";
  PPositions heaps;
  heaps.period = period;
  const Heap from = asked.region.from[0];
  const auto later = [&](Heap heap) {
    return latest_start + static_cast<std::size_t>((heap + period - (from + latest_start) % period) % period);
  };
  for (Heap residue = 0; residue < period; ++residue) {
    if (is_p(later(residue)) > 0) heaps.residues.push_back(residue);
  }
  for (std::size_t cell = 0; cell < latest_start; ++cell) {
    if (is_p(cell) != is_p(later(from + cell)))
      (is_p(cell) > 0 ? heaps.extra : heaps.missing).push_back(from + cell);
  }
  return condition_for(heaps, asked.letters[0]);
}

}  // namespace

std::string condition_for(const PPositions& heaps, std::string_view letter) {
  std::vector<std::string> cases;
  for (const Heap residue : heaps.residues)
    cases.push_back(cat({letter, " mod ", heaps.period, " = ", residue}));
  for (const Heap heap : heaps.extra) cases.push_back(cat({letter, " = ", heap}));
  std::string condition = cases.empty() ? cat({letter, " < 0"}) : join(cases, " or ");
  for (const Heap heap : heaps.missing) condition += cat({", ", letter, " != ", heap});
  return condition;
}

std::vector<std::string> likely_formulas(const AskedRegion& asked, const RegionValues& truth) {
  if (asked.letters.size() > 2) return {join(asked.letters, " xor "), join(asked.letters, " + ")};
  std::vector<std::string> formulas =
      filled(asked.letters.size() == 1 ? formulas_of_one : formulas_of_two, asked.letters);
  if (asked.letters.size() == 1 && asked.is_impartial()) formulas.push_back(periodic_formula(asked, truth));
  return formulas;
}

std::vector<std::string> likely_conditions(const AskedRegion& asked, const RegionValues& truth) {
  if (asked.letters.size() > 2)
    return {cat({join(asked.letters, " xor "), " = 0"}), cat({join(asked.letters, " + "), " is even"})};
  std::vector<std::string> conditions =
      filled(asked.letters.size() == 1 ? conditions_of_one : conditions_of_two, asked.letters);
  if (asked.letters.size() == 1) conditions.push_back(periodic_condition(asked, truth));
  return conditions;
}

}  // namespace grundy
