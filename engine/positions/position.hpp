// A position: a sum of signed terms under any rules. Here are its text and its moves, and no value.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/message.hpp"
#include "impartial/heap_rule.hpp"
#include "positions/ruleset.hpp"

namespace grundy {

struct Position {
  std::vector<Term> terms;
};

struct Place {
  std::size_t term = 0;
  std::size_t part = 0;
  bool operator==(const Place&) const = default;
};

// On a heap, the touch is the amount taken and then the heaps left, ascending.
struct Move {
  Place place;
  Option option;
};

inline Term board_term(Rules ruleset, Board board) { return {std::move(ruleset), {std::move(board)}, false}; }
Term heaps_term(const HeapRule& rule, const std::vector<Heap>& heaps);
Term parse_heaps(const HeapRule& rule, Arguments& arguments);
// Null unless the term is made of heaps.
inline const HeapRule* heap_rule_of(const Term& term) { return term.ruleset->heap_rule(); }
// Whether it is a board of a named game: neither heaps nor a written value.
inline bool is_board(const Term& term) { return term.ruleset->has_board() && heap_rule_of(term) == nullptr; }
inline bool is_written_value(const Term& term) { return !term.ruleset->has_board(); }

// In a negated term the players change places.
inline Player role_in(const Term& term, Player player) { return term.negated ? opponent(player) : player; }

// Every part of every term, in order.
std::vector<Place> places_of(const Position& position);
const Board& board_at(const Position& position, Place place);
// One part alone, with its sign.
Position part_at(const Position& position, Place place);
bool is_impartial(const Position& position);

// The canonical spelling, which `parse_position` reads back.
std::string to_string(const Position& position);

// Not for reading. Two positions have the same key when they differ only in the order of their terms and
// heaps, in empty heaps, zeros and the dead regions of boards, and in the symmetries of their boards.
std::string key_of(const Position& position);

// Visits the moves in one part, lazily, until `visit` says to stop.
void for_each_move(const Position& position, Place place, Player player, Work& work, Visitor<Move> visit);
// The number of moves in one part, or `most` if there are at least so many.
std::size_t count_moves(const Position& position, Place place, Player player, std::size_t most, Work& work);
bool can_move(const Position& position, Player player, Work& work);

// Terms and heaps stay in place, an emptied heap stays as 0, and a split heap becomes its parts.
Position after(const Position& position, const Move& move);
// A command in lower case: "take 2 from the heap of 10, leaving 8".
Message move_in_words(const Position& position, const Move& move);

// The move with this touch, or a syntax error that says why there is none.
Move move_at(const Position& position, Place place, Player player, const std::vector<Heap>& touch,
             Work& work);
// A move from one position to the other, as `key_of` sees them. It works for heaps of any size.
std::optional<Move> move_between(const Position& from, const Position& to, Player player, Work& work);

}  // namespace grundy
