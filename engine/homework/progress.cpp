#include "homework/progress.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "homework/answers/pile_moves.hpp"
#include "notation/position_notation.hpp"

namespace grundy {
namespace {

Values without_pairs(const Values& terms) {
  Values left;
  for (const std::uint64_t term : terms) {
    if (term != 0 && std::erase(left, term) == 0) left.push_back(term);
  }
  std::sort(left.begin(), left.end());
  return left;
}

std::size_t count_nonzero(const Values& terms) {
  return terms.size() - static_cast<std::size_t>(std::count(terms.begin(), terms.end(), 0));
}

// The sizes, if every part is a Nim heap, whose value takes no work.
std::optional<Values> nim_heaps_of(const Position& position) {
  Values sizes;
  for (const Place place : places_of(position)) {
    const std::optional<Heap> size = position.terms[place.term].ruleset->nim_heap(board_at(position, place));
    if (!size) return std::nullopt;
    sizes.push_back(*size);
  }
  return sizes;
}

// How much there is to a form, whatever its spelling: 1* counts as 1 + *, and ±1 as {1|−1}. Nothing if it
// holds a heap, a board or an operation whose value is still to be found.
std::optional<std::size_t> size_of(const Form& form) {
  if (form.kind == Form::Kind::guest) {
    const std::optional<Values> heaps = nim_heaps_of(position_of(form));
    return heaps ? std::optional(count_nonzero(*heaps)) : std::nullopt;
  }
  if (form.kind == Form::Kind::operation) return std::nullopt;
  if (form.kind == Form::Kind::compact) {
    const Compact& value = form.value;
    return (value.number.sign() != 0 ? 1U : 0U) + (value.ups != 0 ? 1U : 0U) +
           (value.star != Nimber{} ? 1U : 0U);
  }
  std::size_t total = 0;
  for (const std::vector<Form>* side : {&form.left, &form.right}) {
    for (const Form& part : *side) {
      const std::optional<std::size_t> size = size_of(part);
      if (!size) return std::nullopt;
      // A term of 0 is nothing, but an option of 0 is a move.
      total += form.kind == Form::Kind::sum ? *size : std::max<std::size_t>(*size, 1);
    }
  }
  if (form.kind == Form::Kind::sum) return total;
  if (form.kind == Form::Kind::braces) return 1 + total;
  return form.kind == Form::Kind::plus_minus ? 1 + 2 * total : 4 + total;
}

}  // namespace

bool restates(const Values& terms, const Values& given) {
  return without_pairs(terms) == without_pairs(given);
}

bool shows_work(const Values& terms, const Position& position) {
  const std::optional<Values> heaps = nim_heaps_of(position);
  if (!heaps) return !restates(terms, heap_sizes(position));
  if (count_nonzero(terms) < count_nonzero(*heaps)) return true;
  // Distinct powers of two are the columns that are left, and only their sum is to do.
  const bool columns =
      std::all_of(terms.begin(), terms.end(), [](std::uint64_t term) { return std::popcount(term) == 1; });
  return columns && without_pairs(terms).size() == terms.size() && !restates(terms, *heaps);
}

bool shows_work(const Form& answer, const Form& given, Evaluator& evaluator) {
  if (has_guest(answer)) return false;
  const std::optional<Values> stars = nim_heaps_of(position_of(answer));
  if (stars && nim_heaps_of(position_of(given))) return shows_work(*stars, position_of(given));
  const std::optional<std::size_t> size = size_of(given);
  if (!size || size_of(answer) < size) return true;
  // The canonical form of a sum may be longer than the sum.
  const auto is_canonical = [&](const Form& form) {
    return simplicity_of(form, evaluator.games, evaluator.work) != Simplicity::unsimplified;
  };
  return is_canonical(answer) && !is_canonical(given);
}

}  // namespace grundy
