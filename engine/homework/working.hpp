// The facts about a position that several kinds of question word, hint at and work through.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "homework/exercise.hpp"
#include "homework/mex_mistakes.hpp"

namespace grundy {

// A worked solution lists no more options, parts or heaps than this.
inline constexpr std::size_t most_shown = 24;

std::string_view player_name(Player player);
// " under misère play (…)", or nothing.
std::string_view convention_words(Convention convention);
// With as many digits as `widest` has.
std::string in_binary(std::uint64_t number, std::uint64_t widest);
// "0, 1, 3".
std::string numbers_text(const Values& numbers, std::string_view separator = ", ");

// The player's moves, unless there are more than `most`.
std::optional<std::vector<Move>> few_moves(const Position& position, Player player, std::size_t most);
// One move for each position that they lead to, as `key_of` tells positions apart.
std::vector<Move> distinct_moves(const Position& position, const std::vector<Move>& moves);
// How many of the moves raise the Grundy value of their part. None, in a partizan position.
std::size_t raising_moves(const Position& position, const std::vector<Move>& moves, Evaluator& evaluator);

// The Grundy value of each part of an impartial position.
Values part_values(const Position& position, Evaluator& evaluator);
// The nim-sum of the heaps' sizes, if the position is all heaps and some size is not its heap's value.
std::optional<Heap> nim_sum_of_sizes(const Position& position, Evaluator& evaluator);

// A value for a sentence: cut short if it is long.
std::string value_text(Game game, Evaluator& evaluator);

// Hints, and then steps, that lead to the value of the exercise's position or, under misère play, to who
// wins.
void explain_position(Exercise& exercise, Solution& solution);
// Steps that lead to the value of a position, under normal play.
void work_value(const Position& position, Evaluator& evaluator, std::vector<std::string>& steps);
// "the first player wins", "Left wins, whoever starts".
std::string_view outcome_words(Outcome outcome);

}  // namespace grundy
