#include "games/hidden_heaps.hpp"

#include <optional>

namespace grundy {

Nimber HiddenHeaps::value() const {
  Nimber sum{};
  for (const Heap size : sizes) sum = nim_sum(sum, Nimber{size});
  return sum;
}

std::vector<ExplanationStep> HiddenHeaps::working(const Board& board, const Message& why) const {
  if (sizes.empty()) return {};
  return {{why, board, marks},
          {say("So this is Nim with {count, plural, one {a heap} other {heaps}} of {heaps}, and the nim-sum "
               "is {sum}.",
               {sizes.size(), all_of(each(sizes, as_number)), index_of(value())}),
           std::nullopt,
           {}}};
}

}  // namespace grundy
