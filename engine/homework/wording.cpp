#include "homework/wording.hpp"

#include <vector>

#include "core/text.hpp"
#include "notation/plain_text.hpp"
#include "notation/value_writer.hpp"

namespace grundy {

Message outcome_words(Outcome outcome) {
  switch (outcome) {
    case Outcome::previous:
      return say("the second player wins");
    case Outcome::next:
      return say("the first player wins");
    case Outcome::left:
      return say("Left wins, whoever starts");
    case Outcome::right:
      return say("Right wins, whoever starts");
    case Outcome::draw:
      break;
  }
  return say("neither player can force a win");
}

std::string in_binary(std::uint64_t number, std::uint64_t widest) {
  std::string digits;
  for (widest |= 1U; widest > 0; widest /= 2, number /= 2) digits.insert(0, number % 2 == 0 ? "0" : "1");
  return digits;
}

std::string value_text(Game game, Evaluator& evaluator) {
  return format_briefly(game, evaluator.games, evaluator.work);
}

Message brief_value(Game game, Evaluator& evaluator) { return as_value(value_text(game, evaluator)); }

std::string values_text(const Games& games, Evaluator& evaluator) {
  std::vector<std::string> texts;
  for (const Game game : games) texts.push_back(value_text(game, evaluator));
  return join(texts, ", ");
}

Message as_set(const std::vector<std::uint64_t>& numbers) {
  return verbatim(cat({"{", numbers_text(numbers), "}"}));
}

}  // namespace grundy
