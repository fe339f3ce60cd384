// Moves in games of one's own, which may change their numbers in any way, and whose text is no English.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "homework/answers/pile_moves.hpp"

namespace grundy {

// The answer with one plain word for each of the position's games that it spells, so that the semicolons and
// commas of their lines are not taken for its own.
std::string with_games_as_words(std::string_view answer, const Position& position);
// The position that such a text names, or that its numbers or squares name if there is just one such game.
std::optional<Position> own_position_in(std::string_view text, const Position& position);

// The move in this part after which its numbers, hidden ones apart, are these.
TypedMove own_move_to(const Heaps& numbers, const Reading& reading, const Position& position, Place place,
                      Player player, Work& work);

// A move on one board of Col, Amazons or the like, by the rows, columns or squares that its words name, in
// their order: "(1,1)-(2,2)x(1,1)". Nothing if the text has another count of numbers.
std::optional<TypedMove> move_by_places(std::string_view text, const Position& position, Player player,
                                        Work& work);

}  // namespace grundy
