#include "games/zeckendorf.hpp"

namespace grundy {

std::vector<FibonacciTerm> zeckendorf(Heap number) {
  FibonacciTerm term{1, 1, true};
  while (term.size < number) term = {term.size + term.before, term.size, !term.even_place};
  std::vector<FibonacciTerm> terms;
  for (; number > 0; term = {term.before, term.size - term.before, !term.even_place}) {
    if (term.size > number) continue;
    terms.push_back(term);
    number -= term.size;
  }
  return terms;
}

}  // namespace grundy
