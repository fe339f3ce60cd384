// The moves of a game of one's own, as a player makes them.
#include <algorithm>
#include <utility>

#include "own/own_game.hpp"

namespace grundy {
namespace {

using language::MoveRun;
using language::Shape;
using language::Whole;
using language::Words;

constexpr Whole most_results = 10'000;

std::vector<Heap> touch_of_squares(std::string_view before, std::string_view after) {
  std::vector<Heap> touch{after.size()};
  if (before.size() == after.size()) {
    for (std::size_t cell = 0; cell < after.size(); ++cell) {
      if (before[cell] != after[cell]) touch.insert(touch.end(), {cell, static_cast<Heap>(after[cell])});
    }
    return touch;
  }
  std::size_t same = 0;
  for (; !before.empty() && !after.empty() && before.front() == after.front(); ++same) {
    before.remove_prefix(1);
    after.remove_prefix(1);
  }
  while (!before.empty() && !after.empty() && before.back() == after.back()) {
    before.remove_suffix(1);
    after.remove_suffix(1);
  }
  touch.insert(touch.end(), {same, before.size()});
  touch.insert(touch.end(), after.begin(), after.end());
  return touch;
}

// Where in a run a move might have this touch: wherever a number that changes is one of the touch's.
std::vector<Whole> places_to_try(const MoveRun& run, const std::vector<Heap>& touch) {
  std::vector<Whole> places{0};
  for (std::size_t at = 0; run.count > 1 && at < run.width; ++at) {
    if (run.step()[at] == 0) continue;
    for (const Heap number : touch)
      places.push_back((static_cast<Whole>(std::min(number, largest_heap)) - run.body[at]) / run.step()[at]);
  }
  std::erase_if(places, [&](Whole place) { return place < 0 || place >= run.count; });
  return places;
}

}  // namespace

Words OwnGame::listed_moves(const Board& board, Player player, Work& work) const {
  const std::scoped_lock lock(mover_lock_);
  Words moves;
  const std::uint64_t before = mover_->steps();
  mover_->list(state_of(board), player, moves);
  work.interpret(mover_->steps() - before);
  return moves;
}

Option OwnGame::option_of(const Board& board, State body) const {
  std::vector<Board> results;
  language::for_each_part(body, [&](Whole copies, State part) {
    if (copies + static_cast<Whole>(results.size()) > most_results) {
      fail_limit(fault("too-many-copies", "A move from {position} leaves more than {most, number} games.",
                       {in_short({board}), most_results}));
    }
    results.insert(results.end(), static_cast<std::size_t>(copies), board_of(part));
  });
  return option_leaving(board, std::move(results));
}

Option OwnGame::option_leaving(const Board& board, std::vector<Board> results) const {
  if (book_->on_squares()) {
    std::vector<Heap> touch = touch_of_squares(board.cells, results[0].cells);
    return {std::move(touch), std::move(results)};
  }
  if (book_->shape == Shape::number)
    std::sort(results.begin(), results.end(),
              [](const Board& a, const Board& b) { return a.numbers[0] < b.numbers[0]; });
  Option option{{}, std::move(results)};
  for (const Board& result : option.results) {
    if (book_->shape == Shape::list) option.touch.push_back(result.numbers.size());
    option.touch.insert(option.touch.end(), result.numbers.begin(), result.numbers.end());
  }
  return option;
}

void OwnGame::moves(const Board& board, Player player, Work& work, Visitor<Option> visit) const {
  const Words moves = listed_moves(board, player, work);
  Words scratch;
  KeyTable seen;
  for (std::size_t at = 0; at < moves.size(); at += MoveRun(&moves[at]).length()) {
    const MoveRun run(&moves[at]);
    for (Whole i = 0; i < run.count; ++i) {
      const Option option = option_of(board, run.move(i, scratch));
      work.interpret(16 * (1 + option.results.size()));
      const std::string_view touch(reinterpret_cast<const char*>(option.touch.data()),
                                   option.touch.size() * sizeof(Heap));
      if (seen.add(touch) && !visit(option)) return;
    }
  }
}

std::optional<Option> OwnGame::move_at(const Board& board, Player player, const std::vector<Heap>& touch,
                                       Work& work) const {
  if (book_->splits || book_->on_squares()) return Ruleset::move_at(board, player, touch, work);
  const Words moves = listed_moves(board, player, work);
  Words scratch;
  for (std::size_t at = 0; at < moves.size(); at += MoveRun(&moves[at]).length()) {
    const MoveRun run(&moves[at]);
    for (const Whole place : places_to_try(run, touch)) {
      work.interpret(16 + run.width);
      Option option = option_of(board, run.move(place, scratch));
      if (option.touch == touch) return option;
    }
  }
  return std::nullopt;
}

Message OwnGame::words(const Board& board, const Option& option) const {
  return say("move from {before} to {after}", {in_short({board}), in_short(option.results)});
}

void OwnGame::components(const Board& board, std::vector<Board>& out) const {
  const std::scoped_lock lock(mover_lock_);
  Words parts;
  if (book_->shape == Shape::number && board.numbers[0] == 0) {
    // An empty heap counts for nothing, unless this game has a move from it or a fault there.
    try {
      for (const Player player : {Player::left, Player::right}) mover_->list(state_of(board), player, parts);
    } catch (const Error&) {
      parts.push_back(0);
    }
    if (!parts.empty()) out.push_back(board);
  } else if (mover_->split(state_of(board), parts)) {
    language::for_each_part(State(parts).subspan(2),
                            [&](Whole /*copies*/, State part) { out.push_back(board_of(part)); });
  } else {
    out.push_back(board);
  }
}

}  // namespace grundy
