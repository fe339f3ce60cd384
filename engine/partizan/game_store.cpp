// How the store keeps each compact value and each form once.
#include "partizan/game_store.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/error.hpp"
#include "partizan/order_table.hpp"

namespace grundy {
namespace {

std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
  hash = (hash ^ more) * 0xBF58'476D'1CE4'E5B9;
  return hash ^ hash >> 29U;
}

// Two nodes may share a hash. The later one is then filed under the next free one.
template <class Matches>
std::uint32_t find_or_free(const PairTable& table, std::uint64_t& hash, Matches matches) {
  for (;; ++hash) {
    const std::uint32_t found =
        table.find(static_cast<std::uint32_t>(hash >> 32U), static_cast<std::uint32_t>(hash));
    if (found == PairTable::missing || matches(Game{found})) return found;
  }
}

std::optional<std::int32_t> in_fixed_point(const Dyadic& number) {
  constexpr std::uint32_t places = 16;
  constexpr std::int64_t bound = std::int64_t{1} << 14U;
  if (number.exponent() > places || number.abs() > Dyadic(bound)) return std::nullopt;
  return static_cast<std::int32_t>(number.scaled(places).to_integer().value());
}

}  // namespace

GameStore::GameStore() : order_(std::make_unique<OrderTable>()) { number(0); }
GameStore::~GameStore() = default;

Game GameStore::add_node(const Node& added, std::uint64_t hash) {
  const Game game{static_cast<std::uint32_t>(nodes_.size())};
  nodes_.push_back(added);
  order_->add_game();
  by_hash_.set(static_cast<std::uint32_t>(hash >> 32U), static_cast<std::uint32_t>(hash), id(game));
  return game;
}

Game GameStore::compact(const Compact& value) {
  // The stop comes first, as it may take the very hash that is free now.
  const Game stop = value.is_number() ? unknown : number(value.number);
  std::uint64_t hash = mixed(mixed(value.number.hash(), value.ups), index_of(value.star) + 1);
  const std::uint32_t found =
      find_or_free(by_hash_, hash, [&](Game game) { return is_compact(game) && parts(game) == value; });
  if (found != PairTable::missing) return Game{found};

  Node added;
  added.first = static_cast<std::uint32_t>(compacts_.size());
  added.remote =
      static_cast<std::uint32_t>(std::min<std::uint64_t>(index_of(value.star) | 1U, INT32_MAX) + 1);
  added.value = Game{static_cast<std::uint32_t>(nodes_.size())};
  added.left_stop = added.right_stop = stop == unknown ? added.value : stop;
  added.left_fixed = added.right_fixed = in_fixed_point(value.number).value_or(inexact);
  outside_bytes_ += value.number.bytes();
  compacts_.push_back(value);
  return add_node(added, hash);
}

