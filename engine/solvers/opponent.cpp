#include "solvers/opponent.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "solvers/sums.hpp"
#include "solvers/winner.hpp"

namespace grundy {
namespace {

// A board with many moves seldom yields its value, so that gets a short try.
constexpr std::uint64_t most_moves_on_large_boards = 400'000;
constexpr std::size_t moves_on_a_large_board = 25;
// The hardest reply to an opening of Domineering 8x8 takes a little over 3,000,000 positions.
constexpr std::uint64_t most_moves_for_the_winner = 4'000'000;

constexpr std::size_t moves_seen_in_a_part = 200;
constexpr std::size_t winning_moves_seen = 8;

// Up to `size` moves, drawn evenly from the first few of each part.
std::vector<Move> sample_moves(const Position& position, Player player, std::size_t size, Random& random,
                               Work& work) {
  std::vector<Move> sample;
  std::uint64_t seen = 0;
  for (const Place place : places_of(position)) {
    const std::uint64_t stop = seen + moves_seen_in_a_part;
    for_each_move(position, place, player, work, [&](const Move& move) {
      const auto slot = static_cast<std::size_t>(random.below(++seen));
      if (sample.size() < size) {
        sample.push_back(move);
        std::swap(sample[slot], sample.back());
      } else if (slot < size) {
        sample[slot] = move;
      }
      return seen < stop;
    });
  }
  return sample;
}

std::int64_t mobility(const Position& position, Player player, Work& work) {
  std::int64_t count = 0;
  for (const Place place : places_of(position)) {
    count += static_cast<std::int64_t>(count_moves(position, place, player, moves_seen_in_a_part, work));
  }
  return count;
}

template <class Score>
std::optional<Move> highest(const std::vector<Move>& moves, Score score) {
  std::optional<Move> best;
  std::int64_t best_score = 0;
  for (const Move& move : moves) {
    const std::int64_t scored = score(move);
    if (best && scored <= best_score) continue;
    best = move;
    best_score = scored;
  }
  return best;
}

bool has_large_board(const Position& position, Player player, Work& work) {
  for (const Place place : places_of(position)) {
    const Term& term = position.terms[place.term];
    if (term.ruleset->has_board() && !term.ruleset->is_impartial(board_at(position, place)) &&
        count_moves(position, place, player, moves_on_a_large_board, work) == moves_on_a_large_board) {
      return true;
    }
  }
  return false;
}

// The search has proved one move to win, and to find the others could take many times as long.
std::optional<Move> proved_move(const Position& position, Player player, Random& random,
                                Evaluator evaluator) {
  evaluator.most_searched_moves = std::min(evaluator.most_searched_moves, most_moves_for_the_winner);
  if (!search_wins_first(position, player, evaluator)) {
    return plausible_move(position, player, random, evaluator.work);
  }
  std::vector<Move> proved;
  for (const Place place : places_of(position)) {
    std::size_t seen = 0;
    for_each_move(position, place, player, evaluator.work, [&](const Move& move) {
      if (settled_wins_first(after(position, move), opponent(player), evaluator) == false)
        proved.push_back(move);
      return ++seen < moves_seen_in_a_part;
    });
  }
  if (proved.empty()) proved = first_winning_moves(position, player, Convention::normal, 1, evaluator);
  return proved.at(static_cast<std::size_t>(random.below(proved.size())));
}

// Where a move can be taken back, as in Northcott's game, the first that is listed brings the end nearer.
Move any_winning_move(const Position& position, Player player, const std::vector<Move>& winning,
                      Random& random, Work& work) {
  const Move& drawn = winning[static_cast<std::size_t>(random.below(winning.size()))];
  const Ruleset& ruleset = *position.terms[drawn.place.term].ruleset;
  const Board& board = board_at(position, drawn.place);
  bool goes_round = false;
  if (!ruleset.always_ends() && drawn.option.results.size() == 1) {
    std::size_t seen = 0;
    ruleset.moves(drawn.option.results[0], role_in(position.terms[drawn.place.term], player), work,
                  [&](const Option& back) {
                    goes_round = back.results.size() == 1 && back.results[0] == board;
                    return !goes_round && ++seen < moves_seen_in_a_part;
                  });
  }
  return goes_round ? *std::find_if(winning.begin(), winning.end(),
                                    [&](const Move& move) { return move.place == drawn.place; })
                    : drawn;
}

std::optional<Move> valued_move(const Position& position, Player player, Convention convention,
                                Random& random, Evaluator evaluator) {
  evaluator.most_searched_moves = std::min(
      evaluator.most_searched_moves,
      has_large_board(position, player, evaluator.work) ? most_moves_on_large_boards : most_moves_in_play);
  const WinningMoves winning =
      find_winning_moves(position, player, convention, winning_moves_seen, evaluator);
  if (!winning.moves.empty())
    return any_winning_move(position, player, winning.moves, random, evaluator.work);
  if (winning.gap) fail_limit(winning.gap->cause());

  // Every move loses, so leave the smallest share of winning replies, among as many replies as can be.
  return highest(
      sample_moves(position, player, 12, random, evaluator.work), [&](const Move& move) -> std::int64_t {
        const Position next = after(position, move);
        const std::int64_t replies = mobility(next, opponent(player), evaluator.work);
        if (replies == 0) return INT64_MIN;
        try {
          const WinningMoves good = find_winning_moves(next, opponent(player), convention, 50, evaluator);
          return 1000 * replies / std::max<std::int64_t>(static_cast<std::int64_t>(good.moves.size()), 1);
        } catch (const Error& error) {
          if (error.code != ErrorCode::limit) throw;
          return INT64_MAX;  // What is too hard for the engine is hard for the opponent.
        }
      });
}

}  // namespace

std::optional<Move> best_move(const Position& position, Player player, Convention convention, Random& random,
                              Evaluator evaluator) {
  const bool partizan_and_large =
      convention == Convention::normal && !is_impartial(position) && greatest_size(position) >= Size::large;
  if (!partizan_and_large) return valued_move(position, player, convention, random, evaluator);
  return either_way(
      position, evaluator,
      [&](Evaluator& allowed) { return valued_move(position, player, convention, random, allowed); },
      [&](Evaluator& allowed) { return proved_move(position, player, random, allowed); });
}

std::optional<Move> plausible_move(const Position& position, Player player, Random& random, Work& work) {
  return highest(sample_moves(position, player, 64, random, work), [&](const Move& move) {
    const Position before = part_at(position, move.place);
    const Position next = after(before, {{}, move.option});
    const auto lead = [&](const Position& in) {
      return mobility(in, player, work) - mobility(in, opponent(player), work);
    };
    return lead(next) - lead(before);
  });
}

std::optional<Move> random_move(const Position& position, Player player, Random& random, Work& work) {
  const std::vector<Move> sample = sample_moves(position, player, 1, random, work);
  return sample.empty() ? std::nullopt : std::optional(sample.front());
}

}  // namespace grundy
