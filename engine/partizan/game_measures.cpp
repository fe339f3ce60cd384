// Birthdays and thermographs of stored values.
#include <algorithm>

#include "partizan/game_store.hpp"

namespace grundy {
namespace {

constexpr std::uint32_t birthday_key = 0;
constexpr std::uint32_t thermograph_key = 1;

}  // namespace

Dyadic GameStore::birthday(Game game, Work& work) {
  if (is_compact(game)) return birthday_of(parts(game));
  if (const std::uint32_t known = measures_.find(id(game), birthday_key); known != PairTable::missing) {
    return parts(Game{known}).number;
  }
  Dyadic day;
  for (const Player player : {Player::left, Player::right}) {
    for (const Game option : options(game, player)) day = std::max(day, birthday(option, work) + 1);
  }
  measures_.set(id(game), birthday_key, id(number(day)));
  advance(work);
  return day;
}

const Thermograph& GameStore::thermograph(Game game, Work& work) {
  if (const std::uint32_t known = measures_.find(id(game), thermograph_key); known != PairTable::missing) {
    return *thermographs_[known];
  }
  const auto of_options = [&](Player player) {
    std::vector<const Thermograph*> graphs;
    for (const Game option : options(game, player)) graphs.push_back(&thermograph(option, work));
    return graphs;
  };
  const Dyadic mast = stop(game, Player::left);
  auto made = std::make_unique<const Thermograph>(
      is_compact(game) ? mast_at(mast, is_number(game) ? Dyadic(-1, mast.exponent()) : Dyadic())
                       : thermograph_from(of_options(Player::left), of_options(Player::right)));
  const std::size_t pieces = made->left.capacity() + made->right.capacity();
  outside_bytes_ += sizeof(Thermograph) + pieces * (sizeof(Segment) + 2 * made->mean.bytes());
  measures_.set(id(game), thermograph_key, static_cast<std::uint32_t>(thermographs_.size()));
  const Thermograph& kept = *thermographs_.emplace_back(std::move(made));
  advance(work);
  return kept;
}

}  // namespace grundy
