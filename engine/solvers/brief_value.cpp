#include "solvers/brief_value.hpp"

#include <memory>
#include <optional>

#include "impartial/nim_sequence.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

struct Scratch {
  Scratch() {
    work.budget().allowed = {.heap_steps = 400'000'000, .moves = 1'500'000, .comparisons = 5'000'000};
    work.budget().allowed_bytes = std::size_t{24} << 20U;
  }

  SequenceCache sequences;
  Solved solved;
  Work work;
};

struct Attempt {
  std::unique_ptr<Scratch> scratch = std::make_unique<Scratch>();
  std::optional<std::uint32_t> result;
  std::optional<Error> refusal;
};

}  // namespace

Game brief_value_of(const Position& position, const Evaluator& evaluator) {
  return Game{briefly(to_string(position), evaluator, [&](Evaluator& apart) {
    return static_cast<std::uint32_t>(evaluator.games.copy_of(value_of(position, apart), apart.games));
  })};
}

std::uint32_t briefly(std::string_view name, const Evaluator& evaluator,
                      const std::function<std::uint32_t(Evaluator&)>& task) {
  auto& [scratch, result, refusal] = evaluator.work.kept<Attempt>(name);
  if (scratch) {
    scratch->work.share_slice(evaluator.work);
    Evaluator apart(scratch->sequences, scratch->solved, scratch->work);
    try {
      result = task(apart);
    } catch (Error& error) {
      if (error.code == ErrorCode::limit) error.id = too_large_to_judge;
      refusal = error;
    }
    scratch.reset();
  }
  if (refusal) throw Error(*refusal);
  return result.value();
}

}  // namespace grundy
