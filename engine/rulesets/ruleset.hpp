// What a game must say about itself. Values, sums, winning moves, play and marking all follow from it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/outcome.hpp"
#include "partizan/game_store.hpp"
#include "rulesets/arguments.hpp"
#include "rulesets/board.hpp"

namespace grundy {

class Evaluator;
struct BitRules;

// More moves than this are never listed or tried one by one.
inline constexpr std::size_t most_moves = 100'000;

// A syntax error that says why a move is not allowed.
[[noreturn]] void refuse_move(std::string_view reason);

struct About {
  std::string_view name;  // As it is typed, in lower case. It tells rulesets apart.
  std::string_view title;
  std::string_view rules;    // Two sentences.
  std::string_view example;  // A position worth playing.
  bool impartial = false;    // Whether every position is.
};

// One step of a ruleset's own account of a position.
struct ExplanationStep {
  std::string text;
  std::optional<Board> board;
  std::vector<Heap> marks;  // What to point out on the board, in the ruleset's terms.
};

class Ruleset {
 public:
  // A term of heaps has one part for each heap, and a value is written without a name.
  enum class Kind : std::uint8_t { board, heaps, value };

  Ruleset() = default;
  Ruleset(const Ruleset&) = delete;
  Ruleset& operator=(const Ruleset&) = delete;
  virtual ~Ruleset();

  // The rules. These five are all that a game needs.

  [[nodiscard]] virtual About about() const = 0;
  [[nodiscard]] virtual Board parse(Arguments& arguments) const = 0;
  // What goes between the brackets.
  [[nodiscard]] virtual std::string format(const Board& board) const = 0;
  // Visits the player's moves until `visit` says to stop. An impartial game ignores the player.
  virtual void moves(const Board& board, Player player, Visitor<Option> visit) const = 0;
  // A command in lower case, such as "cut the blue edge from 0 to 1".
  [[nodiscard]] virtual std::string words(const Board& board, const Option& option) const = 0;

  // Shortcuts. Each has a default that is right, if slow.

  // Appends the board's independent parts, each in one form for all its symmetries. Together they must have
  // the same game tree as the board, and not merely its value, because misère play searches them too.
  virtual void components(const Board& board, std::vector<Board>& out) const;

  // A component with the players' roles exchanged, in the form that `components` gives. It halves a search.
  [[nodiscard]] virtual std::optional<Board> negative(const Board& component) const;

  // For a game on a grid: the same rules in bits, which a search plays several times as fast.
  [[nodiscard]] virtual const BitRules* bit_rules() const;

  // The value of an impartial component, and of any other, where a theorem gives it. These may pause, or
  // refuse with a `limit` error.
  [[nodiscard]] virtual std::optional<Nimber> nimber(const Board& board, Evaluator& evaluator) const;
  [[nodiscard]] virtual std::optional<Game> value(const Board& board, Evaluator& evaluator) const;
  // Who wins, for a board whose value is out of reach. If given, that value is not searched for.
  [[nodiscard]] virtual std::optional<Outcome> outcome_alone(const Board& board) const;
  // The first `most` moves from an impartial board to the value `target`, found without trying them all.
  [[nodiscard]] virtual std::optional<std::vector<Option>> moves_to(const Board& board, Nimber target,
                                                                    std::size_t most,
                                                                    Evaluator& evaluator) const;
  // The size of the Nim heap that has the very same game tree, which lets Bouton's misère rule apply.
  static constexpr Heap largest_nim_heap = (Heap{1} << 62U) - 1;
  [[nodiscard]] virtual std::optional<Heap> nim_heap(const Board& board) const;
  // The board's Grundy value, if in misère sums it and all its followers act as the Nim heaps of their
  // values.
  [[nodiscard]] virtual std::optional<Heap> misere_heap(const Board& board, Evaluator& evaluator) const;

  // A game with too many moves to try gives these two itself. The first may instead fail with the reason.
  [[nodiscard]] virtual std::optional<Option> move_at(const Board& board, Player player,
                                                      const std::vector<Heap>& touch) const;
  // The only touch that could leave these results, for `move_at` to check. Boards with no component are left
  // out of them, and any may be a mirror image.
  [[nodiscard]] virtual std::optional<std::vector<Heap>> touch_for(const Board& board,
                                                                   const std::vector<Board>& results) const;

  // For a partizan game that has impartial positions, such as Hackenbush when all is green.
  [[nodiscard]] virtual bool is_impartial(const Board& board) const;
  [[nodiscard]] virtual std::vector<ExplanationStep> explain(const Board& board, Evaluator& evaluator) const;
  [[nodiscard]] virtual Kind kind() const;
};

// As `Ruleset::moves`, but a `limit` error past `most_moves`.
void try_moves(const Ruleset& ruleset, const Board& board, Player player, Visitor<Option> visit);
// The number of moves, or `most` if there are at least so many.
std::size_t count_moves(const Ruleset& ruleset, const Board& board, Player player, std::size_t most);

}  // namespace grundy
