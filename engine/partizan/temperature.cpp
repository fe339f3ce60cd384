#include "partizan/temperature.hpp"

#include <cstdint>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace grundy {

Cooling::Cooling(Dyadic tax, GameStore& store, Work& work)
    : Transform(cat({"cool ", tax.to_string()}), store, work), tax_(std::move(tax)) {}

std::optional<Game> Cooling::at_once(Game game) {
  if (tax_.sign() == 0) return game;
  const Thermograph& graph = store_.thermograph(game, work_);
  if (tax_ <= graph.temperature) return std::nullopt;
  return store_.number(graph.mean);
}

Games Cooling::adjust(Games images, Player player) {
  return rewarded(std::move(images), player, store_.number(-tax_));
}

Heating::Heating(Game reward, std::optional<Game> unit, GameStore& store, Work& work)
    : Transform(cat({unit ? "overheat " : "heat ", static_cast<std::uint32_t>(reward), " ",
                     static_cast<std::uint32_t>(unit.value_or(Game{}))}),
                store, work),
      reward_(reward),
      unit_(unit) {}

std::optional<Game> Heating::at_once(Game game) {
  if (!unit_) return store_.is_number(game) || reward_ == Game{} ? std::optional(game) : std::nullopt;
  const Dyadic number = store_.stop(game, Player::left);
  if (!store_.is_number(game) || !number.is_integer()) return std::nullopt;
  const std::optional<std::int64_t> count = number.to_integer();
  if (!count) fail_limit(fault("number-too-large", "Overheating takes integers of up to 18 digits."));
  return multiple_of(*unit_, *count, store_, work_);
}

Games Heating::adjust(Games images, Player player) { return rewarded(std::move(images), player, reward_); }

}  // namespace grundy