Game GameStore::form(const Games& left, const Games& right) {
  check_option_count(std::max(left.size(), right.size()));
  // The hash ignores the order of the options, so only a new form is sorted.
  std::uint64_t hash = left.size();
  for (const Games* side : {&left, &right}) {
    for (const Game option : *side) hash += mixed(mixed(0x9E37'79B9, id(option)), 0);
    hash = mixed(hash, 0);
  }
  const auto has_all = [&](const Games& side, Range range) {
    const auto begin = options_.begin() + range.begin;
    const auto end = options_.begin() + range.end;
    return side.size() == range.end - range.begin && std::all_of(side.begin(), side.end(), [&](Game option) {
             return std::find(begin, end, option) != end;
           });
  };
  const std::uint32_t found = find_or_free(by_hash_, hash, [&](Game game) {
    return !is_compact(game) && has_all(left, range_of(game, Player::left)) &&
           has_all(right, range_of(game, Player::right));
  });
  if (found != PairTable::missing) return Game{found};

  Node added;
  added.first = static_cast<std::uint32_t>(options_.size());
  added.left_count = static_cast<std::uint16_t>(left.size());
  added.right_count = static_cast<std::uint16_t>(right.size());
  added.left_stop = best_stop(left, Player::left);
  added.right_stop = best_stop(right, Player::right);
  added.left_fixed = node(added.left_stop).left_fixed;
  added.right_fixed = node(added.right_stop).right_fixed;
  for (const Games* side : {&left, &right}) {
    const auto start = static_cast<std::ptrdiff_t>(options_.size());
    for (const Game option : *side) {
      added.depth = std::max(added.depth, node(option).depth + 1);
      added.remote = std::max(added.remote, node(option).remote + 1);
      // Insertion suits these short lists, and is a tenth of the size of std::sort.
      const auto place = std::upper_bound(options_.begin() + start, options_.end(), option,
                                          [&](Game a, Game b) { return precedes(a, b); });
      options_.insert(place, option);
    }
  }
  return add_node(added, hash);
}

Game GameStore::canonical_form(const Games& left, const Games& right) {
  const Game game = form(left, right);
  if (node(game).depth > deepest) fail_too_deep();
  if (node(game).value == unknown) {
    const Game value = as_known_compact(game).value_or(game);
    nodes_[id(game)].value = value;
  }
  return node(game).value;
}

std::optional<Game> GameStore::as_known_compact(Game game) {
  const Node& braces = node(game);
  if (braces.depth != 1 || braces.left_stop != braces.right_stop) return std::nullopt;
  std::vector<Compact> left;
  std::vector<Compact> right;
  for (std::uint32_t i = 0; i < std::uint32_t{braces.left_count} + braces.right_count; ++i) {
    (i < braces.left_count ? left : right).push_back(parts(options_[braces.first + i]));
  }
  const std::optional<Compact> value = compact_with(left, right);
  if (!value) return std::nullopt;
  return compact(*value);
}

// Simple options come first: 0, *, *2, ↑, and then braces from the shallowest.
bool GameStore::precedes(Game a, Game b) const {
  if (a == b) return false;
  const Node& x = node(a);
  const Node& y = node(b);
  if (x.depth != y.depth) return x.depth < y.depth;
  if (x.left_stop != y.left_stop) return exceeds(x.left_stop, y.left_stop);
  if (x.right_stop != y.right_stop) return exceeds(x.right_stop, y.right_stop);
  if (x.depth == 0) {
    const Compact& p = parts(a);
    const Compact& q = parts(b);
    if (p.ups == q.ups) return p.star < q.star;
    return p.ups == -q.ups ? p.ups > 0 : std::abs(p.ups) < std::abs(q.ups);
  }
  if (x.left_count != y.left_count) return x.left_count < y.left_count;
  if (x.right_count != y.right_count) return x.right_count < y.right_count;
  std::uint32_t i = 0;
  while (options_[x.first + i] == options_[y.first + i]) ++i;
  return precedes(options_[x.first + i], options_[y.first + i]);
}

Games GameStore::options(Game game, Player player) {
  if (is_compact(game)) {
    Games games;
    for (const Compact& option : options_of(parts(game), player)) games.push_back(compact(option));
    return games;
  }
  const Range range = range_of(game, player);
  return {options_.begin() + range.begin, options_.begin() + range.end};
}

Game GameStore::copy_of(Game game, GameStore& home) {
  constexpr std::uint32_t no_partner = 0;
  PairTable copies;
  const auto copy = [&](const auto& self, Game original) -> Game {
    if (home.is_compact(original)) return compact(home.parts(original));
    const std::uint32_t known = copies.find(id(original), no_partner);
    if (known != PairTable::missing) return Game{known};
    Games left = home.options(original, Player::left);
    Games right = home.options(original, Player::right);
    for (Games* side : {&left, &right}) {
      for (Game& option : *side) option = self(self, option);
    }
    const Game made = canonical_form(left, right);
    copies.set(id(original), no_partner, id(made));
    return made;
  };
  return copy(copy, game);
}

std::optional<Compact> GameStore::as_compact(Game game) const {
  if (!is_compact(game)) return std::nullopt;
  return parts(game);
}

std::optional<Nimber> GameStore::as_nimber(Game game) const {
  if (!is_compact(game) || !parts(game).is_nimber()) return std::nullopt;
  return parts(game).star;
}

bool GameStore::is_number(Game game) const { return node(game).left_stop == game; }

std::size_t GameStore::bytes() const {
  return nodes_.capacity() * sizeof(Node) + compacts_.capacity() * sizeof(Compact) +
         options_.capacity() * sizeof(Game) + by_hash_.bytes() + order_->bytes() + sums_.bytes() +
         measures_.bytes() + outside_bytes_;
}

void GameStore::fail_too_deep() {
  fail_limit(fault("value-too-deep",
                   "This value is too complicated: its braces would be more than {most} deep.", {deepest}));
}

void GameStore::advance(Work& work) const {
  const Budget& budget = work.budget();
  if (budget.exceeds(bytes(), budget.allowed_bytes)) {
    fail_limit(fault(
        "memory-limit",
        "This value is too complicated: working it out needs more than {most} MB. Try a smaller position.",
        {budget.allowed_bytes >> 20U}));
  }
  work.tick({nodes_.size(), 0, "values"});
}

}  // namespace grundy
