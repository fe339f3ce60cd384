#include "solvers/sum_parts.hpp"

#include "solvers/board_values.hpp"

namespace grundy {
namespace {

std::optional<Game> quick_value(const Ruleset& ruleset, const Board& board, const Estimate& estimate,
                                Evaluator& evaluator) {
  if (estimate.outcome == Outcome::previous) return Game{};
  if (estimate.size == Size::small) return value_of(ruleset, board, evaluator);
  if (estimate.size != Size::unknown) return std::nullopt;
  if (const std::optional<Game> value = value_by_theorem(ruleset, board, evaluator)) return value;
  std::size_t moves = 0;
  evaluator.work.steps_of([&] {
    for (const Player player : {Player::left, Player::right}) {
      moves += count_moves(ruleset, board, player, 1, evaluator.work);
    }
  });
  return moves == 0 ? std::optional(Game{}) : std::nullopt;
}

}  // namespace

SumParts::Part SumParts::part_of(const Rules& ruleset, const Board& component, bool negated,
                                 Evaluator& evaluator) {
  const std::uint32_t game = game_numbers_.id_of(ruleset->key());
  if (game == games_.size()) games_.push_back(std::make_unique<Boards>(ruleset));
  return part_of(game, games_[game]->components.id_of(component), negated, evaluator);
}

SumParts::Part SumParts::part_of(std::uint32_t game, ComponentTable::Id id, bool negated,
                                 Evaluator& evaluator) {
  Boards& boards = *games_[game];
  if (boards.table.value(id) == KeyTable::unset) {
    const Ruleset& ruleset = *boards.ruleset;
    const Board board = boards.components.board_of(id);
    const Estimate estimate = ruleset.estimate(board);
    facts_.push_back(
        {game, id, estimate, ruleset.is_impartial(board), quick_value(ruleset, board, estimate, evaluator)});
    boards.table.set(id, facts_.size() - 1);
  }
  const auto part = static_cast<Part>(2 * boards.table.value(id));
  return negated && !facts(part).impartial ? part + 1 : part;
}

bool SumParts::cancel(Part a, Part b) {
  const Facts& first = facts(a);
  const Facts& second = facts(b);
  if (first.game != second.game || first.estimate.bulk != second.estimate.bulk) return false;
  Boards& boards = *games_[first.game];
  if (!boards.ruleset->always_ends()) return false;
  if (first.impartial || is_negated(a) != is_negated(b)) return first.id == second.id;
  return boards.components.negative_of(first.id) == second.id;
}

std::uint64_t SumParts::add_followers(Part part, Player player, std::vector<Part>& out,
                                      Evaluator& evaluator) {
  const std::uint32_t game = facts(part).game;
  const std::size_t first = out.size();
  const std::uint64_t cost = games_[game]->components.add_followers(
      facts(part).id, is_negated(part) ? opponent(player) : player, out, evaluator.work);
  for (std::size_t i = first; i < out.size(); ++i) {
    if (out[i] != end_of_move) out[i] = part_of(game, out[i], is_negated(part), evaluator);
  }
  return cost;
}

std::size_t SumParts::bytes() const {
  std::size_t total = facts_.capacity() * sizeof(Facts);
  for (const auto& boards : games_) total += boards->table.bytes();
  return total;
}

}  // namespace grundy
