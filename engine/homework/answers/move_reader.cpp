#include "homework/answers/move_reader.hpp"

#include <algorithm>
#include <string>

#include "core/text.hpp"
#include "homework/answers/game_answer.hpp"
#include "homework/answers/gist.hpp"
#include "homework/answers/heap_move_answer.hpp"
#include "homework/answers/move_sentence.hpp"
#include "homework/answers/own_move_answer.hpp"
#include "notation/plain_text.hpp"
#include "notation/position_notation.hpp"
#include "notation/scanner.hpp"
#include "notation/value_reader.hpp"
#include "own/own_game.hpp"
#include "solvers/brief_value.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

// Moves are told by their words or their values only among the first so many of each part.
constexpr std::size_t most_compared_moves = 500;

std::string_view without_lead_in(std::string_view text) {
  constexpr std::string_view words =
      "left /right /i /should /moves /move /plays /play /go /to /leave /the /new /position /is /from /in ";
  while (const std::size_t length = length_of_prefix(lower_case(text.substr(0, 10)), words))
    text = trimmed(text.substr(length));
  return text;
}

}  // namespace

MoveReader::MoveReader(const Position& position, Player player, Evaluator& evaluator)
    : position_(position), player_(player), evaluator_(evaluator), heaps_(has_heaps(position)) {
  for (const Place place : places_of(position)) {
    const HeapRule* rule = heap_rule_of(position.terms[place.term]);
    all_nim_ = all_nim_ && rule != nullptr && rule->family == HeapRule::Family::nim;
    all_values_ = all_values_ && is_written_value(position.terms[place.term]);
    std::size_t count = 0;
    if (rule != nullptr) continue;
    for_each_move(position, place, player, evaluator_.work, [&](const Move& move) {
      listed_.push_back(move);
      return ++count < most_compared_moves && listed_.size() < 4 * most_compared_moves;
    });
  }
}

TypedMove MoveReader::read(std::string_view text) {
  if (std::optional<TypedMove> typed = by_words(text)) return *typed;
  if (std::optional<TypedMove> typed = by_squares(text)) return *typed;
  if (std::optional<TypedMove> typed = move_by_places(text, position_, player_, evaluator_.work))
    return *typed;
  const std::string_view target = without_lead_in(text.substr(text.rfind('>') + 1));
  const char* of_heaps = all_nim_ ? "0123456789 ,+-(){}[]*" : "0123456789 ,+-(){}[]";
  if (heaps_ && target.find_first_not_of(of_heaps) == std::string::npos) return by_heaps(text);
  // A board of one heap may have further numbers that follow from the move, and these may be left out.
  const std::size_t bracket = text.find('(');
  if (heap_sizes(position_).size() == 1 && heap_rule_of(position_.terms[0]) == nullptr &&
      position_.terms.size() == 1 && bracket != std::string::npos && !contains_any(text, ",/>") &&
      lower_case(text.substr(0, 4)) == position_.terms[0].ruleset->name().substr(0, 4)) {
    return by_heaps(text.substr(bracket));
  }
  try {
    return by_position(text);
  } catch (const Error&) {
    // A sentence starts with a word and a space, which the name of a game seldom does.
    const std::size_t gap = target.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'");
    const bool named = gap > 0 && gap != std::string::npos && contains("({_", target.substr(gap, 1));
    if (named || (!heaps_ && (gap == std::string::npos || target[gap] != ' '))) throw;
  }
  if (!heaps_) fail_move();
  return by_heaps(text);
}

// A heap may be called by its text, as in "take 3 from sub{2,3}(6)".
TypedMove MoveReader::by_heaps(std::string_view text) {
  std::string plain(text);
  const std::vector<Place> places = places_of(position_);
  for (std::size_t i = 0; i < places.size() && contains(plain, "("); ++i) {
    if (heap_rule_of(position_.terms[places[i].term]) == nullptr) break;
    plain = replaced(plain, to_string(part_at(position_, places[i])), cat({" heap number ", i + 1, " "}));
  }
  return read_heap_move(plain, position_, player_, evaluator_.work);
}

