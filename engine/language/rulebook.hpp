// The lines of a game of one's own, read and compiled. docs/your-game.md describes the language.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/outcome.hpp"
#include "language/plan.hpp"

namespace grundy::language {

// One thing in a pattern or a result.
struct Item {
  enum class Kind : std::uint8_t {
    number,   // In a pattern, a letter or a constant.
    rest,     // `...`: any numbers. In a result, the pattern's `index`th.
    squares,  // In quotes. They stand `number` times, if that is given.
    run,      // Any squares: the `index`th of the line's runs.
    flipped,
  };

  Kind kind = Kind::number;
  Expr number = no_expr;
  std::size_t index = 0;
  std::string squares;
  // Set where a pattern first has its letter `number`, which may then be this or more.
  std::optional<Whole> least = std::nullopt;
};

using Items = std::vector<Item>;
inline constexpr std::size_t longest_pattern = 32;

// One of the separate games that a move leaves.
struct Part {
  Items items;
  Expr copies = no_expr;
};

// One of a line's alternatives. The plan's outputs are each part's copies, if it has any, and its numbers.
struct Result {
  std::vector<Part> parts;
  Plan plan;
};

// `length(x)`, or with a square `count("o", x)`.
struct Measure {
  Letter letter = 0;
  std::size_t run = 0;
  char square = '\0';
};

struct Line {
  enum class Kind : std::uint8_t { move, then, never, start, any_order, name, about };

  [[nodiscard]] bool binds(Player player) const { return !side || *side == player; }
  // With no direction, squares are read along each row from left to right.
  [[nodiscard]] bool has_direction() const { return across || down || diagonally; }

  Kind kind = Kind::move;
  std::string text;
  Span span;
  std::optional<Player> side;
  std::vector<std::string> names;  // Of its letters.
  Letters given = 0;               // Those that the pattern gives.
  Items pattern;
  Expr condition = no_expr;
  std::vector<Result> results;  // A `never` line has one, with no parts.

  bool on_squares = false;
  std::vector<std::string> runs;
  std::vector<Measure> measures;
  bool from_edge = false;
  bool to_edge = false;
  bool across = false;
  bool down = false;
  bool diagonally = false;
  bool continues = false;  // The next line is a `then`: the second step of this move.
  bool another = false;    // A `never` line that allows what is on the board already.
};

enum class Shape : std::uint8_t { number, tuple, list, strip, grid };

struct Rulebook {
  [[nodiscard]] bool on_squares() const { return shape >= Shape::strip; }
  [[nodiscard]] const Line* start() const;
  // The names of a position's numbers. None for a list, a strip or a grid.
  [[nodiscard]] std::vector<std::string> letters() const;
  // Every character that the lines mention, once each.
  [[nodiscard]] std::string characters() const;
  [[nodiscard]] bool has(Line::Kind kind) const;
  // `game{…}`, with the name first. Unless `in_full`, it has only the lines that bear on play.
  [[nodiscard]] std::string spelling(bool in_full) const;

  Expressions pool;
  std::vector<Line> lines;
  std::string name;
  std::string about;
  Shape shape = Shape::number;
  std::size_t arity = 0;  // How many numbers a position has, where that is fixed.
  bool any_order = false;
  bool impartial = true;
  bool splits = false;  // Whether some move leaves anything but one game.
};

// Reads lines from the byte `at` up to a closing brace or the end, and moves `at` there.
Rulebook read_rulebook(std::string_view text, std::size_t& at);

// The line in plain words.
Message line_in_words(const Rulebook& book, const Line& line);

}  // namespace grundy::language
