// The boards of a game of one's own, as they are typed and written.
#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "own/own_game.hpp"
#include "positions/grid/grid.hpp"

namespace grundy {
namespace {

using language::Shape;
using language::Whole;
using language::Words;

constexpr std::size_t most_heaps = 10'000;

// The lines' own characters, and then any other but their twins in the other case, which stand for them.
std::string alphabet_for(const language::Rulebook& book) {
  const std::string own = book.characters();
  std::string alphabet = own;
  for (char square = '!'; square <= '~'; ++square) {
    const bool is_letter = (square | ' ') >= 'a' && (square | ' ') <= 'z';
    const bool has_twin = is_letter && own.find(static_cast<char>(square ^ ' ')) != std::string::npos;
    if (!has_twin && cat({own, "|'\"()[]{}$\\"}).find(square) == std::string::npos) alphabet += square;
  }
  return alphabet;
}

}  // namespace

Words OwnGame::state_of(const Board& board) const {
  Words state(board.numbers.begin(), board.numbers.end());
  if (book_->on_squares()) language::append_squares(board.cells, board.columns, state);
  return state;
}

Board OwnGame::board_of(State state) const {
  if (book_->on_squares()) return {{}, std::string(language::squares_of(state)), language::columns_of(state)};
  return Board::of_numbers({state.begin(), state.end()});
}

Board OwnGame::board_for(State typed) const {
  const language::Line* start = book_->start();
  return start != nullptr && typed.size() == start->pattern.size() ? board_of(started(*book_, typed))
                                                                   : board_of(typed);
}

Board OwnGame::parse(Arguments& arguments) const {
  if (book_->on_squares()) return parse_squares(arguments);
  if (book_->shape == Shape::number)
    return Board::of_numbers(arguments.numbers(say("a heap"), 1, most_heaps, largest_heap));
  if (book_->shape == Shape::list) {
    return arguments.is_empty() ? Board()
                                : Board::of_numbers(arguments.numbers(say("a number"), 1,
                                                                      language::longest_state, largest_heap));
  }
  const std::size_t fewest = book_->start() != nullptr ? book_->start()->pattern.size() : book_->arity;
  const std::vector<Heap> numbers = arguments.numbers(say("a number"), fewest, book_->arity, largest_heap);
  if (numbers.size() != fewest && numbers.size() != book_->arity) {
    arguments.fail(ErrorCode::syntax,
                   fault("start-or-tuple", "Give the {start} numbers of the start, or all {all}.",
                         {fewest, book_->arity}));
  }
  return board_for(Words(numbers.begin(), numbers.end()));
}

Board OwnGame::parse_squares(Arguments& arguments) const {
  if (arguments.is_empty()) return {};
  if (!listing_)
    return parse_grid(arguments, alphabet_for(*book_),
                      say("A square is a letter, a digit or a sign such as . or #."), ".");
  // The gallery's games have no use for other characters, so those are slips.
  std::string alphabet = book_->characters();
  if (alphabet.find('#') == std::string::npos && book_->shape == Shape::grid) alphabet += '#';
  const Message legend = say("A square is {squares}.", {any_of(each(alphabet, [](const char& square) {
                               return verbatim({&square, 1});
                             }))});
  return parse_grid(arguments, alphabet, legend,
                    alphabet.find('.') == std::string::npos ? alphabet.substr(0, 1) : ".");
}

std::string OwnGame::format(const Board& board) const {
  if (book_->on_squares()) return board.cells.empty() ? "\"\"" : format_grid(board, ".");
  std::size_t shown = board.numbers.size();
  if (const language::Line* start = book_->start()) {
    const Words state = state_of(board);
    try {
      if (started(*book_, State(state).first(start->pattern.size())) == state) shown = start->pattern.size();
    } catch (const Error&) {
      shown = state.size();
    }
  }
  std::string text;
  for (std::size_t i = 0; i < shown; ++i) text += cat({i == 0 ? "" : ",", board.numbers[i]});
  return text;
}

Message OwnGame::in_short(const std::vector<Board>& boards) const {
  if (boards.empty()) return say("nothing");
  const auto spelt = [&](const Board& board) { return verbatim(spell_state(*book_, state_of(board))); };
  if (boards.size() > 2 && std::equal(boards.begin() + 1, boards.end(), boards.begin()))
    return say("{count} copies of {position}", {boards.size(), spelt(boards[0])});
  return boards.size() == 1 ? spelt(boards[0]) : all_of(each(boards, spelt));
}

Term parse_term(const Rules& ruleset, Arguments& arguments) {
  Board board = ruleset->parse(arguments);
  const OwnGame* own = as_own(*ruleset);
  if (own == nullptr || own->book().shape != Shape::number) return board_term(ruleset, std::move(board));
  Term term{ruleset, {}, false};
  for (const Heap heap : board.numbers) term.parts.push_back(Board::of_numbers({heap}));
  return term;
}

}  // namespace grundy
