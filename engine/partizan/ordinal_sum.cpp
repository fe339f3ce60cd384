#include "partizan/ordinal_sum.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace grundy {
namespace {

std::string name_of_base(const BothOptions& base) {
  std::string name = ":";
  for (const Player player : {Player::left, Player::right}) {
    for (const Game option : base[player]) name += cat({static_cast<std::uint32_t>(option), ","});
    name += '|';
  }
  return name;
}

}  // namespace

OrdinalSum::OrdinalSum(BothOptions base, GameStore& store, Work& work)
    : Transform(name_of_base(base), store, work), base_(std::move(base)) {}

// If the base's options are numbers with room between them, each step from 0 towards the number narrows that
// room from one side.
std::optional<Dyadic> OrdinalSum::under_number(const Dyadic& number) {
  constexpr std::int64_t latest_birthday = 2'000;
  for (const Player player : {Player::left, Player::right}) {
    for (const Game option : base_[player]) {
      if (!store_.is_number(option)) return std::nullopt;
    }
  }
  std::optional<Bound> low = store_.bound(base_[Player::left], Player::left, work_);
  std::optional<Bound> high = store_.bound(base_[Player::right], Player::right, work_);
  std::optional<Dyadic> value = simplest_between(low, high);
  if (value && birthday_of(number) > latest_birthday) {
    fail_limit(fault("number-too-large", "A number after the colon must be born by day {most, number}.",
                     {latest_birthday}));
  }
  for (Dyadic reached; value && reached != number; reached = child_of(reached, reached < number)) {
    (reached < number ? low : high) = Bound{*value, false};
    value = simplest_between(low, high);
  }
  return value;
}

// *n, if each player's options are *0 to *(n − 1) and no others.
std::optional<Nimber> OrdinalSum::base_as_heap() const {
  std::optional<Nimber> size;
  for (const Player player : {Player::left, Player::right}) {
    std::vector<Nimber> nimbers;
    for (const Game option : base_[player])
      nimbers.push_back(store_.as_nimber(option).value_or(Nimber{UINT64_MAX}));
    const Nimber missing = mex(nimbers);
    const bool has_gap =
        std::any_of(nimbers.begin(), nimbers.end(), [&](Nimber one) { return one > missing; });
    if (has_gap || size.value_or(missing) != missing) return std::nullopt;
    size = missing;
  }
  return size;
}

std::optional<Game> OrdinalSum::at_once(Game game) {
  if (base_[Player::left].empty() && base_[Player::right].empty()) return game;
  const std::optional<Compact> branch = store_.as_compact(game);
  if (!branch || branch->ups != 0) return std::nullopt;
  if (const std::optional<Dyadic> number = under_number(branch->number))
    return store_.compact({*number, 0, branch->star});
  const std::optional<Nimber> heap = branch->is_nimber() ? base_as_heap() : std::nullopt;
  if (!heap || index_of(branch->star) > UINT64_MAX - index_of(*heap)) return std::nullopt;
  return store_.nimber(Nimber{index_of(*heap) + index_of(branch->star)});
}

Games OrdinalSum::adjust(Games images, Player player) {
  images.insert(images.begin(), base_[player].begin(), base_[player].end());
  return images;
}

BothOptions edge_as_base(char colour) {
  BothOptions base;
  if (colour != 'R') base[Player::left].emplace_back();
  if (colour != 'B') base[Player::right].emplace_back();
  return base;
}

}  // namespace grundy
