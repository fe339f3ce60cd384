#include "homework/answers/own_move_answer.hpp"

#include <algorithm>
#include <vector>

#include "core/text.hpp"
#include "notation/plain_text.hpp"
#include "notation/position_notation.hpp"
#include "notation/scanner.hpp"
#include "own/own_game.hpp"

namespace grundy {
namespace {

// It has no digits, which would be read as a heap.
std::string word_for(std::size_t term) {
  std::string word = "owngame";
  for (const char digit : cat({term})) word += static_cast<char>('a' + (digit - '0'));
  return word + "z";
}

// The arguments of a move's words, if they are all numbers.
std::vector<std::string> places_named_by(const Message& words) {
  std::vector<std::string> places;
  for (const Message& part : words.parts) {
    if (part.kind != Message::Kind::number) return {};
    places.push_back(part.text);
  }
  return places;
}

// "Column 2, row 1" and "to 2 from 5" are not guessed at.
bool is_in_usual_order(std::string_view text) {
  const auto follows = [&](std::string_view second, std::string_view first) {
    return !contains(text, second) || !contains(text, first) || text.find(first) < text.find(second);
  };
  return follows("column", "row") && follows("to ", "from ");
}

}  // namespace

std::string with_games_as_words(std::string_view answer, const Position& position) {
  std::string text(answer);
  for (std::size_t i = 0; i < position.terms.size(); ++i) {
    if (position.terms[i].ruleset->is_spelt_out())
      text = replaced(text, position.terms[i].ruleset->name(), word_for(i));
  }
  return text;
}

std::optional<Position> own_position_in(std::string_view text, const Position& position) {
  std::string full(text);
  for (std::size_t i = 0; i < position.terms.size(); ++i) {
    if (position.terms[i].ruleset->is_spelt_out())
      full = replaced(full, word_for(i), position.terms[i].ruleset->name());
  }
  if (full != text) return parse_position(full);
  for (const Term& term : position.terms) {
    const OwnGame* own = as_own(*term.ruleset);
    if (own == nullptr || !own->book().on_squares() ||
        contains(text.substr(std::min<std::size_t>(1, text.size())), "("))
      continue;
    return parse_position(cat({own->name(), "(", trimmed(text, " ()"), ")"}));
  }
  return std::nullopt;
}

std::optional<TypedMove> move_by_places(std::string_view text, const Position& position, Player player,
                                        Work& work) {
  const Term& term = position.terms[0];
  const bool is_notation = text.find_first_of("/*{^|") != std::string_view::npos ||
                           contains(lower_case(text), term.ruleset->name() + "(");
  if (position.terms.size() > 1 || term.parts[0].cells.empty() || !term.ruleset->is_typed_by_places() ||
      is_notation || !is_in_usual_order(lower_case(text)))
    return std::nullopt;
  std::vector<std::string> typed;
  for (Scanner in(text); !in.at_end();) {
    if (is_digit(in.peek())) {
      typed.push_back(in.digits());
    } else {
      in.advance();
    }
  }
  std::optional<TypedMove> found;
  for_each_move(position, {}, player, work, [&](const Move& move) {
    const std::vector<std::string> places = places_named_by(term.ruleset->words(term.parts[0], move.option));
    if (places.empty() || places.size() != typed.size()) return false;
    found = places == typed ? legal_move(position, move)
                            : TypedMove{formula_reading(cat({"(", join(typed, ","), ")"})),
                                        {},
                                        say("{player} has no such move.", {player})};
    return places != typed;
  });
  return found;
}

TypedMove own_move_to(const Heaps& numbers, const Reading& reading, const Position& position, Place place,
                      Player player, Work& work) {
  const Term& term = position.terms[place.term];
  const language::Rulebook& book = as_own(*term.ruleset)->book();
  const bool are_heaps = book.shape == language::Shape::number;
  const auto tidied = [&](Heaps heaps) {
    if (are_heaps) std::erase(heaps, Heap{0});
    if (are_heaps || book.any_order) std::sort(heaps.begin(), heaps.end());
    return heaps;
  };
  const Heaps wanted = tidied(numbers);
  std::vector<TypedMove> readings{{reading, {}, say("No one move leads to this position.")}};
  try_moves(*term.ruleset, board_at(position, place), role_in(term, player), work, [&](const Option& option) {
    Heaps whole;
    Heaps shown;
    for (const Board& result : option.results) {
      whole.insert(whole.end(), result.numbers.begin(), result.numbers.end());
      shown.insert(shown.end(), result.numbers.begin(),
                   result.numbers.begin() + static_cast<std::ptrdiff_t>(term.ruleset->heaps_on(result)));
    }
    if (tidied(whole) == wanted || tidied(shown) == wanted)
      readings.push_back(legal_move(position, {place, option}));
    return true;
  });
  return sole_reading(position, readings);
}

}  // namespace grundy
