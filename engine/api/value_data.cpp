#include "api/value_data.hpp"

#include "notation/position_notation.hpp"
#include "notation/value_writer.hpp"

namespace grundy {

Position position_in(const Data& args) { return args.read("position", parse_position); }

std::vector<Position> options_up_to(std::size_t most, const Position& position, Player player, Work& work) {
  std::vector<Position> options;
  for (const Place place : places_of(position)) {
    if (options.size() > most) break;
    for_each_move(position, place, player, work, [&](const Move& move) {
      options.push_back(after(position, move));
      return options.size() <= most;
    });
  }
  return options;
}

Data short_name(Game game, Evaluator& evaluator) {
  constexpr std::size_t longest = 2'000;
  const std::optional<std::string> name = format_within(longest, game, evaluator.games, evaluator.work);
  return name ? Data(*name) : Data();
}

}  // namespace grundy
