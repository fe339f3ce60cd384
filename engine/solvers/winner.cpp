#include "solvers/winner.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "impartial/nim_sequence.hpp"
#include "solvers/bit_search.hpp"
#include "solvers/sum_search.hpp"
#include "solvers/summands.hpp"

namespace grundy {
namespace {

constexpr std::size_t most_shapes = 256;
// Each takes a few tenths of a second.
constexpr std::uint64_t short_try_of_values = 1'000'000;
constexpr std::uint64_t short_try_of_search = 150'000;
// The bounds settle a lopsided board of any size.
constexpr std::uint64_t most_positions_if_hopeless = 200'000;

class Searches {
 public:
  Searches() { work_.budget().allowed_bytes = std::size_t{32} << 20U; }

  // A request runs again from the top after each pause, so every answer and refusal is kept.
  bool wins_first(const Position& position, Player player, std::uint64_t most, Evaluator& outer) {
    const KeyTable::Id question =
        questions_.id_of(cat({most, player == Player::left ? "L" : "R", to_string(position)}));
    if (question == answers_.size()) answers_.emplace_back();
    if (!answers_[question].is_given) {
      answer(question, position, player, most, outer);
      outer.work.checkpoint({bits_.positions() + sums_.moves(), 0, "positions"});
    }
    if (answers_[question].refusal) throw Error(*answers_[question].refusal);
    return answers_[question].wins;
  }

 private:
  struct Answer {
    bool is_given = false;
    bool wins = false;
    std::optional<Error> refusal;
  };

  void answer(KeyTable::Id question, const Position& position, Player player, std::uint64_t most,
              Evaluator& outer) {
    Evaluator own(sequences_, solved_, work_);
    try {
      if (question != current_) {
        summands_ = summands_of(position, given_up_, outer);
        summands_.beside = own.games.copy_of(summands_.beside, outer.games);
        current_ = question;
        started_ = false;
      }
      work_.share_slice(outer.work);
      if (!started_) start(player, own);
      started_ = true;
      answers_[question].wins = run(most, own);
    } catch (const Error& error) {
      answers_[question].refusal = error;
    }
    answers_[question].is_given = true;
  }

  bool run(std::uint64_t most, Evaluator& own) {
    if (in_bits_) {
      if (summands_.boards[0].estimate.size == Size::hopeless)
        most = std::min(most, most_positions_if_hopeless);
      if (const std::optional<bool> wins = bits_.run(most, own.games, work_)) return *wins;
      fail_limit(
          fault("search-too-large",
                "This position is too large to solve: the search for its winner stops after {most, number} "
                "positions. Try a smaller one.",
                {most}));
    }
    if (const std::optional<bool> wins = sums_.run(most, own)) return *wins;
    fail_limit(
        fault("search-too-large",
              "This position is too large to solve: the search for its winner stops after {most, number} "
              "moves, or when its memory is full. Try a smaller one.",
              {most}));
  }

  void start(Player player, Evaluator& own) {
    const std::vector<Summand>& boards = summands_.boards;
    in_bits_ = boards.size() == 1 && !boards[0].negated && start_in_bits(boards[0], player, own);
    if (in_bits_) return;
    for (const Summand& summand : boards) {
      const bool settled = summand.estimate.outcome && boards.size() == 1 && summands_.beside == Game{};
      if (summand.estimate.size != Size::hopeless || settled) continue;
      fail_limit(fault("search-too-large",
                       "This position is too large to solve: no search could reach the winner of so large a "
                       "board of {game}. Try a smaller one.",
                       {summand.ruleset->about().title}));
    }
    SumSearch::Sum sum{{}, summands_.beside, player};
    for (const Summand& summand : boards) {
      std::vector<Board> components;
      summand.ruleset->components(summand.board, components);
      for (const Board& component : components) {
        sum.parts.push_back(sums_.parts.part_of(summand.ruleset, component, summand.negated, own));
      }
    }
    sums_.start(std::move(sum));
  }

  bool start_in_bits(const Summand& summand, Player player, Evaluator& own) {
    const Board& board = summand.board;
    const KeyTable::Id shape = shapes_.id_of(cat({board.rows(), " ", board.columns, summand.ruleset->key()}));
    if (shape == bit_games_.size()) {
      bit_games_.push_back(shape < most_shapes ? summand.ruleset->bit_game(board) : nullptr);
    }
    if (!bit_games_[shape]) return false;
    bits_.start(*bit_games_[shape], shape, board, summands_.beside, player, own.games, work_);
    return true;
  }

  SequenceCache sequences_;
  Solved solved_;
  Work work_;

  KeyTable questions_;
  std::vector<Answer> answers_;
  KeyTable given_up_;
  std::optional<KeyTable::Id> current_;
  Summands summands_;
  bool started_ = false;
  bool in_bits_ = false;

  KeyTable shapes_;
  std::vector<std::unique_ptr<BitGame>> bit_games_;
  BitSearch bits_;
  SumSearch sums_;
};

}  // namespace

std::vector<Try> tries_for(const Position& position, const Evaluator& evaluator) {
  const bool search_first = greatest_size(position) >= Size::large;
  std::vector<Try> tries;
  const auto add = [&](bool searches, std::uint64_t most) {
    tries.push_back({searches, evaluator});
    tries.back().evaluator.most_searched_moves = most;
  };
  if (!search_first && evaluator.most_searched_moves > short_try_of_values && tries_both(position)) {
    add(false, short_try_of_values);
    add(true, short_try_of_search);
  }
  for (const bool searches : {search_first, !search_first}) add(searches, evaluator.most_searched_moves);
  return tries;
}

bool search_may_succeed(const Position& position, const Error& refusal) {
  constexpr std::array<std::string_view, 5> too_large{
      "search-too-large", "memory-limit", "value-out-of-reach", "value-too-deep", "own-game-too-large"};
  return std::find(too_large.begin(), too_large.end(), refusal.id) != too_large.end() &&
         std::any_of(position.terms.begin(), position.terms.end(), is_board);
}

bool search_wins_first(const Position& position, Player player, Evaluator& evaluator) {
  return evaluator.work.kept<Searches>().wins_first(position, player, evaluator.most_searched_moves,
                                                    evaluator);
}

std::optional<bool> settled_wins_first(const Position& position, Player player, Evaluator& evaluator) {
  try {
    return evaluator.work.kept<Searches>().wins_first(position, player, 0, evaluator);
  } catch (const Error& error) {
    if (error.code != ErrorCode::limit) throw;
    return std::nullopt;
  }
}

}  // namespace grundy