// The two squares that a move on one board touches, counted from 1: "(1,2)-(2,2)", or "2 -> 3" on a strip.
std::optional<TypedMove> MoveReader::by_squares(std::string_view text) {
  const Board& board = position_.terms[0].parts[0];
  if (position_.terms.size() > 1 || !board.numbers.empty() || board.cells.empty() ||
      as_own(*position_.terms[0].ruleset) != nullptr || all_values_ ||
      (!listed_.empty() && listed_[0].option.touch.size() != 2)) {
    return std::nullopt;
  }
  const std::string plain = rewritten(lower_case(text), "from= /to= /and= /squares= /square= ");
  if (plain.find_first_not_of("0123456789 ,()->") != std::string::npos) return std::nullopt;
  std::vector<Heap> numbers;
  for (Scanner in(plain); !in.at_end(); in.advance()) {
    if (is_digit(in.peek())) numbers.push_back(in.whole(say("a square"), largest_heap) - 1);
  }
  if (numbers.size() == 2 && board.rows() == 1) numbers = {0, numbers[0], 0, numbers[1]};
  if (numbers.size() != 4) return std::nullopt;
  if (std::max(numbers[0], numbers[2]) >= board.rows() || std::max(numbers[1], numbers[3]) >= board.columns) {
    fail_reading(
        fault("no-such-square",
              "The board has no such square. Give the row and then the column, each counted from 1."));
  }
  std::vector<Heap> touch{numbers[0] * board.columns + numbers[1], numbers[2] * board.columns + numbers[3]};
  // The two halves of a domino come in either order.
  if (board.cells[touch[0]] == board.cells[touch[1]] && touch[0] > touch[1]) std::swap(touch[0], touch[1]);
  try {
    return legal_move(position_, move_at(position_, {}, player_, touch, evaluator_.work));
  } catch (const Error& error) {
    const auto square = [&](Heap cell) {
      return cat({"(", cell / board.columns + 1, ",", cell % board.columns + 1, ")"});
    };
    return TypedMove{formula_reading(cat({square(touch[0]), "-", square(touch[1])})), {}, error.said};
  }
}

std::optional<TypedMove> MoveReader::by_words(std::string_view text) {
  if (!is_letter(text.front()) || !contains(text, " ")) return std::nullopt;
  const MoveSentence sentence(text);
  std::vector<TypedMove> readings;
  for (const Move& move : listed_) {
    if (sentence.tells(position_, move)) readings.push_back(legal_move(position_, move));
  }
  if (readings.empty()) return std::nullopt;
  return sole_reading(position_, readings);
}

Position MoveReader::position_in(std::string_view text) {
  if (std::optional<Position> own = own_position_in(text, position_)) return *own;
  for (const Term& term : position_.terms) {
    if (!is_board(term)) continue;
    if (std::optional<Position> board = read_arguments_of(term.ruleset->name(), text)) return *board;
  }
  const bool has_operation =
      std::any_of(position_.terms.begin(), position_.terms.end(), [](const Term& term) {
        return is_written_value(term) && has_guest(parse_position_form(term.ruleset->spelling(term.parts)));
      });
  return read_game_answer(text, [&](std::string_view spelling) {
    return position_of(
        parse_form(spelling, read_guest, has_operation ? Operations::read : Operations::refused));
  });
}

TypedMove MoveReader::by_position(std::string_view typed) {
  const std::string text = replaced(replaced(without_lead_in(typed), "-->", "->"), " to ", "->");
  const std::size_t arrow = text.find("->");
  const Position to = position_in(trimmed(text.substr(arrow == std::string::npos ? 0 : arrow + 2)));
  std::string from;
  const bool has_source = arrow != std::string::npos && arrow > 0;
  if (has_source) from = key_of(position_in(trimmed(text.substr(0, arrow))));

  bool found = !has_source || from == key_of(position_);
  if (found) {
    if (const std::optional<Move> move = move_between(position_, to, player_, evaluator_.work))
      return legal_move(position_, *move);
  }
  std::vector<TypedMove> readings{
      {{to_string(to), as_position(to_string(to))}, {}, say("No one move leads to this position.")}};
  if (move_between(position_, to, opponent(player_), evaluator_.work)) {
    readings[0].objection = say("Only the other player can make this move.");
  }
  if (found && all_values_ && !is_impartial(position_)) add_equal_options(to, readings);
  for (const Place place : places_of(position_)) {
    const bool by_part = has_source && from == key_of(part_at(position_, place));
    const Position piece = by_part ? part_at(position_, place) : Position{{position_.terms[place.term]}};
    if (!by_part && (place.part > 0 || (has_source && from != key_of(piece)))) continue;
    found = true;
    if (std::optional<Move> move = move_between(piece, to, player_, evaluator_.work)) {
      move->place = {place.term, by_part ? place.part : move->place.part};
      readings.push_back(legal_move(position_, *move));
    }
  }
  if (!found)
    fail_reading(fault("other-start", "What stands before the arrow is not this position, or a part of it."));
  TypedMove chosen = sole_reading(position_, readings);
  if (!chosen.move && !same_games(to))
    fail_reading(fault("other-game", "This is not a position of the same game."));
  return chosen;
}

// In a sum of values, a student may work out the option: 2* for 2 + *.
void MoveReader::add_equal_options(const Position& to, std::vector<TypedMove>& readings) {
  const auto is_value = [](const Term& term) { return is_written_value(term); };
  if (!std::all_of(to.terms.begin(), to.terms.end(), is_value)) return;
  const Game value = brief_value_of(to, evaluator_);
  for (const Move& move : listed_) {
    if (value_of(after(position_, move), evaluator_) != value) continue;
    readings.push_back(legal_move(position_, move));
    return;
  }
}

bool MoveReader::same_games(const Position& other) const {
  for (const Term& term : other.terms) {
    const auto same = [&](const Term& own) {
      return is_written_value(own) || own.ruleset->key() == term.ruleset->key();
    };
    if (std::none_of(position_.terms.begin(), position_.terms.end(), same)) return false;
  }
  return true;
}

}  // namespace grundy
