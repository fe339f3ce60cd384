// The facts about a position's moves and parts that marking, hints and conditions share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "homework/mex_mistakes.hpp"
#include "positions/evaluator.hpp"
#include "positions/position.hpp"

namespace grundy {

// Whether some term is written as a value, such as {0|0}, where it takes thought to see if it is impartial.
bool has_written_value(const Position& position);

// What a student may call the position in an equation: its text, its heaps, or what stands in its brackets.
std::vector<std::string> names_of(const Position& position, const std::string& as_typed);

// The player's moves, unless there are more than `most`.
std::optional<std::vector<Move>> few_moves(const Position& position, Player player, std::size_t most,
                                           Work& work);
// One move for each position that they lead to, as `key_of` tells positions apart.
std::vector<Move> distinct_moves(const Position& position, const std::vector<Move>& moves);
// How many of the moves raise the Grundy value of their part. None, in a partizan position.
std::size_t raising_moves(const Position& position, const std::vector<Move>& moves, Evaluator& evaluator);

// The Grundy value of each part of an impartial position.
Values part_values(const Position& position, Evaluator& evaluator);
// The nim-sum of the heaps' sizes, if the position is all heaps and some size is not its heap's value.
std::optional<Heap> nim_sum_of_sizes(const Position& position, Evaluator& evaluator);
// The parts' values, added with carries. A sum that would overflow stops short.
std::uint64_t ordinary_sum_of(const Values& values);
// The Grundy value of each option of an impartial position, unless there are more than `most`.
std::optional<Values> option_values(const Position& position, std::size_t most, Evaluator& evaluator);

}  // namespace grundy
