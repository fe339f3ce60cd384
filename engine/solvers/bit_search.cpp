#include "solvers/bit_search.hpp"

#include <algorithm>
#include <climits>

#include "core/error.hpp"

namespace grundy {
namespace {

// More spare moves than any board can make up for, so all larger counts act alike.
constexpr int countless = 10'000;
constexpr std::size_t most_values = std::size_t{1} << 15U;

int clamped(const Dyadic& integer) {
  if (integer > Dyadic(countless)) return countless;
  return integer < Dyadic(-countless) ? -countless : static_cast<int>(integer.to_integer().value());
}

int floor_of(Game game, GameStore& games, Work& work) {
  const Dyadic below = games.stop(game, Player::right).floor();
  return clamped(below) - (games.at_most(games.number(below), game, work) ? 0 : 1);
}

constexpr int for_player(Player player, int count) { return player == Player::left ? count : -count; }

}  // namespace

BitSearch::Beside BitSearch::beside_of(Game game, GameStore& games, Work& work) {
  if (values_.empty()) values_.emplace_back();
  const Dyadic stop = games.stop(game, Player::left);
  if (games.is_number(game) && stop == stop.floor()) return {0, clamped(stop)};
  std::uint32_t number = value_numbers_.find(static_cast<std::uint32_t>(game), 0);
  if (number != PairTable::missing) return {number, 0};
  if (values_.size() == most_values) {
    fail_limit(fault("winner-values-too-many",
                     "The games beside this board have more than {most, number} values. Try a smaller sum.",
                     {most_values}));
  }
  const int floor = floor_of(game, games, work);
  const int ceiling = -floor_of(games.negative(game, work), games, work);
  number = static_cast<std::uint32_t>(values_.size());
  const bool is_starred = ceiling == floor + 2 && games.as_compact(game) == Compact{floor + 1, 0, Nimber{1}};
  values_.push_back({game, floor, ceiling, is_starred, std::nullopt});
  value_numbers_.set(static_cast<std::uint32_t>(game), 0, number);
  return {number, 0};
}

void BitSearch::list_options(std::uint32_t value, GameStore& games, Work& work) {
  std::array<std::vector<Beside>, 2> options;
  for (const Player player : {Player::left, Player::right}) {
    for (const Game option : games.options(values_[value].game, player)) {
      options[static_cast<std::size_t>(player)].push_back(beside_of(option, games, work));
    }
  }
  values_[value].options = std::move(options);
}

BitSearch::Node BitSearch::node_of(Bits bits, std::uint32_t value, int spare, Player mover,
                                   int promise) const {
  const std::uint32_t side = alike_ && value == 0 ? 0 : static_cast<std::uint32_t>(mover);
  return {{bits, number_ << 16U | value << 1U | side, spare}, value, promise};
}

void BitSearch::start(const BitGame& game, std::uint32_t number, const Board& board, Game beside,
                      Player mover, GameStore& games, Work& work) {
  const auto [value, integer] = beside_of(beside, games, work);
  game_ = &game;
  number_ = number;
  alike_ = game.sides_are_alike();
  starter_ = mover;
  line_.clear();
  waiting_ = {node_of(game.bits_of(board, mover), value, for_player(mover, integer), mover, 0)};
  result_ = table_.mover_wins(waiting_.back().key);
}

// Files an option by its promise, the best last. True if it is already known to win.
bool BitSearch::add(const Node& option, std::size_t first) {
  if (const auto known = option.may_be_known ? table_.mover_wins(option.key) : std::nullopt) return !*known;
  std::size_t place = waiting_.size();
  waiting_.push_back(option);
  for (; place > first && waiting_[place - 1].promise >= option.promise; --place) {
    waiting_[place] = waiting_[place - 1];
  }
  waiting_[place] = option;
  return false;
}

// A move in a hot value is tried before those on the board, and any other after them.
bool BitSearch::add_moves_beside(const Node& node, Player mover) {
  const Bits bits = game_->turned(node.key.bits, mover);
  const Player next = opponent(mover);
  const Value& value = values_[node.value];
  const int promise = value.ceiling - value.floor > 4 ? INT_MAX : INT_MIN + 1;
  for (const Beside option : (*value.options)[static_cast<std::size_t>(mover)]) {
    const int spare = for_player(next, option.integer) - node.key.spare;
    if (add(node_of(bits, option.value, spare, next, promise), line_.back().first)) return true;
  }
  return node.key.spare > 0 &&
         add(node_of(bits, node.value, 1 - node.key.spare, next, INT_MIN), line_.back().first);
}

bool BitSearch::wins_at_once(const Node& node, Player mover) {
  const Value& value = values_[node.value];
  const int spare = node.key.spare;
  const Spare range = mover == Player::left
                          ? Spare{spare + value.floor, spare + value.ceiling, value.is_starred}
                          : Spare{spare - value.ceiling, spare - value.floor, value.is_starred};
  if (range.least > countless / 2) return true;
  if (range.most < -countless / 2) return false;
  listed_.clear();
  if (game_->wins_or_lists(node.key.bits, mover, range, listed_)) return true;
  options_.clear();
  for (const BitOption& option : listed_) {
    options_.push_back(
        node_of(option.bits, node.value, -spare - option.gained, opponent(mover), option.promise));
  }
  for (Node& option : options_) option.may_be_known = table_.may_know(option.key);
  for (const Node& option : options_) {
    if (add(option, line_.back().first)) return true;
  }
  return (spare > 0 || node.value != 0) && add_moves_beside(node, mover);
}

// Ends the last position of the line. A loss there is a win for the one before it.
void BitSearch::close(bool wins) {
  for (;; wins = true) {
    const Frame& frame = line_.back();
    table_.store(frame.key, wins, positions_ - frame.began);
    waiting_.resize(frame.first);
    line_.pop_back();
    if (line_.empty()) result_ = wins;
    if (wins || line_.empty()) return;
  }
}

std::optional<bool> BitSearch::run(std::uint64_t most, GameStore& games, Work& work) {
  while (!result_) {
    if (!line_.empty() && waiting_.size() == line_.back().first) {
      close(false);
      continue;
    }
    const Node node = waiting_.back();
    if (const std::optional<bool> known = table_.mover_wins(node.key)) {
      waiting_.pop_back();
      if (!*known) close(true);
      continue;
    }
    if (positions_ >= most) return std::nullopt;
    if (!values_[node.value].options) list_options(node.value, games, work);
    const Player mover = line_.size() % 2 == 0 ? starter_ : opponent(starter_);
    waiting_.pop_back();
    line_.push_back({node.key, waiting_.size(), positions_++});
    if (wins_at_once(node, mover)) close(true);
    if (positions_ % 1024 == 0) work.checkpoint({positions_, 0, "positions"});
  }
  return result_;
}

}  // namespace grundy
