// Lists the moves that a game's lines allow. Positions and lists of moves are flat rows of numbers, because a
// search makes millions of them.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "language/chooser.hpp"
#include "language/rulebook.hpp"

namespace grundy::language {

// A position's numbers. For squares: the columns, the number of squares, and the squares at eight to a word.
using State = std::span<const Whole>;
using Words = std::vector<Whole>;

inline constexpr Whole largest_number = 1'000'000'000'000'000'000;
// Of numbers in a list, and of squares.
inline constexpr std::size_t longest_state = 1'024;

// Moves are written one after another, as runs. A run is its count, the width of its body, and the body: for
// each part that the first move leaves, its copies, its size and its state. If the count is above 1, a second
// body follows, with what each further move adds to the first.
struct MoveRun {
  explicit MoveRun(const Whole* at) : count(at[0]), width(static_cast<std::size_t>(at[1])), body(at + 2) {}
  [[nodiscard]] const Whole* step() const { return body + width; }
  [[nodiscard]] std::size_t length() const { return 2 + (count > 1 ? 2 * width : width); }
  // The body of one of its moves. Unless that is the first, it is written in `scratch`.
  [[nodiscard]] State move(Whole index, Words& scratch) const {
    if (index == 0) return {body, width};
    scratch.resize(width);
    for (std::size_t i = 0; i < width; ++i) scratch[i] = body[i] + index * step()[i];
    return scratch;
  }

  Whole count;
  std::size_t width;
  const Whole* body;
};

// Calls `visit(copies, state)` for each part of a body of which there is a copy.
template <class Visit>
void for_each_part(State body, const Visit& visit) {
  for (std::size_t at = 0; at < body.size(); at += 2 + static_cast<std::size_t>(body[at + 1])) {
    if (body[at] > 0) visit(body[at], body.subspan(at + 2, static_cast<std::size_t>(body[at + 1])));
  }
}

class Mover {
 public:
  explicit Mover(const Rulebook& book) : book_(book), chooser_(book.pool, steps_) {}
  Mover(const Mover&) = delete;
  Mover& operator=(const Mover&) = delete;
  virtual ~Mover();

  // Appends the player's moves, some perhaps more than once. An error names the line and the position. The
  // state must not lie in `out`.
  void list(State state, Player player, Words& out);
  // The line by which a player can get from one position to the other, or else the first that gives moves.
  const Line& line_between(State from, State to);
  // Whether a `never` line forbids the player to make it.
  bool is_forbidden(State state, Player player);
  // Appends one move, to the position's independent parts, each in one form for all its symmetries. They have
  // the position's game tree. False, and nothing is appended, if the only part is the position itself.
  virtual bool split(State state, Words& out) = 0;

  [[nodiscard]] std::uint64_t steps() const { return steps_.taken; }

  // Under `any order`, equal numbers give moves that differ only to the eye, and a search need not see them.
  bool lists_twins = true;

 protected:
  // These may throw `Trouble`, with `line_` set.
  virtual void add_moves(State state, Player player, Words& out) = 0;
  virtual bool forbids(State state, Player player) = 0;

  [[nodiscard]] bool gives_moves(const Line& line, Player player) const {
    return line.kind == Line::Kind::move && line.binds(player) && (only_ == nullptr || only_ == &line);
  }

  const Rulebook& book_;
  Steps steps_;
  Chooser chooser_;
  const Line* line_ = nullptr;
  Letter culprit_ = 0;  // The choice that was unbounded.

 private:
  [[noreturn]] void fail(Trouble trouble, State state) const;

  const Line* only_ = nullptr;
};

// The book must outlive it.
std::unique_ptr<Mover> make_mover(const Rulebook& book);
std::unique_ptr<Mover> number_mover(const Rulebook& book);
std::unique_ptr<Mover> square_mover(const Rulebook& book);

// The whole tuple that a `start` line makes of these numbers. A hidden number below 0 counts as 0.
Words started(const Rulebook& book, State typed);

void append_squares(std::string_view squares, std::size_t columns, Words& out);
inline std::size_t columns_of(State state) { return static_cast<std::size_t>(state[0]); }
inline std::string_view squares_of(State state) {
  return {reinterpret_cast<const char*>(state.data() + 2), static_cast<std::size_t>(state[1])};
}

// In short, for a reader: 12, (3, 4) or "T.|.F".
std::string spell_state(const Rulebook& book, State state);

}  // namespace grundy::language
