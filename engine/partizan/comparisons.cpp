#include "partizan/comparisons.hpp"

#include "core/allowance.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace grundy {
namespace {

struct Comparisons {
  std::uint64_t count = 0;
};

}  // namespace

void count_comparisons(std::uint64_t more, Work& work) {
  const std::uint64_t count = work.kept<Comparisons>().count += more;
  const std::uint64_t most = work.kept<Allowance>().comparisons;
  if (count > most) {
    fail_limit(cat({"This value is too complicated: it needs over ", with_commas(most),
                    " comparisons of options. Try a smaller position."}));
  }
  work.checkpoint({count, 0, "comparisons"});
}

}  // namespace grundy
