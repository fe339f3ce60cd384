// What a game of one's own is called, and its values.
#include "own/own_game.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "impartial/nim_sequence.hpp"
#include "language/recognition.hpp"

namespace grundy {
namespace {

using language::Line;
using language::Shape;
using Seeks = OwnSolver::Seeks;

constexpr std::uint64_t steps_to_a_move = 256;

struct Kept {
  std::optional<OwnSolver> solver;
};

}  // namespace

OwnGame::OwnGame(language::Rulebook book, std::optional<Listing> listing)
    : Ruleset(listing ? listing->name : book.spelling(true),
              book.impartial ? Sides::impartial : Sides::partizan,
              listing ? listing->long_name : std::string_view()),
      book_(std::make_shared<language::Rulebook>(std::move(book))),
      listing_(std::move(listing)),
      key_(book_->spelling(false)),
      recognised_(recognise(*book_)),
      mover_(make_mover(*book_)) {}

OwnGame::~OwnGame() = default;

bool OwnGame::has_scale() const {
  const Line* start = book_->start();
  return book_->impartial &&
         (book_->shape == Shape::number || (start != nullptr && start->pattern.size() == 1));
}

Message OwnGame::title() const {
  if (listing_) return listing_->title;
  return book_->name.empty() ? say("Your game") : verbatim(book_->name);
}

Message OwnGame::rules() const {
  if (listing_) return listing_->rules;
  if (!book_->about.empty()) return verbatim(book_->about);
  Messages sentences;
  for (const Line& line : book_->lines) {
    if (line.kind != Line::Kind::name && line.kind != Line::Kind::about)
      sentences.push_back(line_in_words(*book_, line));
  }
  return paragraph(std::move(sentences));
}

About OwnGame::about() const {
  return {title(), rules(), listing_ ? std::string_view(listing_->example) : "game{n -> n - 1}(12)"};
}

OwnSolver& OwnGame::solver(Seeks seeks, Work& work) const {
  std::optional<OwnSolver>& solver = work.kept<Kept>(cat({static_cast<int>(seeks), key_})).solver;
  if (!solver) solver.emplace(book_, seeks);
  return *solver;
}

OwnSolver& OwnGame::solver(Seeks seeks, Evaluator& evaluator) const {
  OwnSolver& found = solver(seeks, evaluator.work);
  const Budget& budget = evaluator.work.budget();
  found.most_steps = std::min(evaluator.most_searched_moves, budget.allowed.moves) * steps_to_a_move;
  found.most_bytes = budget.allowed_bytes;
  found.games = &evaluator.games;
  return found;
}

std::optional<Game> OwnGame::whole_value(const Board& board, Evaluator& evaluator) const {
  if (recognised_)
    return evaluator.games.nimber(
        evaluator.sequences.of(*recognised_).value(board.numbers[0], evaluator.work));
  const std::uint32_t value = solver(book_->impartial ? Seeks::nimber : Seeks::game, evaluator)
                                  .solve(state_of(board), evaluator.work);
  return book_->impartial ? evaluator.games.nimber(Nimber{value}) : Game{value};
}

std::optional<std::vector<Option>> OwnGame::moves_to(const Board& board, Nimber target, std::size_t most,
                                                     Evaluator& evaluator) const {
  if (!recognised_) return std::nullopt;
  std::optional<std::vector<Option>> options =
      heaps_term(*recognised_, {}).ruleset->moves_to(board, target, most, evaluator);
  for (Option& option : options.value()) option = option_leaving(board, std::move(option.results));
  return options;
}

// Misère play asks this before it searches, and its search would never come out of a cycle. The normal value
// is found first, because that refuses a game that does not end.
std::optional<Heap> OwnGame::misere_heap(const Board& board, Evaluator& evaluator) const {
  if (recognised_) return heaps_term(*recognised_, {}).ruleset->misere_heap(board, evaluator);
  static_cast<void>(whole_value(board, evaluator));
  return std::nullopt;
}

std::vector<ExplanationStep> OwnGame::explain(const Board& board, Evaluator& evaluator) const {
  constexpr std::size_t most_shown = 12;
  if (!book_->impartial ||
      count_moves(*this, board, Player::left, most_shown + 1, evaluator.work) > most_shown)
    return {};
  const auto nimber_of = [&](const Board& of) {
    return evaluator.games.as_nimber(whole_value(of, evaluator).value()).value();
  };
  Messages options;
  moves(board, Player::left, evaluator.work, [&](const Option& option) {
    Nimber sum{};
    for (const Board& result : option.results) sum = nim_sum(sum, nimber_of(result));
    options.push_back(say("{position} (value {value})", {in_short(option.results), index_of(sum)}));
    return true;
  });
  const Message from = in_short({board});
  const Message step =
      options.empty()
          ? say("There is no move from {position}, so its value is 0.", {from})
          : say("From {position} you can move to {options}. The least value that is missing is {mex}.",
                {from, any_of(options), index_of(nimber_of(board))});
  return {{step, std::nullopt, {}}};
}

// Rules tell little of what a board costs. But positions on squares multiply with the board, and a search
// for the winner can leave most of them out.
Estimate OwnGame::estimate(const Board& board) const {
  constexpr std::size_t few_squares = 12;
  Estimate found = Ruleset::estimate(board);
  found.tries_both = board.cells.size() > few_squares;
  if (book_->on_squares() && !found.tries_both) found.size = Size::small;
  return found;
}

std::size_t OwnGame::heaps_on(const Board& board) const {
  const Line* start = book_->start();
  return start != nullptr ? start->pattern.size() : board.numbers.size();
}

std::vector<Term> OwnGame::after(const Term& term, std::size_t part,
                                 const std::vector<Board>& results) const {
  if (book_->shape != Shape::number) return Ruleset::after(term, part, results);
  Term next = term;
  next.parts.insert(next.parts.erase(next.parts.begin() + static_cast<std::ptrdiff_t>(part)), results.begin(),
                    results.end());
  if (next.parts.empty()) return {};
  return {std::move(next)};
}

std::string_view OwnGame::view() const {
  if (book_->on_squares()) return "own_squares";
  if (book_->shape == Shape::number) return "own_number";
  return book_->shape == Shape::tuple ? "own_tuple" : "own_list";
}

const OwnGame* as_own(const Ruleset& ruleset) { return dynamic_cast<const OwnGame*>(&ruleset); }

}  // namespace grundy
