// A game of one's own as the rule of a scale.
#include <utility>

#include "impartial/nim_sequence.hpp"
#include "impartial/own_rule.hpp"
#include "own/falling_heaps.hpp"
#include "own/own_game.hpp"

namespace grundy {
namespace {

using language::Whole;
using language::Words;
using SharedGame = std::shared_ptr<const OwnGame>;

Board board_of_heap(const OwnGame& game, Heap heap) {
  return game.board_for(Words{static_cast<Whole>(heap)});
}

class HeapsInOrder final : public Solver {
 public:
  explicit HeapsInOrder(SharedGame game)
      : game_(std::move(game)),
        falling_(game_->book()),
        solver_(game_->shared_book(), OwnSolver::Seeks::nimber),
        most_for_one_(solver_.most_steps) {}

  Effort step(ValueRow& values) override {
    if (const std::uint64_t taken = falling_.steps(); falling_.step(values))
      return 10 + 3 * (falling_.steps() - taken);
    const std::uint64_t before = solver_.steps();
    state_.assign(1, static_cast<Whole>(values.size()));
    if (game_->book().arity > 1) state_ = started(game_->book(), state_);
    if (const std::optional<std::uint32_t> value = solver_.advance(state_, unpaused_)) {
      values.push_back(*value);
      solver_.most_steps = solver_.steps() + most_for_one_;
    }
    return 10 + solver_.steps() - before;
  }

  [[nodiscard]] std::size_t bytes() const override { return solver_.bytes(); }

 private:
  SharedGame game_;
  FallingHeaps falling_;
  OwnSolver solver_;
  std::uint64_t most_for_one_;
  Words state_;
  Work unpaused_;
};

class OwnHeaps final : public OwnRule {
 public:
  explicit OwnHeaps(SharedGame game) : game_(std::move(game)) {
    text = game_->name();
    title = game_->book().name;
    words = game_->rules();
    splits = game_->book().splits;
    hides_numbers = game_->book().arity > 1;
  }

  [[nodiscard]] Term term(const std::vector<Heap>& heaps) const override {
    if (hides_numbers && heaps.size() > 1) {
      fail_unsupported(fault("hidden-numbers-in-heaps", "A game with a start line has one heap to a term."));
    }
    Term made{game_, {}, false};
    for (const Heap heap : heaps) made.parts.push_back(board_of_heap(*game_, heap));
    return made;
  }

  [[nodiscard]] std::unique_ptr<Solver> solver() const override {
    return std::make_unique<HeapsInOrder>(game_);
  }

  [[nodiscard]] std::vector<OwnOption> options(Heap heap, const NimSequence* sequence,
                                               Work& work) const override {
    std::vector<OwnOption> found;
    OwnSolver& others = game_->solver(OwnSolver::Seeks::nimber, work);
    const Board board = board_of_heap(*game_, heap);
    if (sequence != nullptr && hides_numbers) others.solve(game_->state_of(board), work);
    try_moves(*game_, board, Player::left, work, [&](const Option& option) {
      OwnOption& made = found.emplace_back();
      made.text = game_->in_short(option.results).english();
      for (const Board& result : option.results) {
        const Heap part = made.parts.emplace_back(result.numbers[0]);
        if (sequence == nullptr) continue;
        made.values.push_back(part < heap && !hides_numbers
                                  ? sequence->known(part)
                                  : Nimber{others.solve(game_->state_of(result), work)});
      }
      return true;
    });
    return found;
  }

 private:
  SharedGame game_;
};

}  // namespace

HeapRule heap_rule_for(const SharedGame& game) {
  HeapRule rule = game->recognised().value_or(HeapRule{});
  if (!game->recognised()) rule.family = HeapRule::Family::own;
  rule.own = std::make_shared<OwnHeaps>(game);
  return rule;
}

}  // namespace grundy
