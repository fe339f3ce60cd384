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
  std::optional<Game> value;
  std::optional<Error> refusal;
};

}  // namespace

Game brief_value_of(const Position& position, const Evaluator& evaluator) {
  auto& [scratch, value, refusal] = evaluator.work.kept<Attempt>(to_string(position));
  if (scratch) {
    scratch->work.share_slice(evaluator.work);
    Evaluator apart(scratch->sequences, scratch->solved, scratch->work);
    try {
      value = evaluator.games.copy_of(value_of(position, apart), apart.games);
    } catch (Error& error) {
      if (error.code == ErrorCode::limit) error.id = too_large_to_judge;
      refusal = error;
    }
    scratch.reset();
  }
  if (refusal) throw Error(*refusal);
  return value.value();
}

}  // namespace grundy
