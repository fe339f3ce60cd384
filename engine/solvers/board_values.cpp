#include "solvers/board_values.hpp"

#include <utility>

#include "core/error.hpp"
#include "solvers/search.hpp"

namespace grundy {
namespace {

constexpr Game game_of(std::uint64_t value) { return Game{static_cast<std::uint32_t>(value)}; }
constexpr std::uint64_t stored(Game game) { return static_cast<std::uint64_t>(game); }

class NormalValue final : public Valuation {
 public:
  NormalValue(const Ruleset& ruleset, Evaluator& evaluator)
      : ruleset_(ruleset), evaluator_(evaluator), games_(evaluator.games) {}

  std::optional<std::uint64_t> directly(const Board& component) override {
    const std::optional<Game> value = value_by_theorem(ruleset_, component, evaluator_);
    return value ? std::optional(stored(*value)) : std::nullopt;
  }

  std::uint64_t of_impartial(Options options) override {
    std::vector<Nimber> reached;
    Nimber sum{};
    for (const std::uint64_t part : options) {
      if (part == end_of_option) {
        reached.push_back(std::exchange(sum, Nimber{}));
      } else {
        sum = nim_sum(sum, games_.as_nimber(game_of(part)).value());
      }
    }
    return stored(games_.nimber(mex(reached)));
  }

  std::uint64_t of_partizan(Options left, Options right) override {
    Games left_values = sums_of(left);
    return stored(games_.make(std::move(left_values), sums_of(right), evaluator_.work));
  }

  std::uint64_t negative(std::uint64_t value) override {
    return stored(games_.negative(game_of(value), evaluator_.work));
  }

 private:
  Games sums_of(Options options) {
    Games sums;
    sums.reserve(options.size() / 2);
    Game sum{};
    for (const std::uint64_t part : options) {
      if (part == end_of_option) {
        sums.push_back(std::exchange(sum, Game{}));
      } else {
        sum = sum == Game{} ? game_of(part) : games_.sum(sum, game_of(part), evaluator_.work);
      }
    }
    return sums;
  }

  const Ruleset& ruleset_;
  Evaluator& evaluator_;
  GameStore& games_;
};

}  // namespace

std::optional<Game> value_by_theorem(const Ruleset& ruleset, const Board& board, Evaluator& evaluator) {
  if (const std::optional<Game> value = ruleset.value(board, evaluator)) return value;
  if (!ruleset.is_impartial(board)) return std::nullopt;
  const std::optional<Nimber> nimber = ruleset.nimber(board, evaluator);
  return nimber ? std::optional(evaluator.games.nimber(*nimber)) : std::nullopt;
}

std::optional<Game> value_if_known(const Ruleset& ruleset, const Board& board, Evaluator& evaluator) {
  if (const std::optional<Game> value = ruleset.whole_value(board, evaluator)) return value;
  if (const std::optional<Outcome> outcome = ruleset.outcome_alone(board)) {
    return outcome == Outcome::previous ? std::optional(Game{}) : std::nullopt;
  }
  std::vector<Board> components;
  ruleset.components(board, components);
  NormalValue valuation(ruleset, evaluator);
  KeyTable& table = evaluator.tables.of(ruleset.key());
  Game total{};
  for (const Board& component : components) {
    if (ruleset.estimate(component).size >= Size::vast && !value_by_theorem(ruleset, component, evaluator)) {
      fail_limit(fault("search-too-large",
                       "This position is too large to solve: the value of so large a board is out of reach. "
                       "Try a smaller one."));
    }
    const Game value = game_of(search(ruleset, component, valuation, table, evaluator));
    total = evaluator.games.sum(total, value, evaluator.work);
  }
  return total;
}

Game value_of(const Ruleset& ruleset, const Board& board, Evaluator& evaluator) {
  if (const std::optional<Game> known = value_if_known(ruleset, board, evaluator)) return *known;
  fail_limit(fault(
      "value-out-of-reach",
      "This needs the value of {position}, which is too large to compute. Only who wins it alone is known.",
      {as_position(ruleset.spelling({&board, 1}))}));
}

}  // namespace grundy
