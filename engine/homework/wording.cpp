#include "homework/wording.hpp"

#include <array>
#include <vector>

#include "core/text.hpp"
#include "notation/value_writer.hpp"

namespace grundy {

std::string_view player_name(Player player) { return player == Player::left ? "Left" : "Right"; }

std::string_view convention_words(Convention convention) {
  return convention == Convention::misere ? " under misère play (whoever makes the last move loses)" : "";
}

std::string_view outcome_words(Outcome outcome) {
  constexpr std::array words{"the second player wins", "the first player wins", "Left wins, whoever starts",
                             "Right wins, whoever starts", "neither player can force a win"};
  return words[static_cast<std::size_t>(outcome)];
}

std::string in_binary(std::uint64_t number, std::uint64_t widest) {
  std::string digits;
  for (widest |= 1U; widest > 0; widest /= 2, number /= 2) digits.insert(0, number % 2 == 0 ? "0" : "1");
  return digits;
}

std::string value_text(Game game, Evaluator& evaluator) {
  constexpr std::size_t longest = 200;
  return format_within(longest, game, evaluator.games, evaluator.work).value_or("{…}");
}

std::string values_text(const Games& games, Evaluator& evaluator) {
  std::vector<std::string> texts;
  for (const Game game : games) texts.push_back(value_text(game, evaluator));
  return join(texts, ", ");
}

}  // namespace grundy
